"""Reads runs."""

import statistics
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Select, func, select
from sqlalchemy.orm import Session, aliased

from whileaway.model.errors import Invalid, NotFound
from whileaway.model.runs import LIVE, RESULTS, Run, RunOrder, Status, went_wrong
from whileaway.store.tables import AutomationRow, RunRow

_SECONDS = (func.julianday(RunRow.finished_at) - func.julianday(RunRow.started_at)) * 86400
_ORDERS: dict[RunOrder, Any] = {
    "newest": RunRow.number,
    "started": func.coalesce(RunRow.started_at, RunRow.due_at, RunRow.created_at),
    "duration": _SECONDS,
    "cause": RunRow.cause,
    "summary": func.lower(func.coalesce(RunRow.error, RunRow.summary)),
}
_COLUMNS = [
    AutomationRow.name if field == "automation_name" else getattr(RunRow, field)
    for field in Run.__struct_fields__
]


def run_row(session: Session, run_id: str) -> RunRow:
    """The start of an id will do."""
    starts_so = RunRow.id.between(run_id, f"{run_id}~")
    found = session.scalars(select(RunRow).where(starts_so).limit(2)).all()
    if not found or not run_id:
        raise NotFound(f"No run has the id `{run_id}`.")
    if len(found) > 1:
        raise Invalid(f"More than one run's id starts with `{run_id}`. Give more of it.")
    return found[0]


def grants(session: Session, run_id: str) -> list[str]:
    """As they are now: one given or revoked during a run counts at once."""
    return run_row(session, run_id).automation.definition.grants


def one(session: Session, run_id: str) -> Run:
    return fetch(session, runs_where(RunRow.id == run_row(session, run_id).id))[0]


def change(session: Session, run_id: str, how: Callable[[Session, RunRow], None]) -> Run:
    run = run_row(session, run_id)
    how(session, run)
    return one(session, run.id)


def page(
    session: Session, automation_id: str | None, order: RunOrder, descending: bool, limit: int, offset: int
) -> list[Run]:
    query = runs_where(
        RunRow.automation_id == automation_id if automation_id else AutomationRow.deleted_at.is_(None)
    )
    key = _ORDERS[order].desc() if descending else _ORDERS[order].asc()
    ties = [] if order == "newest" else [RunRow.number.desc()]
    return fetch(
        session, query.order_by(key.nulls_last() if ties else key, *ties).limit(limit).offset(offset)
    )


def live(session: Session) -> list[Run]:
    return fetch(session, runs_where(RunRow.status.in_(LIVE)).order_by(RunRow.number))


def last_ended(session: Session, *automations: ColumnElement[bool]) -> list[Run]:
    """One for each of the automations that has any."""
    ended = aliased(RunRow)
    newest = (
        select(ended.number)
        .where(ended.automation_id == AutomationRow.id, ended.finished_at.is_not(None))
        .where(ended.reason.is_distinct_from("overlap"))  # the run that it met may end later
        .order_by(ended.number.desc())
        .limit(1)
        .correlate(AutomationRow)
        .scalar_subquery()
    )
    numbers = select(newest).select_from(AutomationRow).where(*automations).correlate(None)
    return fetch(session, runs_where(RunRow.number.in_(numbers)))


def trouble_in(session: Session, automation_id: str, folder: str) -> Run | None:
    """The folder's last run that ended, if that went wrong."""
    ended = runs_where(
        RunRow.automation_id == automation_id, RunRow.folder == folder, RunRow.finished_at.is_not(None)
    )
    ended = ended.where(RunRow.reason.is_distinct_from("overlap"))
    last = next(iter(fetch(session, ended.order_by(RunRow.number.desc()).limit(1))), None)
    return last if last and went_wrong(last.status, last.reason) else None


def newest_with(session: Session, automation_id: str, statuses: Sequence[Status]) -> Run | None:
    query = runs_where(RunRow.automation_id == automation_id, among(statuses))
    return next(iter(fetch(session, query.order_by(RunRow.number.desc()).limit(1))), None)


def usual_seconds(session: Session, automation_id: str) -> float | None:
    results = select(_SECONDS).where(RunRow.automation_id == automation_id, among(RESULTS))
    seconds = session.scalars(results.order_by(RunRow.number.desc()).limit(20)).all()
    return round(statistics.median(seconds), 1) if seconds else None


def spending(session: Session, automation_id: str, since: datetime) -> tuple[int | None, float | None]:
    totals = select(func.sum(RunRow.tokens), func.sum(RunRow.cost)).where(
        RunRow.automation_id == automation_id
    )
    tokens, cost = session.execute(totals.where(RunRow.started_at >= since)).one()
    return tokens, cost


def runs_where(*conditions: ColumnElement[bool]) -> Select[Any]:
    return select(*_COLUMNS).join(RunRow.automation).where(*conditions)


def fetch(session: Session, query: Select[Any]) -> list[Run]:
    runs = [Run(**dict(zip(Run.__struct_fields__, row, strict=True))) for row in session.execute(query)]
    for run in runs:
        if run.status != "needs_input":
            run.request = None
    return runs


def among(statuses: Sequence[Status]) -> ColumnElement[bool]:
    # The empty suffix keeps SQLite off the status index, which would read every automation's runs.
    return RunRow.status.concat("").in_(statuses)
