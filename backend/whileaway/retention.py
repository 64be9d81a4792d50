"""Removes old runs and purges the Trash, but never what the user has yet to see or decide."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session, aliased, joinedload

from whileaway.ledger import automations, endings
from whileaway.model.clock import Clock
from whileaway.model.errors import Conflict, NotFound
from whileaway.model.paths import playground
from whileaway.model.runs import LIVE
from whileaway.model.views import TRASH_LIFE
from whileaway.store.database import Database
from whileaway.store.settings_file import SettingsFile
from whileaway.store.tables import AutomationRow, ChatRow, RunRow
from whileaway.tidying import Tidier
from whileaway.worktrees import site, tidy
from whileaway.worktrees.errors import WorkspaceError
from whileaway.worktrees.files import remove_folder

NEWEST_KEPT = 5
SWEEP_EVERY = timedelta(hours=1)
DOUBTFUL_GAP = timedelta(days=90)
LOOK_EVERY = 10.0
BATCH = 100  # rows in one transaction, so that no due time waits for a sweep

log = logging.getLogger(__name__)


class Retention:
    def __init__(
        self, database: Database, tidier: Tidier, settings: SettingsFile, clock: Clock, workspaces: Path
    ) -> None:
        self._database = database
        self._transact = database.transact
        self._tidier = tidier
        self._settings = settings
        self._clock = clock
        self._workspaces = workspaces

    async def serve(self) -> None:
        swept_at = self._database.last_written
        while True:
            if swept_at and self._clock.now() - swept_at > DOUBTFUL_GAP:
                await asyncio.sleep(SWEEP_EVERY.total_seconds())  # time for a wrong clock to be put right
            swept_at = self._clock.now()
            try:
                await self.sweep()
            except Exception:
                log.exception("Cannot remove old history")
            # By the wall clock, since a timer would not count sleep.
            while abs(self._clock.now() - swept_at) < SWEEP_EVERY:  # noqa: ASYNC110
                await asyncio.sleep(LOOK_EVERY)

    async def sweep(self) -> None:
        now = self._clock.now()
        await self._transact(endings.end_long_waits, now)
        for automation_id in await self._transact(_expired_trash, now - TRASH_LIFE):
            with suppress(Conflict, NotFound):
                await self.purge(automation_id, discard_changes=False)
        cutoff = now - timedelta(days=self._settings.current().keep_days)
        await self._remove(await self._transact(_aged, cutoff), discard_changes=False)
        await self._database.shrink()

    async def purge(self, automation_id: str, *, discard_changes: bool) -> None:
        automation = await self._transact(automations.find, automation_id, True)
        runs = await self._transact(_runs_of, automation.id)
        if not discard_changes:  # look at all before removing any, so that a refusal leaves it whole
            for run_id in (run_id for run_id, has_worktree in runs if has_worktree):
                async with self._tidier.holding(run_id) as run:
                    await self._require_decided(run, f"`{automation.name}`")
        if await self._remove(runs, discard_changes=True):
            raise Conflict(f"`{automation.name}` has a run that has not ended.")
        await asyncio.to_thread(remove_folder, playground(self._workspaces, automation.id))
        await self._transact(lambda session: session.delete(automations.find(session, automation.id, True)))
        await self._database.shrink()

    async def delete_run(self, run_id: str, *, discard_changes: bool) -> None:
        async with self._tidier.holding(run_id) as run:
            if run.status in LIVE:
                raise Conflict("This run has not ended. Cancel it first.")
            if not discard_changes:
                await self._require_decided(run, "This run")
            elif run.borrowed:
                await self._tidier.give_back(run.borrowed)
            if run.checkout and (obstacle := await tidy.forget(run.checkout)):
                if not discard_changes:
                    raise Conflict(obstacle, "discard_changes")
                if run.worktree == "present":  # or else the folder may be a later run's
                    await tidy.remove_orphan(run.checkout)
            await self._transact(_delete, [run.id])

    async def _remove(self, runs: list[tuple[str, bool]], *, discard_changes: bool) -> bool:
        """Returns whether any had to stay."""
        plain = [run_id for run_id, has_worktree in runs if not has_worktree]
        for start in range(0, len(plain), BATCH):
            await self._transact(_delete, plain[start : start + BATCH])
        stayed = False
        for run_id in (run_id for run_id, has_worktree in runs if has_worktree):
            try:
                await self.delete_run(run_id, discard_changes=discard_changes)
            except Conflict:
                stayed = True
        return stayed

    async def _require_decided(self, run: RunRow, subject: str) -> None:
        try:
            obstacle = await self._undecided(run, subject)
        except WorkspaceError as error:
            obstacle = f"{subject} may have changes that you have not reviewed. {error}"
        if obstacle:
            raise Conflict(obstacle, "discard_changes")

    async def _undecided(self, run: RunRow, subject: str) -> str | None:
        if not run.checkout:
            return run.borrowed and await self._tidier.give_back(run.borrowed)
        if doubt := (await site.locate(run.checkout)).doubt:
            return doubt
        run = await self._tidier.reassess(run)
        if run.review == "unreviewed":
            return f"{subject} has changes that you have not reviewed."
        if run.left_behind:
            return " ".join(
                [f"{subject} has work that was not {run.review} with the rest.", *run.left_behind]
            )
        return None


_HAS_WORKTREE = RunRow.worktree.in_(["making", "present", "saved"]) | RunRow.borrowed.is_not(None)
_USER_WROTE = RunRow.chat.has(ChatRow.user_wrote.is_(True))


def _expired_trash(session: Session, cutoff: datetime) -> list[str]:
    written_in = select(RunRow.number).where(RunRow.automation_id == AutomationRow.id, _USER_WROTE).exists()
    return list(
        session.scalars(select(AutomationRow.id).where(AutomationRow.deleted_at < cutoff, ~written_in))
    )


def _aged(session: Session, cutoff: datetime) -> list[tuple[str, bool]]:
    """An automation in the Trash keeps its whole history, to be restored with it."""
    newer = aliased(RunRow)
    last_kept = (
        select(newer.number)
        .where(newer.automation_id == AutomationRow.id)
        .order_by(newer.number.desc())
        .offset(NEWEST_KEPT - 1)
        .limit(1)
        .scalar_subquery()
    )
    aged = (
        select(RunRow.id, _HAS_WORKTREE)
        .join(RunRow.automation)
        .where(AutomationRow.deleted_at.is_(None), RunRow.finished_at < cutoff, RunRow.number < last_kept)
        .where(RunRow.unread.is_not(True), ~_USER_WROTE, RunRow.review.is_distinct_from("unreviewed"))
    )
    return [(run_id, bool(has_worktree)) for run_id, has_worktree in session.execute(aged)]


def _runs_of(session: Session, automation_id: str) -> list[tuple[str, bool]]:
    runs = select(RunRow.id, _HAS_WORKTREE).where(RunRow.automation_id == automation_id)
    return [(run_id, bool(has_worktree)) for run_id, has_worktree in session.execute(runs)]


def _delete(session: Session, run_ids: list[str]) -> None:
    ended = select(RunRow).where(RunRow.id.in_(run_ids), RunRow.finished_at.is_not(None))
    for run in session.scalars(ended.options(joinedload(RunRow.chat))).all():
        session.delete(run)
        if run.chat:
            session.delete(run.chat)
