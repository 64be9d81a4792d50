"""Decides which queued runs start."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace
from sqlalchemy import select
from sqlalchemy.orm import Session

from whileaway.model.definition import Definition
from whileaway.model.outcome import Outcome
from whileaway.model.runs import LIVE
from whileaway.model.settings import Settings
from whileaway.store.tables import ChatRow, RunRow


@dataclass(frozen=True)
class Claim:
    """A run as it stood when its turn came, to start or to go on after an answer."""

    run: RunRow
    definition: Definition
    chat: ChatRow
    so_far: Outcome | None


def claim(session: Session, settings: Settings, now: datetime, stopping: Collection[str]) -> list[Claim]:
    live = session.scalars(select(RunRow).where(RunRow.status.in_(LIVE)).order_by(RunRow.number)).all()
    working = [run for run in live if run.status == "running"]
    claims = []
    for run in live:
        if len(working) >= settings.max_running:
            break
        if run.status == "queued" and run.id not in stopping and _may_start(run, live, working, settings):
            claims.append(_start(session, run, now))
            working.append(run)
    return claims


def _may_start(run: RunRow, live: Sequence[RunRow], working: list[RunRow], settings: Settings) -> bool:
    if (place := _shared_place(run)) and any(_shared_place(other) == place for other in working):
        return False
    if run.cause == "manual" or run.started_at:
        return True
    own = (other for other in live if (other.automation_id, other.folder) == (run.automation_id, run.folder))
    return settings.running and not any(other.started_at for other in own)


def _shared_place(run: RunRow) -> str | None:
    """Runs without a worktree take turns in their folder, or in their automation's playground."""
    if not run.folder:
        return run.automation_id
    return None if (run.definition or run.automation.definition).worktree else run.folder


def _start(session: Session, run: RunRow, now: datetime) -> Claim:
    current = run.automation.definition
    # An edit changes no steps under a run that has begun, but it does change what the run may do.
    definition = run.definition = replace(run.definition or current, access=current.access)
    run.status, run.started_at = "running", run.started_at or now
    run.step_count = len(definition.all_steps)
    chat = run.chat = run.chat or ChatRow()
    session.flush()
    return Claim(run, definition, chat, run.so_far)
