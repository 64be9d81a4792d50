"""Calls to the agent, with every way in which one can fail turned into a fault."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import Any

from acp.connection import Connection
from acp.exceptions import RequestError
from tzlocal import get_localzone

from whileaway.agents import faults
from whileaway.agents.host.process import AgentProcess, Stopped
from whileaway.agents.wire import Start
from whileaway.model.agents import Fault

Json = dict[str, Any]


class Refused(Stopped):
    """The agent answered with an error, and lives."""


class Peer:
    def __init__(
        self,
        start: Start,
        process: AgentProcess,
        on_update: Callable[[Json], None],
        on_permission: Callable[[Json], Awaitable[Json]],
    ) -> None:
        self._start = start
        self._process = process
        self._on_update = on_update
        self._on_permission = on_permission
        self._broken: asyncio.Future[Fault] = asyncio.get_running_loop().create_future()
        self._connection = Connection(self._handle, process.stdin, process.stdout)

    async def call(self, method: str, params: Json, phase: str | None = None) -> Json:
        """A call that names its `phase` of start-up has a deadline."""
        agent, seconds = self._start.agent, self._start.phase_seconds
        answer = asyncio.create_task(self._connection.send_request(method, params))
        endings: list[asyncio.Future[Any]] = [answer, self._process.exited, self._broken]
        done, _ = await asyncio.wait(
            endings, timeout=seconds if phase else None, return_when=asyncio.FIRST_COMPLETED
        )
        if self._broken.done():
            raise Stopped(self._broken.result())
        if not done:
            message = f"{agent.name} did not finish {phase} within {seconds:g} seconds. Try it in a terminal."
            raise Stopped(Fault(reason="timeout", message=message))
        try:
            result = await asyncio.wait_for(answer, 1)  # its last lines may still be in the pipe
        except RequestError as error:
            message, data = _clean([str(error), error.data])
            raise Refused(faults.from_error(agent, error.code, message, data, local_now())) from error
        except (ConnectionError, TimeoutError) as error:
            raise Stopped(await self._death(phase)) from error
        return _clean(result) if isinstance(result, dict) else {}

    async def notify(self, method: str, params: Json) -> None:
        await self._connection.send_notification(method, params)

    async def _death(self, phase: str | None) -> Fault:
        code, complaint = await self._process.last_words()
        how = "closed its output" if code is None else f"exited with code {code}"
        when = f"while {phase}" if phase else "before it finished its reply"
        return Fault(reason="crashed", message=f"{self._start.agent.name} {how} {when}. {complaint}".strip())

    async def _handle(self, method: str, params: Any, is_notification: bool) -> Json | None:
        try:
            # The SDK runs handlers concurrently; updates stay in order because theirs never waits.
            if method == "session/update":
                self._on_update(_clean(params))
                return None
            if method == "session/request_permission":
                return await self._on_permission(_clean(params))
        except Exception as error:
            # The SDK would only log it, and the turn would go on with a gap or wait for ever.
            if not self._broken.done():
                message = f"Whileaway could not handle a `{method}` from {self._start.agent.name}: {error!r}"
                self._broken.set_result(Fault(reason="agent_error", message=message[:1000]))
            raise
        if not is_notification:
            raise RequestError.method_not_found(method)
        return None


def local_now() -> datetime:
    return datetime.now(get_localzone())


def _clean(value: Any) -> Any:
    """JSON may hold half of a surrogate pair, which nothing else can store."""
    return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
