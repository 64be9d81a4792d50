"""A process's three streams, with an exit that does not wait for them to close."""

import asyncio
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

LINE_LIMIT = 65 * 2**20
DRAIN_SECONDS = 1.0


class Pipes(asyncio.subprocess.SubprocessStreamProtocol):
    transport: asyncio.SubprocessTransport

    def __init__(self) -> None:
        super().__init__(LINE_LIMIT, asyncio.get_running_loop())
        self._exited = asyncio.Event()
        self._closed = asyncio.Event()

    def process_exited(self) -> None:
        super().process_exited()
        self._exited.set()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._closed.set()

    async def exit_code(self) -> int:
        await self._exited.wait()
        code = self.transport.get_returncode()
        assert code is not None
        return code

    async def drain(self) -> None:
        """Take in the last output. A process outside the tree, such as a shared ssh, may hold a pipe open."""
        try:
            await asyncio.wait_for(self._closed.wait(), DRAIN_SECONDS)
        except TimeoutError:
            self.transport.close()


async def open_pipes(
    argv: Sequence[str], cwd: str | Path, env: Mapping[str, str] | None, merge_stderr: bool, **options: Any
) -> Pipes:
    stderr = subprocess.STDOUT if merge_stderr else subprocess.PIPE
    transport, pipes = await asyncio.get_running_loop().subprocess_exec(
        Pipes, *argv, cwd=cwd, env=env, stderr=stderr, **options
    )
    pipes.transport = transport
    return pipes
