"""Starts runs as their turn comes, holds them to their limits, and sees that each one is settled."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass

from whileaway.ledger import claims, continuing, endings, history, progress
from whileaway.ledger.requests import PATIENCE
from whileaway.model.changes import Assessment
from whileaway.model.outcome import Outcome, failure
from whileaway.runner.context import Context, Surroundings
from whileaway.runner.execution import execute
from whileaway.store.broadcast import Broadcast
from whileaway.store.database import RETRY_SECONDS, insist
from whileaway.worktrees.changes import assess

WATCH_SECONDS = 0.5
CAUSED_BY_SLEEP = ("network", "overloaded", "agent_error", "crashed")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Active:
    context: Context
    work: asyncio.Task[None]


class Runner:
    def __init__(self, around: Surroundings, broadcast: Broadcast) -> None:
        self._around = around
        self._wanted = broadcast.flag("runs", "settings", "status")
        self._active: dict[str, Active] = {}
        self._stopping: list[str] = []
        self._claiming = asyncio.Lock()

    async def serve(self) -> None:
        try:
            async with asyncio.TaskGroup() as watchers:
                while await self._wanted.wait():
                    self._wanted.clear()
                    for active in await self._start_claimed():
                        watchers.create_task(self._watch(active))
        finally:
            await asyncio.gather(*(self._halt(run_id, patient=False) for run_id in list(self._active)))

    async def stop(self, run_id: str, outcome: Outcome) -> None:
        """Returns when the run's processes are gone and it is settled."""
        async with self._unclaimable(run_id):
            await self._halt(run_id)
            await self._settle(run_id, outcome)

    async def _start_claimed(self) -> list[Active]:
        around, started = self._around, []
        async with self._claiming:
            try:
                claimed = await around.database.transact(
                    claims.claim, around.settings(), around.clock.now(), frozenset(self._stopping)
                )
            except Exception:
                log.exception("Cannot claim runs; trying again")
                asyncio.get_running_loop().call_later(RETRY_SECONDS, self._wanted.set)
                return []
            for claim in claimed:
                active = self._active.get(claim.run.id)
                if active and self._may_go_on(active, claim):
                    active.context.follow(claim.definition)
                    active.context.answers.put_nowait(claim.run)
                    continue
                await self._halt(claim.run.id)
                context = Context(around, claim)
                self._active[claim.run.id] = Active(context, asyncio.create_task(self._run(context)))
                started.append(self._active[claim.run.id])
        return started

    def _may_go_on(self, waiting: Active, claim: claims.Claim) -> bool:
        """An agent is confined as it starts, so another access needs another start."""
        access = claim.definition.access
        allowed = access != "full" or self._around.settings().allow_full_access
        return allowed and access == waiting.context.definition.access

    async def _run(self, context: Context) -> None:
        run = context.run
        try:
            outcome = await execute(context)
        except Exception as error:
            log.exception("Run %s broke", run.id)
            outcome = failure(
                "internal", f"Whileaway could not carry out the run: {error}. Its log has more."
            )
        await insist(context.write_down)
        slept = self._around.awake_since() > context.claimed_at
        if slept and outcome.reason in CAUSED_BY_SLEEP and not run.has_continued:
            await context.transact(continuing.after_sleep, run.id, outcome.error or "", context.now())
        else:
            await self._settle(run.id, outcome)
        del self._active[run.id]

    async def _watch(self, active: Active) -> None:
        context, limits = active.context, active.context.limits
        stalled = False
        while not (await asyncio.wait([active.work], timeout=WATCH_SECONDS))[0] and not context.finished:
            with _logged(f"watch run {context.run.id}"):
                if verdict := limits.out_of_time() or limits.over_budget():
                    await self.stop(context.run.id, verdict)
                elif limits.waiting_since and context.now() - limits.waiting_since >= PATIENCE:
                    await self._park(context)
                elif limits.stalled != stalled:
                    stalled = limits.stalled
                    await context.transact(progress.stalled, context.run.id, stalled)
                await context.record_progress()

    async def _park(self, context: Context) -> None:
        """The run keeps waiting, without its agent. An answer resumes the chat."""
        async with self._unclaimable(context.run.id):
            run = await self._around.database.transact(history.run_row, context.run.id)
            if run.status != "running":
                await self._halt(context.run.id)

    @asynccontextmanager
    async def _unclaimable(self, run_id: str) -> AsyncIterator[None]:
        async with self._claiming:
            self._stopping.append(run_id)
        try:
            yield
        finally:
            self._stopping.remove(run_id)
            self._wanted.set()

    async def _halt(self, run_id: str, *, patient: bool = True) -> None:
        if active := self._active.get(run_id):
            if not active.work.cancelling():
                active.work.cancel()
            await asyncio.wait([active.work])
            if self._active.get(run_id) is active:
                del self._active[run_id]
            if patient:
                await insist(active.context.write_down)
            else:
                with _logged(f"write the end of run {run_id}'s chat"):
                    await active.context.write_down()

    async def _settle(self, run_id: str, outcome: Outcome) -> None:
        database, now = self._around.database, self._around.clock.now()
        assessment: Assessment | None = None
        with _logged(f"look at the changes of run {run_id}"):  # the tidier looks again
            if checkout := (await database.transact(history.run_row, run_id)).checkout:
                assessment = await assess(checkout)
        await database.insist(endings.settle, run_id, outcome, now, assessment)


@contextmanager
def _logged(action: str) -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception("Cannot %s", action)
