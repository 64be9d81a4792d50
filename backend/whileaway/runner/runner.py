"""Starts runs as their turn comes, and sees that each one is settled."""

import asyncio
import logging
from dataclasses import dataclass

from whileaway.ledger import claims, progress
from whileaway.model.errors import Refusal, Unavailable
from whileaway.model.outcome import Outcome, failure
from whileaway.runner.context import Context, Surroundings
from whileaway.runner.execution import execute
from whileaway.store.broadcast import Broadcast
from whileaway.store.settings_file import SettingsFile

RETRY_SECONDS = 2.0

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Active:
    context: Context
    task: asyncio.Task[None]


class Runner:
    def __init__(self, around: Surroundings, settings: SettingsFile, broadcast: Broadcast) -> None:
        self._around = around
        self._settings = settings
        self._wanted = broadcast.flag("runs", "settings")
        self._active: dict[str, Active] = {}
        self._stopping: set[str] = set()
        self._claiming = asyncio.Lock()

    async def serve(self) -> None:
        try:
            while True:
                await self._wanted.wait()
                self._wanted.clear()
                try:
                    await self._start_claimed()
                except Exception:
                    log.exception("Cannot claim runs; trying again")
                    await asyncio.sleep(RETRY_SECONDS)
                    self._wanted.set()
        finally:
            await asyncio.gather(*map(self._halt, list(self._active)))

    async def stop(self, run_id: str, outcome: Outcome) -> None:
        """Returns when the run's processes are gone and it is settled."""
        async with self._claiming:
            self._stopping.add(run_id)
        try:
            await self._halt(run_id)
            await self._around.database.transact(progress.settle, run_id, outcome, self._around.clock.now())
        finally:
            self._stopping.discard(run_id)

    async def _start_claimed(self) -> None:
        around = self._around
        async with self._claiming:
            claimed = await around.database.transact(
                claims.claim, self._settings.current(), around.clock.now(), frozenset(self._stopping)
            )
            for claim in claimed:
                if active := self._active.get(claim.run.id):
                    active.context.answers.put_nowait(claim.run)
                else:
                    context = Context(around, claim)
                    self._active[claim.run.id] = Active(context, asyncio.create_task(self._run(context)))

    async def _halt(self, run_id: str) -> None:
        if active := self._active.get(run_id):
            if not active.task.cancelling():
                active.task.cancel()
            await asyncio.wait([active.task])
            self._active.pop(run_id, None)
            try:
                await active.context.transcript.flush()
            except Refusal:
                log.exception("Cannot write the end of run %s's chat", run_id)

    async def _run(self, context: Context) -> None:
        try:
            outcome = await execute(context)
        except Unavailable as error:
            outcome = failure("internal", str(error))
        except Exception as error:
            log.exception("Run %s broke", context.run.id)
            outcome = failure(
                "internal", f"Whileaway could not carry out the run: {error}. Its log has more."
            )
        await self._settle(context, outcome)
        del self._active[context.run.id]

    async def _settle(self, context: Context, outcome: Outcome) -> None:
        finished_at = context.now()
        while True:
            try:
                await context.transcript.flush()
                return await context.transact(progress.settle, context.run.id, outcome, finished_at)
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)  # a full disk must not lose the outcome
