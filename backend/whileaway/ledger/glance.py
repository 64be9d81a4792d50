"""Cheap answers for the tray and keep-awake, which ask after every change."""

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from whileaway.model.views import NextRun
from whileaway.store.tables import AutomationRow, RunRow


def any_at_work(session: Session) -> bool:
    return session.scalar(select(RunRow.number).where(RunRow.status == "running").limit(1)) is not None


def next_run(session: Session) -> NextRun | None:
    due_at = AutomationRow.next_due_at
    soonest = session.scalars(
        select(AutomationRow).where(due_at.is_not(None)).order_by(due_at).limit(1)
    ).all()
    resting = session.scalars(select(AutomationRow).where(AutomationRow.paused_until.is_not(None))).all()
    runs = [NextRun(row.id, row.name, due) for row in [*soonest, *resting] if (due := row.coming_due_at)]
    return min(runs, key=lambda run: run.due_at, default=None)


def unread_failures(session: Session) -> list[str]:
    """Their ids, newest first."""
    failed = select(RunRow.id).where(
        RunRow.unread.is_(True),
        or_(RunRow.status == "failed", RunRow.reason == "folder_missing"),
        RunRow.automation.has(AutomationRow.deleted_at.is_(None)),
    )
    return list(session.scalars(failed.order_by(RunRow.number.desc())))
