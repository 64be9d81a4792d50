"""A process tree on Windows: a Job Object, which the system ends when the backend's handle closes."""

import asyncio
import ctypes
import errno
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from ctypes import wintypes
from pathlib import Path

import psutil

from whileaway.processes.pipes import Pipes, open_pipes

CREATE_SUSPENDED = 0x4
PROCESS_TERMINATE_AND_SET_QUOTA = 0x0101
KILL_ON_JOB_CLOSE = 0x2000
BASIC_ACCOUNTING_INFORMATION = 1
EXTENDED_LIMIT_INFORMATION = 9
GIVE_UP_SECONDS = 4.5


class BasicLimits(ctypes.Structure):
    _fields_ = (
        ("time_limits", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set_sizes", ctypes.c_size_t * 2),
        ("active_process_limit", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("priority_and_scheduling_class", wintypes.DWORD * 2),
    )


class ExtendedLimits(ctypes.Structure):
    _fields_ = (("basic", BasicLimits), ("io_counters", ctypes.c_uint64 * 6), ("memory", ctypes.c_size_t * 4))


class Accounting(ctypes.Structure):
    _fields_ = (
        ("times", ctypes.c_int64 * 4),
        ("page_faults", wintypes.DWORD),
        ("total_processes", wintypes.DWORD),
        ("active_processes", wintypes.DWORD),
        ("terminated_processes", wintypes.DWORD),
    )


if sys.platform == "win32":
    kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
    kernel32.CreateJobObjectW.restype = kernel32.OpenProcess.restype = wintypes.HANDLE

    class Tree:
        def __init__(self, pipes: Pipes, job: wintypes.HANDLE) -> None:
            self.pipes = pipes
            self._job: wintypes.HANDLE | None = job

        def end(self) -> None:
            if self._job is not None:
                kernel32.TerminateJobObject(self._job, 1)

        async def ended(self) -> int:
            try:
                code = await self.pipes.exit_code()
                self.end()
                for _ in range(int(GIVE_UP_SECONDS / 0.02)):
                    if not self._active_processes():
                        break
                    await asyncio.sleep(0.02)
                return code
            finally:
                kernel32.CloseHandle(self._job)
                self._job = None

        def _active_processes(self) -> int:
            counts = Accounting()
            kernel32.QueryInformationJobObject(
                self._job, BASIC_ACCOUNTING_INFORMATION, ctypes.byref(counts), ctypes.sizeof(counts), None
            )
            return int(counts.active_processes)

    async def start_tree(
        argv: Sequence[str], cwd: str | Path, env: Mapping[str, str], merge_stderr: bool
    ) -> Tree:
        program = await asyncio.to_thread(_find_program, argv[0], cwd, env)
        # Suspended, so that it starts nothing before it is in the job.
        flags = CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW
        pipes = await open_pipes([program, *argv[1:]], cwd, env, merge_stderr, creationflags=flags)
        try:
            return Tree(pipes, _resume_in_new_job(pipes.transport.get_pid()))
        except BaseException:
            pipes.transport.close()
            raise

    def _find_program(name: str, cwd: str | Path, env: Mapping[str, str]) -> str:
        # CreateProcess would search the backend's PATH, and would miss npm's .cmd launchers.
        folders = [cwd] if Path(name).name != name else os.get_exec_path(env)
        suffixes = env.get("PATHEXT", ".COM;.EXE;.BAT;.CMD").lower().split(";")
        for folder in folders:
            for suffix in [""] if Path(name).suffix.lower() in suffixes else suffixes:
                if found := shutil.which(str(Path(folder, name + suffix))):
                    return found
        raise OSError(errno.ENOENT, os.strerror(errno.ENOENT), name)

    def _resume_in_new_job(pid: int) -> wintypes.HANDLE:
        job = wintypes.HANDLE(kernel32.CreateJobObjectW(None, None))
        process = wintypes.HANDLE(kernel32.OpenProcess(PROCESS_TERMINATE_AND_SET_QUOTA, False, pid))
        limits = ExtendedLimits(BasicLimits(flags=KILL_ON_JOB_CLOSE))
        try:
            if not kernel32.SetInformationJobObject(
                job, EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
            ) or not kernel32.AssignProcessToJobObject(job, process):
                raise ctypes.WinError(ctypes.get_last_error())
            psutil.Process(pid).resume()
        except BaseException:
            kernel32.CloseHandle(job)
            raise
        finally:
            kernel32.CloseHandle(process)
        return job
