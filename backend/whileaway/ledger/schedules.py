"""Advances schedules. A schedule moves only in the transaction that writes the rows for its due times."""

import logging
from datetime import datetime, timedelta

from msgspec.structs import replace
from sqlalchemy import func, or_, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from whileaway.ledger import admission, holds
from whileaway.ledger.present import Present
from whileaway.model.definition import Definition
from whileaway.model.errors import Invalid
from whileaway.model.schedule import due_between, jumped_over, next_due
from whileaway.store.tables import AutomationRow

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
            with session.begin_nested():  # one that fails never stops the rest
                advance(session, automation, present)
        except (ValueError, ArithmeticError, Invalid, IntegrityError):
            log.exception("Cannot work out the due times of automation %s", automation.id)
    columns = (AutomationRow.next_due_at, AutomationRow.paused_until)
    upcoming = [session.scalar(select(func.min(column)).where(column > now)) for column in columns]
    return min(filter(None, [*upcoming, holds.release_due(session, now)]), default=None), owed


def advance(session: Session, automation: AutomationRow, present: Present) -> None:
    """Account for every due time up to now. Call it before any change to the schedule."""
    if automation.paused_until and automation.paused_until <= present.now:
        automation.definition = replace(automation.definition, enabled=True)
        automation.accounted_until, automation.paused_until = automation.paused_until, None
    if automation.is_active and present.running:
        admission.admit_due(session, automation, _owed(automation, present), present)
    restart(automation, present)


def restart(automation: AutomationRow, present: Present) -> None:
    """Let the schedule go on from now, so that an edit or a resume never fires the past."""
    automation.accounted_until, automation.zone = present.now, present.zone
    automation.furthest = max(automation.furthest, present.now)
    active = automation.is_active
    automation.next_due_at = next_due(automation.definition, present.zone, present.now) if active else None


def follow_delay(automation: AutomationRow, was: Definition, present: Present) -> None:
    """A shorter delay must not drop the due time that was just being delayed."""
    now = automation.definition
    if was.enabled and automation.is_active and was.triggers == now.triggers:
        automation.accounted_until -= timedelta(seconds=max(0, was.delay_seconds - now.delay_seconds))
        automation.next_due_at = next_due(now, present.zone, automation.accounted_until)


def _owed(automation: AutomationRow, present: Present) -> list[float]:
    after = automation.accounted_until
    # A clock that was set back, and then forward again, missed nothing.
    if after < automation.furthest - admission.CORRECTION <= present.now:
        after = max(after, min(automation.furthest, present.awake_since))
    # Up to now the zone that was in force holds. As with summer time, what a change skips runs at the jump.
    due = due_between(automation.definition, automation.zone, after, present.now)
    if automation.zone == present.zone:
        return due
    return sorted({*due, *jumped_over(automation.definition, automation.zone, present.zone, present.now)})
