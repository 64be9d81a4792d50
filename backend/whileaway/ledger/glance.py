"""Cheap answers for the tray and keep-awake, which ask after every change."""

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from whileaway.model.views import NextRun
from whileaway.store.tables import AutomationRow, RunRow


def any_at_work(session: Session) -> bool:
    return session.scalar(select(RunRow.number).where(RunRow.status == "running").limit(1)) is not None


def next_run(session: Session) -> NextRun | None:
    due_at = AutomationRow.next_due_at
    soonest = select(AutomationRow.id, AutomationRow.name, due_at).where(due_at.is_not(None)).order_by(due_at)
    found = session.execute(soonest.limit(1)).first()
    return NextRun(*found) if found else None


def unread_failures(session: Session) -> list[str]:
    """Their ids, newest first."""
    failed = select(RunRow.id).where(
        RunRow.unread.is_(True),
        or_(RunRow.status == "failed", RunRow.reason == "folder_missing"),
        RunRow.automation.has(AutomationRow.deleted_at.is_(None)),
    )
    return list(session.scalars(failed.order_by(RunRow.number.desc())))
