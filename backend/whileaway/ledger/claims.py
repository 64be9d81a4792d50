"""Decides which queued runs start."""

import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace
from sqlalchemy import select
from sqlalchemy.orm import Session

from whileaway.ledger import continuity, endings, holds, requests
from whileaway.ledger.continuity import Earlier
from whileaway.model.definition import Definition
from whileaway.model.outcome import Outcome
from whileaway.model.runs import LIVE
from whileaway.model.settings import Settings
from whileaway.store.tables import ChatRow, HoldRow, RunRow

# What a run that has begun keeps, whatever is edited meanwhile.
FIXED_AT_START = ("prompt", "steps", "agent", "worktree", "base", "reuse_chat")


@dataclass(frozen=True)
class Claim:
    """A run as it stood when its turn came, to start or to go on."""

    run: RunRow
    definition: Definition
    chat: ChatRow
    so_far: Outcome | None
    earlier: Earlier
    is_new: bool


def claim(session: Session, settings: Settings, now: datetime, stopping: Collection[str]) -> list[Claim]:
    live = session.scalars(select(RunRow).where(RunRow.status.in_(LIVE)).order_by(RunRow.number)).all()
    live = [run for run in live if not _gives_way(session, run, live, now)]
    working = [run for run in live if run.status == "running"]
    held = holds.by_agent(session)
    claims = []
    for run in live:
        if len(working) >= settings.max_running:
            break
        if run.status != "queued" or run.id in stopping or _place_is_taken(run, working):
            continue
        if run.by_user or (settings.running and _may_start_itself(run, live, held.get(run.agent_needed))):
            claims.append(_start(session, run, now))
            working.append(run)
    return claims


def _gives_way(session: Session, run: RunRow, live: Sequence[RunRow], now: datetime) -> bool:
    """A run that has waited long for an answer ends when a due time stands queued behind it."""
    place = (run.automation_id, run.folder)
    behind = (other for other in live if not (other.started_at or other.by_user))
    if requests.has_waited(run, requests.PATIENCE, now) and any(
        (other.automation_id, other.folder) == place for other in behind
    ):
        endings.settle(session, run.id, endings.UNANSWERED, now)
        return True
    return False


def _may_start_itself(run: RunRow, live: Sequence[RunRow], hold: HoldRow | None) -> bool:
    begun = [other for other in live if other.status != "queued"]
    if any((other.automation_id, other.folder) == (run.automation_id, run.folder) for other in begun):
        return False
    if hold:
        return hold.released and not any(
            other.status == "running" and other.agent == hold.agent for other in begun
        )
    return True


def _place_is_taken(run: RunRow, working: list[RunRow]) -> bool:
    place = _shared_place(run)
    return place is not None and any(_shared_place(other) == place for other in working)


def _shared_place(run: RunRow) -> tuple[str, str] | None:
    """Runs take turns in a folder, in a playground, and in a chat that they share."""
    definition = run.definition or run.automation.definition
    if run.folder and not definition.worktree:
        return "", os.path.realpath(run.folder)
    return (run.automation_id, run.folder) if not run.folder or definition.reuse_chat else None


def _start(session: Session, run: RunRow, now: datetime) -> Claim:
    definition = run.automation.definition
    if began_as := run.definition:
        # The model, effort and options of another agent would mean nothing to this one.
        same_agent = run.cause != "fix" and began_as.agent == definition.agent
        kept = {key: getattr(began_as, key) for key in FIXED_AT_START}
        access = began_as.access if run.cause == "fix" else definition.access
        definition = replace(definition, **kept) if same_agent else replace(began_as, access=access)
    is_new = run.started_at is None
    run.definition, run.step_count = definition, len(definition.all_steps)
    run.agent, run.access = definition.agent_in_use, definition.access
    run.status, run.started_at = "running", run.started_at or now
    chat = run.chat = run.chat or ChatRow(tokens=0)
    session.flush()
    return Claim(run, definition, chat, run.so_far, continuity.before(session, run), is_new)
