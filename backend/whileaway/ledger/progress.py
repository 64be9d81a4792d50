"""Every change to a run after its claim."""

from datetime import datetime

from msgspec.structs import replace
from sqlalchemy import select
from sqlalchemy.orm import Session

from whileaway.ledger import attention, skips, transcripts
from whileaway.ledger.history import run_row
from whileaway.model.errors import Conflict
from whileaway.model.outcome import Outcome, failure
from whileaway.model.runs import LIVE, RESULTS
from whileaway.model.transcript import Answer, Request
from whileaway.store.tables import AutomationRow, RunRow

INTERRUPTED = failure(
    "interrupted", "Whileaway stopped while this run was at work. What it had done is kept in its workspace."
)


def place(
    session: Session,
    run_id: str,
    workspace: str | None,
    worktree: str | None = None,
    branch: str | None = None,
    base_commit: str | None = None,
) -> None:
    run = run_row(session, run_id)
    run.workspace, run.worktree, run.branch, run.base_commit = workspace, worktree, branch, base_commit


def begin_step(session: Session, run_id: str, step: int, so_far: Outcome | None) -> None:
    run = run_row(session, run_id)
    run.step, run.so_far = step, so_far


def remember_session(session: Session, run_id: str, session_id: str) -> None:
    if chat := run_row(session, run_id).chat:
        chat.session_id = session_id


def wait(session: Session, run_id: str, request: Request, now: datetime) -> None:
    run = run_row(session, run_id)
    run.status, run.request, run.reply = "needs_input", request, None
    attention.needs_input(run, now)
    transcripts.add(session, run, request, now)


def pending_request(run: RunRow) -> Request:
    if run.status != "needs_input" or not run.request:
        raise Conflict(f"This run is not waiting for an answer: its status is {run.status}.")
    return run.request


def answer(session: Session, run: RunRow, given: Answer, now: datetime, reply: str | None = None) -> None:
    """The run queues for its turn again, so the answer outlives a crash."""
    run.request = replace(pending_request(run), answer=given)
    run.status, run.reply, run.unread, run.notice_at = "queued", reply, False, None
    transcripts.add(session, run, run.request, now)
    if reply and run.chat:
        run.chat.user_wrote = True


def withdraw(session: Session, run_id: str, now: datetime) -> None:
    """The agent went on without waiting for its answer."""
    run = run_row(session, run_id)
    _expire_request(session, run, now)
    run.status, run.unread, run.notice_at = "running", False, None


def settle(session: Session, run_id: str, outcome: Outcome, now: datetime) -> None:
    """The first ending holds; settling again does nothing."""
    run = session.scalar(select(RunRow).where(RunRow.id == run_id))
    if not run or run.status not in LIVE:
        return
    _expire_request(session, run, now)
    if outcome.status == "skipped" and outcome.reason and outcome.error:
        if chat := run.chat:
            run.chat = None
            session.delete(chat)
        if skips.record(session, run, outcome.reason, outcome.error, now):
            attention.ended(session, run, now)
        return
    run.status, run.reason, run.error, run.summary = (
        outcome.status,
        outcome.reason,
        outcome.error,
        outcome.summary,
    )
    run.nothing_to_report, run.finished_at = outcome.nothing_to_report, now
    attention.ended(session, run, now)
    if outcome.status in RESULTS:
        _count_result(session, run, now)


def drop_queued(
    session: Session, automation: AutomationRow, outcome: Outcome, now: datetime, keep_firing: str = ""
) -> None:
    """Ends the scheduled runs that have not begun."""
    queued = select(RunRow.id).where(
        RunRow.automation_id == automation.id,
        RunRow.status == "queued",
        RunRow.cause == "schedule",
        RunRow.started_at.is_(None),
        RunRow.firing != keep_firing,
    )
    for run_id in session.scalars(queued).all():
        settle(session, run_id, outcome, now)


def recover(session: Session, now: datetime) -> None:
    """At start-up nothing is at work, whatever the last process left written."""
    for run_id in session.scalars(select(RunRow.id).where(RunRow.status == "running")).all():
        settle(session, run_id, INTERRUPTED, now)


def _count_result(session: Session, run: RunRow, now: datetime) -> None:
    automation = run.automation
    automation.results += 1
    if automation.is_used_up:
        automation.next_due_at = None
        ended = Outcome(
            "skipped", "ended", "The automation has had its number of results. Raise it to go on."
        )
        drop_queued(session, automation, ended, now, keep_firing=run.firing)


def _expire_request(session: Session, run: RunRow, now: datetime) -> None:
    if run.request and not run.request.answer:
        transcripts.add(session, run, replace(run.request, answer="expired"), now)
    run.request = run.reply = None
