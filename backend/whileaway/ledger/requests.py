"""A run that waits for an approval or an answer."""

from datetime import datetime, timedelta

from msgspec.structs import replace
from sqlalchemy.orm import Session

from whileaway.ledger import attention, transcripts
from whileaway.ledger.history import run_row
from whileaway.model.errors import Conflict
from whileaway.model.transcript import Answer, Request
from whileaway.store.tables import RunRow

# After this its agent is stopped, and it no longer stands in the way of the next due time.
PATIENCE = timedelta(minutes=15)
MOST_UNGRANTED = 50


def wait(session: Session, run_id: str, request: Request, now: datetime) -> None:
    run = run_row(session, run_id)
    run.status, run.request, run.reply = "needs_input", request, None
    run.material = []
    run.waiting_since, run.stalled = now, False
    attention.needs_input(run, now)
    transcripts.add(session, run, request, now)


def pending(run: RunRow) -> Request:
    if run.status != "needs_input" or not run.request:
        raise Conflict(f"This run is not waiting for an answer: its status is {run.status}.")
    return run.request


def has_waited(run: RunRow, span: timedelta, now: datetime) -> bool:
    return run.status == "needs_input" and run.waiting_since is not None and now - run.waiting_since >= span


def answer(session: Session, run: RunRow, given: Answer, now: datetime, reply: str | None = None) -> None:
    """The run queues for its turn again, so the answer outlives a crash."""
    run.request = replace(pending(run), answer=given)
    run.status, run.reply, run.by_user, run.unread, run.notice_at = "queued", reply, True, False, None
    transcripts.add(session, run, run.request, now)


def withdraw(session: Session, run_id: str, now: datetime) -> None:
    """The agent went on without waiting for its answer."""
    run = run_row(session, run_id)
    expire(session, run, now)
    run.status, run.unread, run.notice_at = "running", False, None


def deny_unasked(session: Session, run_id: str, request: Request, now: datetime) -> None:
    _go_unanswered(session, run_row(session, run_id), replace(request, answer="denied"), now)


def expire(session: Session, run: RunRow, now: datetime) -> None:
    if run.request and not run.request.answer:
        _go_unanswered(session, run, replace(run.request, answer="expired"), now)
    run.request = None


def _go_unanswered(session: Session, run: RunRow, request: Request, now: datetime) -> None:
    transcripts.add(session, run, request, now)
    if request.grant and request.grant not in run.ungranted and len(run.ungranted) < MOST_UNGRANTED:
        run.ungranted = [*run.ungranted, request.grant]
