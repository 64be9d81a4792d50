"""Rows that say why there was no run. Repeats of one reason fold into one row."""

from datetime import datetime

from sqlalchemy import inspect, select
from sqlalchemy.orm import Session

from whileaway.model.runs import Reason
from whileaway.store.tables import RunRow

MISSED = "Whileaway was closed or could not write, or the computer slept. Keep both on, or use Run now."
OVERLAP = "The run before it had not finished. Space the schedule out, or let runs queue under Advanced."


def record(session: Session, run: RunRow, reason: Reason, error: str, now: datetime) -> bool:
    """`run` may be new, or one that was admitted and had no cause to start. False if it was folded."""
    stored = inspect(run).persistent
    others = select(RunRow).where(RunRow.automation_id == run.automation_id, RunRow.folder == run.folder)
    if stored:
        others = others.where(RunRow.number != run.number)
    latest = session.scalar(others.order_by(RunRow.number.desc()).limit(1))
    if latest and _continues(latest, run, reason):
        latest.count += run.count
        latest.due_at, latest.finished_at, latest.error = run.due_at, now, error
        if stored:
            session.delete(run)
        return False
    run.status, run.reason, run.error, run.finished_at, run.started_at = "skipped", reason, error, now, None
    session.add(run)
    return True


def _continues(latest: RunRow, run: RunRow, reason: Reason) -> bool:
    in_order = latest.due_at is not None and run.first_due_at is not None and latest.due_at < run.first_due_at
    return latest.status == "skipped" and latest.reason == reason and in_order
