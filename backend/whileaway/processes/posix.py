"""A process tree on Linux and macOS: the backend's end of a guardian."""

import asyncio
import marshal
import os
import secrets
import signal
import socket
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from whileaway.processes.pipes import Pipes, open_pipes

GUARDIAN = str(Path(__file__).with_name("guardian.py"))
HAS_SUBREAPER = sys.platform == "linux"
MARKER_PREFIX = "WHILEAWAY_TREE_"
SWEEP_SECONDS = 4.0

if sys.platform != "win32":

    class Tree:
        def __init__(
            self, pipes: Pipes, reports: asyncio.StreamReader, lifeline: asyncio.StreamWriter, marker: str
        ) -> None:
            self.pipes = pipes
            self._reports = reports
            self._lifeline = lifeline
            self._marker = marker

        def end(self) -> None:
            if not self._lifeline.is_closing():
                with suppress(OSError):
                    self._lifeline.write_eof()

        async def ended(self) -> int:
            try:
                reported = await self.next_report()
                guardian_code = await self.pipes.exit_code()
            finally:
                self._lifeline.close()
            if reported is not None:
                return reported
            await asyncio.to_thread(_kill_unguarded, self._marker, self.pipes.transport.get_pid())
            return guardian_code or 1

        async def next_report(self) -> int | None:
            with suppress(ConnectionError):
                if line := await self._reports.readline():
                    return int(line)
            return None

    async def start_tree(
        argv: Sequence[str], cwd: str | Path, env: Mapping[str, str], merge_stderr: bool
    ) -> Tree:
        marker = MARKER_PREFIX + secrets.token_hex(8).upper()
        # Trees nest, as a host's does in the backend's, so each has a name and carries the outer ones too.
        markers = [*(name for name in os.environ if name.startswith(MARKER_PREFIX)), marker]
        request = _request(argv, {**env, **dict.fromkeys(markers, "1")}, marker)
        ours, theirs = socket.socketpair()
        with theirs:
            reports, lifeline = await asyncio.open_connection(sock=ours)
            guardian = [sys.executable, "-I", "-S", GUARDIAN, str(theirs.fileno()), str(len(request))]
            try:
                # A session of its own keeps it from the terminal: from its Ctrl-C, and from prompting there.
                pipes = await open_pipes(
                    guardian, cwd, None, merge_stderr, pass_fds=[theirs.fileno()], start_new_session=True
                )
            except BaseException:
                lifeline.close()
                raise
        tree = Tree(pipes, reports, lifeline, marker)
        lifeline.write(request)
        errno = await tree.next_report()
        if errno == 0:
            return tree
        lifeline.close()
        if errno is None:
            await tree.ended()
            await pipes.drain()
            raise OSError(f"The process that starts {argv[0]} ended unexpectedly.")
        await pipes.drain()
        raise OSError(errno, os.strerror(errno), argv[0])

    def _request(argv: Sequence[str], env: Mapping[str, str], marker: str) -> bytes:
        # Sent rather than inherited: Python changes its own environment as it starts.
        arguments = [os.fsencode(argument) for argument in argv]
        variables = {os.fsencode(name): os.fsencode(value) for name, value in env.items()}
        return marshal.dumps((arguments, variables, marker, list(map(str, sys.path)), HAS_SUBREAPER))

    def _kill_unguarded(marker: str, session: int) -> None:
        from whileaway.processes.sweep import marked_processes

        deadline = time.monotonic() + SWEEP_SECONDS
        while (members := marked_processes(marker, session)) and time.monotonic() < deadline:
            for pid in members:
                with suppress(OSError):
                    os.kill(pid, signal.SIGKILL)
            time.sleep(0.02)
