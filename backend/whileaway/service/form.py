"""What the form asks while the user types."""

import asyncio
from datetime import timedelta

from msgspec.structs import replace
from sqlalchemy.orm import Session

from whileaway.ledger import automations
from whileaway.ledger.present import Present
from whileaway.model.changes import Suggestions
from whileaway.model.definition import Timing
from whileaway.model.definition_checks import absolute_folder
from whileaway.model.schedule import due_between, next_times
from whileaway.model.schedule_checks import checked_triggers
from whileaway.model.schedule_words import in_words
from whileaway.model.triggers import Once
from whileaway.model.views import Draft, Folder, Preview
from whileaway.service.parts import Parts
from whileaway.store.tables import DraftRow
from whileaway.worktrees.furnish import suggest
from whileaway.worktrees.repository import describe_folder

RECENT_FOLDERS = 8


async def preview(parts: Parts, timing: Timing, automation_id: str | None) -> Preview:
    saved = (await parts.transact(automations.find, automation_id)).definition if automation_id else Timing()
    return await asyncio.to_thread(_preview, timing, saved, parts.scheduler.present())


async def recent_folders(parts: Parts) -> list[str]:
    rows = sorted(await parts.transact(automations.listed), key=lambda row: row.created_at, reverse=True)
    return list(dict.fromkeys(folder for row in rows for folder in row.definition.folders))[:RECENT_FOLDERS]


async def folder(path: str) -> Folder:
    return await describe_folder(absolute_folder(path.strip(), "path"))


async def suggestions(path: str) -> Suggestions:
    return await suggest(absolute_folder(path.strip(), "path"))


async def draft(parts: Parts, key: str) -> Draft:
    row = await parts.transact(lambda session: session.get(DraftRow, key))
    return Draft(row.text if row else None)


async def keep_draft(parts: Parts, key: str, typed: Draft) -> None:
    def store(session: Session) -> None:
        if typed.text:
            session.merge(DraftRow(key=key, text=typed.text))
        elif row := session.get(DraftRow, key):
            session.delete(row)

    await parts.transact(store)


def _preview(timing: Timing, saved: Timing, present: Present) -> Preview:
    timing = replace(timing, triggers=checked_triggers(timing, present.zone, present.now, saved))
    return Preview(
        words=in_words(timing, present.zone),
        next_times=next_times(timing, present.zone, present.now, 3),
        runs_per_week=_runs_per_week(timing, present),
    )


def _runs_per_week(timing: Timing, present: Present) -> float | None:
    """Counted from the first due time, over a span that is a whole number of the usual periods."""
    repeating = Timing(triggers=[trigger for trigger in timing.triggers if not isinstance(trigger, Once)])
    if not (first := next_times(repeating, present.zone, present.now, 1)):
        return None
    start = first[0] - timedelta(seconds=1)
    for weeks in (4, 156):
        count = len(due_between(repeating, present.zone, start, start + timedelta(weeks=weeks)))
        if count >= 20:
            break
    return round(count / weeks, 2)
