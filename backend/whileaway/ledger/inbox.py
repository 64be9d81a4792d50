"""The runs that want a look."""

from sqlalchemy import ColumnElement, func, or_, select
from sqlalchemy.orm import Session

from whileaway.ledger import history
from whileaway.model.runs import RESULTS, Run
from whileaway.model.views import Tally
from whileaway.store.tables import AutomationRow, RunRow

MOST_ITEMS = 500


def items(session: Session) -> list[Run]:
    """Those that need input, then failures, then results; the newest of each first."""
    unreviewed = (RunRow.review == "unreviewed") & RunRow.finished_at.is_not(None)
    order = (RunRow.status != "needs_input", RunRow.status.in_(RESULTS), RunRow.number.desc())
    query = history.runs_where(or_(_wants_attention(), unreviewed), AutomationRow.deleted_at.is_(None))
    return history.fetch(session, query.order_by(*order).limit(MOST_ITEMS))


def tallies(session: Session) -> dict[str, Tally]:
    """For each automation with any."""
    groups = select(RunRow.automation_id, RunRow.status, func.count()).join(RunRow.automation)
    groups = groups.where(_wants_attention(), AutomationRow.deleted_at.is_(None))
    found: dict[str, Tally] = {}
    for automation_id, status, count in session.execute(groups.group_by(RunRow.automation_id, RunRow.status)):
        tally = found.setdefault(automation_id, Tally(0, 0))
        tally.count += count
        tally.failures += count if status in ("failed", "skipped") else 0
    return found


def mark_all_read(session: Session) -> None:
    for run in session.scalars(select(RunRow).where(RunRow.unread.is_(True))).all():
        run.unread = False


def _wants_attention() -> ColumnElement[bool]:
    return RunRow.unread.is_(True) | (RunRow.status == "needs_input")
