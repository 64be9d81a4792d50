"""One agent's life: set-up, then prompts and permission requests until the resident process leaves."""

import asyncio
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from whileaway.agents import wire
from whileaway.agents.host.costs import SessionCost
from whileaway.agents.host.peer import Json, Peer
from whileaway.agents.host.process import AgentProcess, Stopped
from whileaway.agents.host.setup import Setup
from whileaway.agents.host.updates import Updates
from whileaway.model.agents import Fault
from whileaway.model.grants import is_inside
from whileaway.model.transcript import Note

PARTING_SECONDS = 0.5
CANCELLED = {"outcome": {"outcome": "cancelled"}}


class Conversation:
    _updates: Updates  # once the session is open

    def __init__(
        self, start: wire.Start, process: AgentProcess, send: Callable[[wire.FromHost], None]
    ) -> None:
        self._start = start
        self._process = process
        self._send = send
        self._peer = Peer(start, process, self._on_update, self._on_permission)
        self._session_id = ""
        self._listening = False  # what comes before the first prompt is a replay or a greeting
        self._in_turn = False
        self._verdicts: dict[str, asyncio.Future[bool | None]] = {}

    async def serve(self, inbox: asyncio.Queue[wire.ToHost | None]) -> None:
        async with asyncio.TaskGroup() as tasks:  # so that a fault of our own ends the host, not hangs it
            await self._serve(inbox, tasks)

    async def _serve(self, inbox: asyncio.Queue[wire.ToHost | None], tasks: asyncio.TaskGroup) -> None:
        work = tasks.create_task(self._set_up())
        while message := await inbox.get():
            if isinstance(message, wire.Say):
                work = tasks.create_task(self._prompt(message.text))
            elif isinstance(message, wire.Verdict) and message.request_id in self._verdicts:
                self._verdicts.pop(message.request_id).set_result(message.allowed)
        if self._in_turn:
            self._withdraw_requests()
            with suppress(ConnectionError, TimeoutError):
                async with asyncio.timeout(PARTING_SECONDS):
                    await self._peer.notify("session/cancel", {"sessionId": self._session_id})
                    await asyncio.wait([work])
        work.cancel()
        self._process.stdin.close()
        await asyncio.wait([self._process.exited], timeout=PARTING_SECONDS)

    async def _set_up(self) -> None:
        try:
            ready = await Setup(self._start, self._peer).run()
            self._session_id = ready.session_id
            cost = SessionCost(Path(self._start.costs), ready.session_id, ready.resumed)
            self._updates = Updates(self._start.agent, self._send, cost)
            self._send(ready)
        except Exception as error:
            self._send(wire.Failed(self._fault(error)))

    async def _prompt(self, text: str) -> None:
        self._listening = self._in_turn = True
        params = {"sessionId": self._session_id, "prompt": [{"type": "text", "text": text}]}
        try:
            turn = self._updates.end_turn(await self._peer.call("session/prompt", params), None)
        except Exception as error:
            turn = self._updates.end_turn({}, self._fault(error))
        self._in_turn = False
        self._withdraw_requests()
        self._send(wire.Ended(turn))

    def _fault(self, error: Exception) -> Fault:
        if isinstance(error, Stopped):
            return error.fault
        message = f"{self._start.agent.name} sent something that does not follow the protocol: {error!r}"
        return Fault(reason="agent_error", message=message)

    def _withdraw_requests(self) -> None:
        while self._verdicts:
            self._verdicts.popitem()[1].set_result(None)

    def _on_update(self, params: Json) -> None:
        if self._listening:
            with suppress(AttributeError, KeyError, TypeError, ValueError):  # one bad update ends nothing
                self._updates.take(params["update"])

    async def _on_permission(self, params: Json) -> Json:
        if not self._in_turn:
            return CANCELLED
        start = self._start
        tool = self._updates.tool(params["toolCall"])
        request = tool.request(uuid.uuid4().hex[:12], Path(start.cwd), Path(start.workspace))
        allowed: bool | None = False
        if start.hidden and any(is_inside(path, Path(start.hidden)) for path in request.paths):
            self._send(
                wire.Update(Note(text=f"Refused, as it is in Whileaway's data folder: {request.title}"))
            )
        else:
            verdict = self._verdicts[request.id] = asyncio.get_running_loop().create_future()
            self._send(wire.Ask(request))
            allowed = await asyncio.shield(verdict)
        # Never an "always" option: the agent would write it into the user's or the project's settings.
        kind = "allow_once" if allowed else "reject_once"
        option = next((option for option in params["options"] if option.get("kind") == kind), None)
        if allowed is None or option is None:
            return CANCELLED
        return {"outcome": {"outcome": "selected", "optionId": option["optionId"]}}
