"""Starts the backend, recovers from the last ending, and shuts down."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from logging.handlers import RotatingFileHandler
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from whileaway.api.server import listening
from whileaway.ledger import endings
from whileaway.model.clock import Clock
from whileaway.model.errors import Conflict, Unavailable
from whileaway.model.paths import Server, server_file, workspaces_folder
from whileaway.service import agents
from whileaway.service.parts import Parts
from whileaway.store.private_files import write_private


async def serve(home: Path, on_ready: Callable[[Server], None] | None = None) -> None:
    """Runs until the user quits or the task is cancelled."""
    async with AsyncExitStack() as stack:
        stack.enter_context(_sole_use_of(home))
        stack.enter_context(_logging_to(home / "whileaway.log"))
        parts = Parts(home, Clock())
        stack.push_async_callback(parts.database.close)
        await asyncio.gather(parts.database.open(), parts.agents.refresh())

        async def recover() -> None:
            await parts.transact(endings.recover, parts.clock.now())

        await recover()
        stack.push_async_callback(recover)  # for the runs that this shutdown cuts off
        server = await stack.enter_async_context(listening(parts))
        write_private(server_file(home), msgspec.json.encode(server).decode())
        stack.callback(server_file(home).unlink, missing_ok=True)
        if on_ready:
            on_ready(server)
        await work(parts)


async def work(parts: Parts) -> None:
    async with asyncio.TaskGroup() as group:
        jobs = [
            parts.scheduler.serve(),
            parts.runner.serve(),
            parts.keep_awake.serve(),
            parts.tidier.serve(),
            parts.retention.serve(),
            agents.follow_settings(parts),
            agents.check_ahead(parts),
        ]
        tasks = [group.create_task(job) for job in jobs]
        await parts.quitting.wait()
        for task in tasks:
            task.cancel()


@contextmanager
def _sole_use_of(home: Path) -> Iterator[None]:
    lock = FileLock(home / "lock", blocking=False)
    try:
        for folder in (home, workspaces_folder(home)):
            folder.mkdir(parents=True, exist_ok=True)
            folder.chmod(0o700)
        lock.acquire()
    except Timeout:
        raise Conflict(f"Whileaway is already running on {home}.") from None
    except OSError as error:
        raise Unavailable(f"Cannot use {error.filename or home}: {error.strerror}.") from None
    try:
        server_file(home).unlink(missing_ok=True)  # left by a crash
        yield
    finally:
        lock.release()


@contextmanager
def _logging_to(file: Path) -> Iterator[None]:
    handler = RotatingFileHandler(file, maxBytes=1_000_000, backupCount=2, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.root.addHandler(handler)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)
        handler.close()
