"""Keeps few worktrees on disk. One with work is saved to git refs first, and can be brought back."""

import asyncio
import hashlib
import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from weakref import WeakValueDictionary

import msgspec
from sqlalchemy import select
from sqlalchemy.orm import Session

from whileaway.ledger import history, progress, reviews
from whileaway.model.changes import Assessment, Changes, Checkout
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

    @asynccontextmanager
    async def holding(self, run_id: str) -> AsyncIterator[RunRow]:
        """The run as it is now, with its worktree in nobody else's hands."""
        lock = self._locks.setdefault(run_id, asyncio.Lock())
        async with lock:
            yield await self._transact(history.run_row, run_id)

    async def put_away(self, run: RunRow) -> bool:
        if not run.checkout or run.status in LIVE:
            return False
        if run.worktree != "present":
            return True
        await self.reassess(run)
        result = await tidy.put_away(run.checkout)
        await self._transact(reviews.put_away, run.id, result)
        return result.state != "kept"

    async def bring_back(self, run: RunRow) -> tuple[Checkout, bool]:
        """Also says whether the folder had to be made again."""
        assert run.checkout
        if not await self.vacate(run.checkout.root, for_run=run.id):
            raise Conflict(f"Another run is using {run.checkout.root}. Let it end, or review it, first.")
        gone = not await asyncio.to_thread(Path(run.checkout.root).exists)
        checkout = await tidy.bring_back(run.checkout)
        await self._transact(progress.in_worktree, run.id, checkout)
        return checkout, gone

    async def vacate(self, root: str, for_run: str) -> bool:
        """Runs that reuse a chat share one path, which only one of them can have at a time."""
        for run_id in await self._transact(_occupants, root):
            if run_id == for_run:
                continue
            async with self.holding(run_id) as occupant:
                if occupant.status in LIVE or _is_in_hand(occupant):
                    return False
                if occupant.worktree == "making":
                    await self._tidy(occupant)
                elif not await self.put_away(occupant):
                    return False
        return True

    async def reassess(self, run: RunRow) -> RunRow:
        """The user may have edited its worktree, or merged its branch."""
        assert run.checkout
        assessment = await assess(run.checkout)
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
        elif not _is_in_hand(run):
            await self.put_away(run)


async def assess(checkout: Checkout, listed: Changes | None = None) -> Assessment:
    listed = listed or await changes.inspect(checkout)
    if not (listed.files or listed.commits or listed.others):
        return Assessment(listed.size, None)
    content = (await changes.patch(checkout) if listed.files else b"") + msgspec.json.encode(listed.others)
    digest = await asyncio.to_thread(hashlib.sha256, content)
    return Assessment(listed.size, digest.hexdigest())


def _untidy(session: Session, retry: bool) -> list[str]:
    on_disk = select(RunRow).where(ON_DISK).order_by(RunRow.number.desc())
    seen: Counter[str] = Counter()
    untidy = []
    for run in session.scalars(on_disk):
        seen[run.automation_id] += 1
        surplus = seen[run.automation_id] > KEPT and not _is_in_hand(run)
        unfinished = run.worktree == "making" or not run.change_size
        if run.status not in LIVE and (surplus or unfinished) and (retry or not run.kept_because):
            untidy.append(run.id)
    return untidy


def _is_in_hand(run: RunRow) -> bool:
    return run.opened and run.review in (None, "unreviewed")


def _occupants(session: Session, root: str) -> list[str]:
    within = select(RunRow).where(ON_DISK, RunRow.workspace.startswith(root, autoescape=True))
    runs = session.scalars(within)
    return [run.id for run in runs if (run.checkout.root if run.checkout else run.workspace) == root]


def _keep(session: Session, run_id: str, reason: str) -> None:
    history.run_row(session, run_id).kept_because = reason
