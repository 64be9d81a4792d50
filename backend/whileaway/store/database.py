"""SQLite, used from one thread: transactions never race, and never block the event loop."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import event
from sqlalchemy.exc import DatabaseError, IntegrityError
from sqlalchemy.orm import Session, sessionmaker

from whileaway.model.errors import Unavailable
from whileaway.model.events import Changed
from whileaway.store.broadcast import Broadcast
from whileaway.store.engine import open_engine
from whileaway.store.upgrade import explain, upgrade

P = ParamSpec("P")
T = TypeVar("T")

RETRY_SECONDS = 2.0


class Database:
    def __init__(self, file: Path, broadcast: Broadcast) -> None:
        self.problem: str | None = None  # why the last write failed, until one succeeds
        self.last_written = datetime.fromtimestamp(file.stat().st_mtime, UTC) if file.exists() else None
        self._file = file
        self._broadcast = broadcast
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, "database")
        self._engine = open_engine(file)
        self._sessions = sessionmaker(self._engine, expire_on_commit=False)
        event.listen(self._sessions, "after_flush", _note_changes)

    async def open(self) -> None:
        await self._loop.run_in_executor(self._thread, upgrade, self._file)

    async def close(self) -> None:
        await self._loop.run_in_executor(self._thread, self._engine.dispose)
        self._thread.shutdown()

    async def insist(
        self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await insist(lambda: self.transact(work, *args, **kwargs))

    async def shrink(self) -> None:
        """Freed pages go back to the disk only at a checkpoint."""
        await self._loop.run_in_executor(self._thread, self._checkpoint)

    async def transact(
        self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work(session, ...)` as one transaction, then announce what it changed."""
        return await self._loop.run_in_executor(
            self._thread, self._transact, lambda session: work(session, *args, **kwargs)
        )

    def _transact(self, work: Callable[[Session], T]) -> T:
        changes: set[Changed] = set()
        try:
            with self._sessions(info={"changes": changes}) as session, session.begin():
                result = work(session)
        except IntegrityError:
            raise
        except DatabaseError as error:
            problem = explain(error.orig, self._file)
            self._set_problem(problem)
            raise Unavailable(problem) from error
        if changes:
            self._set_problem(None)
        for change in changes:
            self._loop.call_soon_threadsafe(self._broadcast.publish, change)
        return result

    def _checkpoint(self) -> None:
        with closing(self._engine.raw_connection()) as connection, suppress(sqlite3.OperationalError):
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _set_problem(self, problem: str | None) -> None:
        if problem != self.problem:
            self.problem = problem
            self._loop.call_soon_threadsafe(self._broadcast.publish, Changed("status"))


def _note_changes(session: Session, _: object) -> None:
    rows = [*session.new, *session.deleted, *filter(session.is_modified, session.dirty)]
    session.info["changes"].update(filter(None, (row.change() for row in rows)))


async def insist(write: Callable[[], Awaitable[T]]) -> T:
    """Waits out a full disk, for what must not be lost."""
    while True:
        try:
            return await write()
        except Unavailable:
            await asyncio.sleep(RETRY_SECONDS)
