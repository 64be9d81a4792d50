"""Decides which runs want a look, and which are worth a notification."""

import re
from datetime import datetime, timedelta

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from whileaway.model.runs import RESULTS, Notice, went_wrong
from whileaway.store.tables import RunRow

NOTICE_LIFE = timedelta(minutes=10)  # older ones were due when no desktop was there to show them


def needs_input(run: RunRow, now: datetime) -> None:
    run.unread = True
    run.notice_at = now if run.automation.definition.notify in ("default", "always") else None


def ended(session: Session, run: RunRow, now: datetime) -> None:
    level = run.automation.definition.notify
    if run.status in RESULTS:
        run.unread = not run.nothing_to_report or _files(run) > 0
        notify = level == "always" or (level == "default" and run.unread)
    elif went_wrong(run.status, run.reason):
        run.unread = True
        if (earlier := _previous(session, run)) and _fault(earlier) == _fault(run):
            run.repeats, earlier.unread = earlier.repeats + 1, False
        notify = level != "off" and not run.repeats
    else:
        run.unread = notify = False
    run.notice_at = now if notify else None


def take_notices(session: Session, now: datetime) -> list[Notice]:
    notices = []
    for run in session.scalars(select(RunRow).where(RunRow.notice_at.is_not(None))).all():
        if run.notice_at and now - run.notice_at < NOTICE_LIFE:
            notices.append(_notice(run))
        run.notice_at = None
    return notices


def _previous(session: Session, run: RunRow) -> RunRow | None:
    earlier = select(RunRow).where(
        RunRow.automation_id == run.automation_id,
        RunRow.folder == run.folder,
        RunRow.number < run.number,
        RunRow.finished_at.is_not(None),
        or_(RunRow.status.not_in(["skipped", "cancelled"]), RunRow.reason == "folder_missing"),
    )
    return session.scalar(earlier.order_by(RunRow.number.desc()).limit(1))


def _fault(run: RunRow) -> tuple[str | None, str]:
    """Times, ids and sizes differ between repeats of one failure. An exit code does not."""
    return run.reason, re.sub(r"(?<!code )\b(?=[a-f]*\d)\w+", "#", run.error or "")


def _notice(run: RunRow) -> Notice:
    name = run.automation.name
    if run.status == "needs_input" and run.request:
        return Notice(run.id, f"{name} needs you", run.request.command or run.request.title)
    if went_wrong(run.status, run.reason):
        return Notice(
            run.id, f"{name} {'failed' if run.status == 'failed' else 'did not run'}", run.error or ""
        )
    return Notice(run.id, name, run.summary or ("It left changes." if _files(run) else "Nothing to report."))


def _files(run: RunRow) -> int:
    return run.change_size.files if run.change_size else 0
