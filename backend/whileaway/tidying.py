"""Keeps few worktrees on disk. One with work is saved to git refs first, and can be brought back."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from weakref import WeakValueDictionary

from sqlalchemy import select
from sqlalchemy.orm import Session

from whileaway.ledger import history, progress, reviews
from whileaway.model.changes import Checkout, PutAway
from whileaway.model.errors import Conflict, NotFound
from whileaway.model.runs import LIVE
from whileaway.store.broadcast import Broadcast
from whileaway.store.database import Database
from whileaway.store.tables import RunRow
from whileaway.worktrees import changes, tidy
from whileaway.worktrees.errors import WorkspaceError

KEPT = 5
ON_DISK = RunRow.worktree.in_(["making", "present"])

log = logging.getLogger(__name__)


class Tidier:
    def __init__(self, database: Database, broadcast: Broadcast) -> None:
        self._transact = database.transact
        self._wanted = broadcast.flag("runs")
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.borrowing = asyncio.Lock()  # held to find, make or remove a checkout of the user's own branch

    async def serve(self) -> None:
        retry = True
        while await self._wanted.wait():
            self._wanted.clear()
            try:
                await self.tidy(retry=retry)
            except Exception:
                log.exception("Cannot tidy")
            retry = False
            await asyncio.sleep(0.2)

    async def tidy(self, *, retry: bool) -> None:
        """With `retry`, also those that could not be put away before."""
        for run_id in await self._transact(_untidy, retry):
            try:
                async with self.holding(run_id) as run:
                    await self._tidy(run)
            except NotFound:
                pass  # deleted meanwhile
            except WorkspaceError as error:
                await self._transact(_keep, run_id, str(error))
        for root in await self._transact(_borrowed, retry):
            await self.give_back(root)

    @asynccontextmanager
    async def holding(self, run_id: str) -> AsyncIterator[RunRow]:
        """The run as it is now, with its worktree's path in nobody else's hands.

        Runs that reuse a chat share one path, and so one lock. Never hold two runs at once.
        """
        run = await self._transact(history.run_row, run_id)
        while True:
            place = _place(run)
            async with self._lock(place):
                run = await self._transact(history.run_row, run_id)
                if _place(run) == place:
                    yield run
                    return

    async def put_away(self, run: RunRow) -> bool:
        if not run.checkout or run.status in LIVE:
            return False
        if run.worktree != "present":
            return True
        try:
            await self.reassess(run)
        except WorkspaceError as error:
            result = PutAway("kept", str(error))
        else:
            result = await tidy.put_away(run.checkout)
        await self._transact(reviews.put_away, run.id, result)
        return result.state != "kept"

    async def bring_back(self, run: RunRow) -> Checkout:
        assert run.checkout
        if not await self._vacate(run.checkout.root, run.id):
            raise Conflict(f"Another run is using {run.checkout.root}. Let it end, or review it, first.")
        if not await asyncio.to_thread(Path(run.checkout.root).exists):
            await self._transact(progress.setup_is, run.id, "fresh")
        checkout = await tidy.bring_back(run.checkout)
        await self._transact(progress.in_worktree, run.id, checkout)
        return checkout

    async def reserve(self, root: Path, run_id: str, branch: str) -> bool:
        """A shared path for a new worktree, unless another run has to keep it."""
        async with self._lock(str(root)):
            if is_free := await self._vacate(str(root), run_id):
                await self._transact(progress.making_worktree, run_id, str(root), branch)
            return is_free

    async def give_back(self, root: str) -> str | None:
        """Removes a checkout of the user's own branch, unless a run uses it. Returns why else it stays."""
        async with self.borrowing:
            runs = await self._transact(_borrowers, root)
            if not runs or any(run.status in LIVE for run in runs):
                return None
            reason = await tidy.give_back(Path(runs[0].folder), Path(root))
            await self._transact(_given_back, root, reason)
            return reason

    def _lock(self, place: str) -> asyncio.Lock:
        return self._locks.setdefault(place, asyncio.Lock())

    async def _vacate(self, root: str, for_run: str) -> bool:
        for occupant in await self._transact(_occupants, root):
            if occupant.id == for_run:
                continue
            if occupant.status in LIVE or occupant.opened:
                return False
            if occupant.worktree == "making":
                await self._tidy(occupant)
            elif not await self.put_away(occupant):
                return False
        return True

    async def reassess(self, run: RunRow) -> RunRow:
        """The user may have edited its worktree, or merged its branch."""
        assert run.checkout
        assessment = await changes.assess(run.checkout)
        is_open = assessment.digest and (
            run.review in ("unreviewed", "pushed") or assessment.digest != run.digest
        )
        merged = is_open and await changes.is_merged(run.checkout)
        return await self._transact(reviews.assessed, run.id, assessment, "merged" if merged else None)

    async def _tidy(self, run: RunRow) -> None:
        if run.status in LIVE:
            return
        if run.worktree == "making" and run.workspace and run.branch:
            await tidy.clear_unfinished(Path(run.folder), Path(run.workspace), run.branch)
            await self._transact(progress.made_no_worktree, run.id)
        elif run.checkout and not run.change_size:
            await self.reassess(run)
        elif not run.opened:
            await self.put_away(run)


def _untidy(session: Session, retry: bool) -> list[str]:
    on_disk = select(RunRow).where(ON_DISK).order_by(RunRow.number.desc())
    seen: Counter[str] = Counter()
    untidy = []
    for run in session.scalars(on_disk):
        seen[run.automation_id] += 1
        surplus = seen[run.automation_id] > KEPT and not run.opened
        unfinished = run.worktree == "making" or not run.change_size
        if run.status not in LIVE and (surplus or unfinished) and (retry or not run.kept_because):
            untidy.append(run.id)
    return untidy


def _place(run: RunRow) -> str:
    return run.checkout.root if run.checkout else (run.worktree and run.workspace) or run.id


def _occupants(session: Session, root: str) -> list[RunRow]:
    within = select(RunRow).where(ON_DISK, RunRow.workspace.startswith(root, autoescape=True))
    return [run for run in session.scalars(within) if _place(run) == root]


def _borrowed(session: Session, retry: bool) -> set[str]:
    runs = session.scalars(
        select(RunRow).where(RunRow.borrowed.is_not(None), RunRow.finished_at.is_not(None))
    )
    return {run.borrowed for run in runs if run.borrowed and (retry or not run.kept_because)}


def _borrowers(session: Session, root: str) -> list[RunRow]:
    return list(session.scalars(select(RunRow).where(RunRow.borrowed == root).order_by(RunRow.number.desc())))


def _given_back(session: Session, root: str, reason: str | None) -> None:
    """The newest run answers for a checkout that stays."""
    runs = _borrowers(session, root)
    for run in runs:
        run.borrowed = run.kept_because = None
    if reason and runs:
        runs[0].borrowed, runs[0].kept_because = root, reason


def _keep(session: Session, run_id: str, reason: str) -> None:
    history.run_row(session, run_id).kept_because = reason
