"""Advances schedules. A schedule moves only in the transaction that writes the rows for its due times."""

import logging
from datetime import datetime, timedelta

from msgspec.structs import replace
from sqlalchemy import func, or_, select
from sqlalchemy.orm import Session

from whileaway.ledger import admission, holds
from whileaway.ledger.present import Present
from whileaway.model.errors import Invalid
from whileaway.model.schedule import due_between, next_due
from whileaway.store.tables import AutomationRow, RunRow

# As in cron: a clock that goes back by more than this was wrong, rather than nudged.
CORRECTION = timedelta(hours=3)

log = logging.getLogger(__name__)


def advance_all(session: Session, present: Present, *, catch_up: bool) -> tuple[datetime | None, bool]:
    """Returns when to look again, and whether any due time is still owed its row."""
    now = present.now
    wanting = select(AutomationRow).where(
        AutomationRow.deleted_at.is_(None),
        or_(
            AutomationRow.next_due_at <= now,
            AutomationRow.paused_until <= now,
            AutomationRow.accounted_until > now,
            AutomationRow.zone != present.zone,
        ),
    )
    owed = False
    for automation in session.scalars(wanting.order_by(AutomationRow.next_due_at)).all():
        first = automation.next_due_at or automation.paused_until
        if first and first < present.awake_since and present.running and not catch_up:
            owed = True
            continue
        try:
            advance(session, automation, present)
        except (ValueError, ArithmeticError, Invalid):
            log.exception("Cannot work out the due times of automation %s", automation.id)
    columns = (AutomationRow.next_due_at, AutomationRow.paused_until)
    upcoming = [session.scalar(select(func.min(column)).where(column > now)) for column in columns]
    return min(filter(None, [*upcoming, holds.release_due(session, now)]), default=None), owed


def advance(session: Session, automation: AutomationRow, present: Present) -> None:
    """Account for every due time up to now. Call it before any change to the schedule."""
    if automation.paused_until and automation.paused_until <= present.now:
        automation.definition = replace(automation.definition, enabled=True)
        automation.accounted_until, automation.paused_until = automation.paused_until, None
    if automation.accounted_until > present.now + CORRECTION:
        _forget_false_future(session, automation, present.now)
    if automation.is_active and present.running:
        # Up to now the zone that was in force holds, so that a flight adds no due time in the past.
        due = due_between(automation.definition, automation.zone, automation.accounted_until, present.now)
        admission.admit_due(session, automation, due, present)
    restart(automation, present)


def restart(automation: AutomationRow, present: Present) -> None:
    """Let the schedule go on from now, so that an edit or a resume never fires the past."""
    automation.accounted_until, automation.zone = present.now, present.zone
    active = automation.is_active
    automation.next_due_at = next_due(automation.definition, present.zone, present.now) if active else None


def _forget_false_future(session: Session, automation: AutomationRow, now: datetime) -> None:
    """Due times that were skipped while the clock was far ahead have yet to come."""
    skipped = select(RunRow).where(
        RunRow.automation_id == automation.id, RunRow.due_at > now, RunRow.status == "skipped"
    )
    for run in session.scalars(skipped).all():
        if run.first_due_at:
            automation.accounted_until = min(
                automation.accounted_until, run.first_due_at - timedelta(seconds=1)
            )
        session.delete(run)
