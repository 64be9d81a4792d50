"""The agent's process, and what to say when it dies."""

import asyncio
import os
import re
from contextlib import suppress
from typing import Self

from whileaway.agents.wire import Start
from whileaway.model.agents import Fault

COMPLAINT_BYTES = 1500


class Stopped(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class AgentProcess:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin
        assert process.stdout
        assert process.stderr
        self.stdin, self.stdout = process.stdin, process.stdout
        self._process = process
        self._complaint = b""
        self._reading = asyncio.create_task(self._read(process.stderr))
        self.exited = asyncio.create_task(self._watch())

    @classmethod
    async def start(cls, start: Start) -> Self:
        pipe = asyncio.subprocess.PIPE
        env = {**os.environ, "PWD": start.cwd, **start.env}
        try:
            process = await asyncio.create_subprocess_exec(
                *start.command, cwd=start.cwd, env=env, stdin=pipe, stdout=pipe, stderr=pipe
            )
        except (OSError, ValueError) as error:
            message = f"{start.agent.name} could not be started: {error}"
            raise Stopped(Fault(reason="crashed", message=message)) from error
        return cls(process)

    async def last_words(self) -> tuple[int | None, str]:
        await asyncio.wait([self.exited, self._reading], timeout=1)
        text = re.sub(r"\x1b\[[0-9;]*m", "", self._complaint.decode(errors="replace"))
        return self._process.returncode, text.strip()

    async def _read(self, errors: asyncio.StreamReader) -> None:
        while chunk := await errors.read(65536):
            self._complaint = (self._complaint + chunk)[-COMPLAINT_BYTES:]

    async def _watch(self) -> None:
        # `wait` alone also waits for the pipes, which a child of the agent may hold open.
        while self._process.returncode is None:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._process.wait(), 0.5)
