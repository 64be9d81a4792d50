"""The agents that Whileaway knows, the state of each, and the way to start one."""

import asyncio
import tempfile
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from whileaway.agents import confine
from whileaway.agents.catalogue import Agent, catalogue
from whileaway.agents.findings import Finding, Findings
from whileaway.agents.install import install_adapter
from whileaway.agents.locate import Located, describe, locate
from whileaway.agents.sandbox import find_bubblewrap
from whileaway.agents.session import AgentFailure, Launch, Listener, Session, open_session
from whileaway.model.agents import AgentInfo, Fault, Turn
from whileaway.model.definition import Access
from whileaway.model.errors import Invalid, NotFound
from whileaway.model.settings import Settings
from whileaway.processes.environment import user_environment


class Agents:
    def __init__(self, home: Path, settings: Callable[[], Settings], on_change: Callable[[], None]) -> None:
        self._home = home
        self._settings = settings
        self._on_change = on_change
        self._findings = Findings(home)
        self._located: dict[str, Located] = {}
        self._checks: dict[str, asyncio.Task[None]] = {}
        self._installs: dict[str, asyncio.Task[None]] = {}
        self._starting: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._refreshing = asyncio.Lock()
        self._bubblewrap: str | None = None
        self._announced = self.all()

    def all(self) -> list[AgentInfo]:
        return [self._info(id, agent) for id, agent in catalogue(self._settings()).items()]

    def info(self, id: str) -> AgentInfo | None:
        agent = catalogue(self._settings()).get(id)
        return self._info(id, agent) if agent else None

    async def refresh(self) -> None:
        async with self._refreshing:
            environment = await user_environment(refresh=bool(self._located))
            for id, agent in catalogue(self._settings()).items():
                self._located[id] = await locate(id, agent, self._home, environment)
        self._announce()

    async def check(self, id: str) -> AgentInfo:
        agent = self._agent(id)
        await self._once(self._checks, id, lambda: self._probe(id))
        return self._info(id, agent)

    async def install(self, id: str) -> AgentInfo:
        agent = self._agent(id)
        if not self._info(id, agent).installable:
            advice = "It has a `command` of its own in config.toml." if agent.settings.command else agent.get
            raise Invalid(f"Whileaway cannot install {agent.name}. {advice}")
        await self._once(self._installs, id, lambda: self._install(id, agent))
        return self._info(id, agent)

    async def access_problem(self, id: str, access: Access) -> str | None:
        agent = catalogue(self._settings()).get(id)
        if not agent or access != "read-only" or await self._sandbox():
            return None
        return await asyncio.to_thread(confine.unsandboxed_problem, agent, await user_environment(), [])

    @asynccontextmanager
    async def open(
        self, launch: Launch, listener: Listener, *, probing: bool = False
    ) -> AsyncIterator[Session]:
        id = launch.agent
        located = await self._startable(id)
        bubblewrap = None if launch.access == "full" or probing else await self._sandbox()
        plan = await asyncio.to_thread(confine.plan, launch, located, self._home, bubblewrap)
        plan.check_login = probing

        def learn(fault: Fault | None, **news: Any) -> None:
            if fault is None:
                news |= {"state": "ready", "fix": None}
            elif fault.reason == "login" or probing:
                news |= {
                    "state": "needs_login" if fault.reason == "login" else "broken",
                    "fix": fault.message,
                }
            else:
                return  # it may be this run's alone
            known = self._findings.get(id, located.fingerprint)
            known = known or Finding(fingerprint=located.fingerprint, state="ready")
            self._findings.put(id, replace(known, **news))
            self._announce()

        def on_turn(turn: Turn) -> None:
            learn(turn.fault)

        try:
            async with AsyncExitStack() as stack:
                async with self._starting[id] if located.agent.starts_alone else nullcontext():
                    opening = open_session(plan, self._home, located.environment, listener, on_turn)
                    session = await stack.enter_async_context(opening)
                # Some agents open a session without a login, so a run's start proves nothing new.
                known = self._findings.get(id, located.fingerprint)
                if probing or not known:
                    learn(None, models=session.ready.models, efforts=session.ready.efforts)
                elif not launch.model or not known.models:  # efforts differ by model
                    known = replace(known, models=session.ready.models, efforts=session.ready.efforts)
                    self._findings.put(id, known)
                yield session
        except AgentFailure as failure:
            learn(failure.fault)
            raise
        finally:
            await self._findings.save()

    def _agent(self, id: str) -> Agent:
        if agent := catalogue(self._settings()).get(id):
            return agent
        raise NotFound(f"There is no agent `{id}`.")

    def _info(self, id: str, agent: Agent) -> AgentInfo:
        located = self._located.get(id)
        if located is None:
            info = replace(describe(id, agent, {}), state="missing", fix="It has not been looked for yet.")
        elif located.info.state == "found" and (known := self._findings.get(id, located.fingerprint)):
            info = replace(
                located.info, state=known.state, fix=known.fix, models=known.models, efforts=known.efforts
            )
        else:
            info = located.info
        return replace(info, state="installing", fix=None) if id in self._installs else info

    def _announce(self) -> None:
        if (now := self.all()) != self._announced:
            self._announced = now
            self._on_change()

    async def _locate(self, id: str, agent: Agent) -> Located:
        located = await locate(id, agent, self._home, await user_environment())
        if located.info.state != "found":  # it may have been installed since the PATH was read
            located = await locate(id, agent, self._home, await user_environment(refresh=True))
        self._located[id] = located
        self._announce()
        return located

    async def _startable(self, id: str) -> Located:
        if installing := self._installs.get(id):
            await asyncio.wait([installing])
        agent = catalogue(self._settings()).get(id)
        if not agent:
            raise AgentFailure.because("agent_missing", f"There is no agent `{id}`. Choose another one.")
        located = await self._locate(id, agent)
        if located.info.fix:
            raise AgentFailure.because("agent_missing", located.info.fix)
        return located

    async def _sandbox(self) -> str | None:
        self._bubblewrap = self._bubblewrap or await find_bubblewrap(await user_environment())
        return self._bubblewrap

    async def _once(
        self, running: dict[str, asyncio.Task[None]], id: str, work: Callable[[], Coroutine[None, None, None]]
    ) -> None:
        """Callers share the work, and it goes on if they leave."""

        async def tracked() -> None:
            try:
                await work()
            finally:
                del running[id]
                self._announce()

        if id not in running:
            running[id] = asyncio.create_task(tracked())
            self._announce()
        await asyncio.shield(running[id])

    async def _probe(self, id: str) -> None:
        with tempfile.TemporaryDirectory(prefix="whileaway-", ignore_cleanup_errors=True) as folder:
            launch = Launch(agent=id, cwd=Path(folder), workspace=Path(folder), access="ask")
            with suppress(AgentFailure):  # `open` has noted it
                async with self.open(launch, _Deaf(), probing=True):
                    pass

    async def _install(self, id: str, agent: Agent) -> None:
        await install_adapter(agent, self._home, await user_environment(refresh=True))
        await self._locate(id, agent)


class _Deaf:
    def update(self, part: object) -> None:
        pass

    async def permit(self, request: object) -> bool:
        return False
