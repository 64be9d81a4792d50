"""Writes a live chat in batches, so that a fast stream costs a few transactions a second."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from whileaway.ledger import transcripts
from whileaway.model.clock import Clock
from whileaway.model.errors import Refusal
from whileaway.model.ids import new_id
from whileaway.model.transcript import Body, Plan, Text, Thought
from whileaway.store.database import Database

BATCH_SECONDS = 0.08
ENTRY_LENGTH = 100_000  # an entry is rewritten whole as it grows, so a longer reply goes on in another


class Transcript:
    def __init__(self, database: Database, clock: Clock, chat_id: str, on_add: Callable[[], None]) -> None:
        self._on_add = on_add
        self._database = database
        self._clock = clock
        self._chat_id = chat_id
        self._unwritten: dict[str, Body] = {}
        self._growing: tuple[str, Text | Thought] | None = None
        self._plan_key = new_id()
        self._writer: asyncio.Task[None] | None = None

    def add(self, body: Body) -> None:
        self._on_add()
        key = self._plan_key if isinstance(body, Plan) else transcripts.key_of(body)
        if self._growing and isinstance(body, Text | Thought):
            earlier_key, earlier = self._growing
            if type(earlier) is type(body) and len(earlier.text) < ENTRY_LENGTH:
                key, body = earlier_key, type(body)(text=earlier.text + body.text)
        self._growing = (key, body) if isinstance(body, Text | Thought) else None
        self._unwritten[key] = body
        if not self._writer or self._writer.done():
            self._writer = asyncio.create_task(self._write_soon())

    async def flush(self) -> None:
        self._growing = None
        await self._write()

    async def _write_soon(self) -> None:
        # A full disk is shown as the app's problem, and the batch waits for the next flush.
        with suppress(Refusal):
            while self._unwritten:
                await asyncio.sleep(BATCH_SECONDS)
                await self._write()

    async def _write(self) -> None:
        if batch := dict(self._unwritten):
            await self._database.transact(transcripts.write, self._chat_id, batch, self._clock.now())
            self._unwritten = {
                key: body for key, body in self._unwritten.items() if batch.get(key) is not body
            }
