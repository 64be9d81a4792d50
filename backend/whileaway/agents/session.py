"""A conversation with an agent, held through a host."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Protocol, Self

from msgspec import Struct

from whileaway.agents import wire
from whileaway.model.agents import Fault, Turn, Usage
from whileaway.model.definition import Access
from whileaway.model.runs import Reason
from whileaway.model.transcript import Note, Plan, Request, Text, Thought, ToolCall
from whileaway.processes.children import Child, start

HOST = [sys.executable, "-P", "-m", "whileaway.agents.host"]
START_SECONDS = 300  # for a host that hangs; each of the agent's phases has a shorter deadline
LEAVE_SECONDS = 1.5

log = logging.getLogger(__name__)


class Launch(Struct, kw_only=True):
    agent: str
    cwd: Path  # where the agent works: the workspace or a folder in it
    workspace: Path
    access: Access
    model: str = ""
    effort: str = ""
    options: dict[str, str | bool] = {}
    subagents: bool = True
    resume: str | None = None  # a session id
    env: dict[str, str] = {}
    protected: list[Path] = []  # beside the workspace, what `read-only` must keep unchanged


class Listener(Protocol):
    def update(self, part: Text | Thought | ToolCall | Plan | Note | Usage) -> None:
        """Text and Thought are chunks to append. A ToolCall replaces the one with its id."""

    async def permit(self, request: Request) -> bool:
        """Called for one request at a time, and cancelled if the turn ends first."""


class AgentFailure(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.message)
        self.fault = fault

    @classmethod
    def because(cls, reason: Reason, message: str) -> Self:
        return cls(Fault(reason=reason, message=message))


class Session:
    ready: wire.Ready

    def __init__(self, host: Child, listener: Listener, on_turn: Callable[[Turn], None]) -> None:
        self._host = host
        self._listener = listener
        self._on_turn = on_turn
        self._complaint = asyncio.create_task(host.stderr.read())

    @property
    def id(self) -> str:
        return self.ready.session_id

    @property
    def resumed(self) -> bool:
        return self.ready.resumed

    async def prompt(self, text: str) -> Turn:
        self._send(wire.Say(text))
        requests: asyncio.Queue[Request] = asyncio.Queue()
        listening = asyncio.create_task(self._listen(requests))
        answering = asyncio.create_task(self._answer(requests))
        try:
            done, _ = await asyncio.wait([listening, answering], return_when=asyncio.FIRST_COMPLETED)
            turn = done.pop().result()
        finally:
            listening.cancel()
            answering.cancel()
            await asyncio.wait([listening, answering])
        self._on_turn(turn)
        return turn

    async def _begin(self, plan: wire.Start) -> None:
        self._send(plan)
        try:
            async with asyncio.timeout(START_SECONDS):
                message = await self._receive()
        except TimeoutError:
            raise AgentFailure.because("timeout", f"The host for {plan.agent.name} did not start.") from None
        if isinstance(message, wire.Failed):
            raise AgentFailure(message.fault)
        assert isinstance(message, wire.Ready)
        self.ready = message

    async def _listen(self, requests: asyncio.Queue[Request]) -> Turn:
        used_tools = False
        while True:
            match await self._receive():
                case wire.Update(part):
                    used_tools |= isinstance(part, ToolCall)
                    self._listener.update(part)
                case wire.Spent(usage):
                    self._listener.update(usage)
                case wire.Ask(request):
                    requests.put_nowait(request)
                case wire.Ended(turn):
                    return turn
                case wire.Failed(fault):
                    return Turn(stop="error", fault=fault, used_tools=used_tools)
            await asyncio.sleep(0)  # a full buffer would otherwise be read without a pause

    async def _answer(self, requests: asyncio.Queue[Request]) -> Turn:
        while True:
            request = await requests.get()
            self._send(wire.Verdict(request.id, await self._listener.permit(request)))

    def _send(self, message: wire.ToHost) -> None:
        if not self._host.stdin.is_closing():
            self._host.stdin.write(wire.frame(message))

    async def _receive(self) -> wire.FromHost:
        try:
            size = int.from_bytes(await self._host.stdout.readexactly(wire.HEADER_BYTES))
            return wire.from_host.decode(await self._host.stdout.readexactly(size))
        except asyncio.IncompleteReadError:
            complaint = (await asyncio.shield(self._complaint)).decode(errors="replace").strip()
            log.error("A host ended unexpectedly: %s", complaint[-5000:])
            last_line = complaint.rpartition("\n")[2][:300]
            message = f"The process that held the agent ended unexpectedly. {last_line}".strip()
            return wire.Failed(Fault(reason="crashed", message=message))

    async def _end(self) -> None:
        """A host whose input closes cancels the turn, and gives the agent a moment to save its session."""
        try:
            self._host.stdin.close()
            with suppress(TimeoutError):
                async with asyncio.timeout(LEAVE_SECONDS):
                    await self._host.stdout.read()
        finally:
            self._complaint.cancel()
            await self._host.stop()


@asynccontextmanager
async def open_session(
    plan: wire.Start, home: Path, env: dict[str, str], listener: Listener, on_turn: Callable[[Turn], None]
) -> AsyncIterator[Session]:
    try:
        host = await start(HOST, cwd=home, env=env)
    except OSError as error:
        raise AgentFailure.because("crashed", f"{plan.agent.name} could not be started: {error}") from error
    session = Session(host, listener, on_turn)
    try:
        await session._begin(plan)
        yield session
    finally:
        await session._end()
