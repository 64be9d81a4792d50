"""Finds a tree without a subreaper: on macOS, and anywhere after the guardian itself was killed."""

import os
import sys
from contextlib import suppress

import psutil

if sys.platform != "win32":

    def marked_processes(marker: str, session: int) -> list[int]:
        """Those that carry the variable `marker` or are in `session`, and their descendants."""
        found: list[int] = []
        children: dict[int, list[int]] = {}
        for pid in psutil.pids():
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                if pid in (0, os.getpid()) or process.status() == psutil.STATUS_ZOMBIE:
                    continue
                children.setdefault(process.ppid(), []).append(pid)
                if os.getsid(pid) == session or marker in process.environ():
                    found.append(pid)
        for pid in found:
            found.extend(children.pop(pid, []))
        return sorted(set(found))
