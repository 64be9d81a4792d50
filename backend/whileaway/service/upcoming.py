"""The next 24 hours."""

import asyncio
from collections.abc import Sequence
from datetime import datetime, timedelta

from whileaway.ledger import automations
from whileaway.model.schedule import due_between, in_utc
from whileaway.model.views import Upcoming
from whileaway.service.parts import Parts
from whileaway.store.tables import AutomationRow

SPAN = timedelta(hours=24)
MOST_TIMES = 96


async def next_day(parts: Parts) -> list[Upcoming]:
    rows = await parts.transact(automations.listed)
    return await asyncio.to_thread(_next_day, rows, parts.clock.now())


def _next_day(rows: Sequence[AutomationRow], now: datetime) -> list[Upcoming]:
    upcoming = []
    for row in rows:
        first = row.coming_due_at
        if not first or first > now + SPAN:
            continue
        if due := due_between(row.definition, row.zone, row.paused_until or now, now + SPAN):
            stride = -(-len(due) // MOST_TIMES)
            upcoming.append(Upcoming(row.id, row.name, len(due), list(map(in_utc, due[::stride]))))
    return sorted(upcoming, key=lambda item: item.times[0])
