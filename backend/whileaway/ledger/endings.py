"""Ends runs."""

from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from whileaway.ledger import attention, holds, requests, reviews, skips
from whileaway.model.changes import Assessment
from whileaway.model.outcome import Outcome, failure
from whileaway.model.runs import LIVE, RESULTS
from whileaway.store.tables import AutomationRow, RunRow

LONGEST_WAIT = timedelta(days=7)
INTERRUPTED = failure(
    "interrupted",
    "Whileaway stopped while this run was at work. What it had done is kept: continue it, or run again.",
)
UNANSWERED = failure(
    "unanswered", "It waited for you, and got no answer. Grant what it asked for, or continue it."
)
USED_UP = Outcome("skipped", "ended", "The automation has had its number of results. Raise it to go on.")


def settle(
    session: Session, run_id: str, outcome: Outcome, now: datetime, assessment: Assessment | None = None
) -> None:
    """The first ending holds; settling again does nothing."""
    run = session.scalar(select(RunRow).where(RunRow.id == run_id))
    if not run or run.status not in LIVE:
        return
    requests.expire(session, run, now)
    run.stalled = False
    if outcome.reason == "user":
        run.reply = None  # what the user cancelled must not be sent again
    if outcome.status == "skipped":
        _skip(session, run, outcome, now)
        return
    run.status, run.reason, run.error = outcome.status, outcome.reason, outcome.error
    run.summary, run.nothing_to_report, run.finished_at = outcome.summary, outcome.nothing_to_report, now
    if assessment:
        reviews.note(run, assessment)
    attention.ended(session, run, now)
    holds.learn_from(session, run, outcome, now)
    if outcome.status in RESULTS:
        _count_result(session, run, now)


def drop_queued(
    session: Session, automation: AutomationRow, outcome: Outcome, now: datetime, keep_firing: str = ""
) -> None:
    """Ends the runs that would start, or go on, by themselves."""
    queued = select(RunRow).where(
        RunRow.automation_id == automation.id,
        RunRow.status == "queued",
        RunRow.by_user.is_(False),
        RunRow.firing != keep_firing,
    )
    for run in session.scalars(queued).all():
        begun = Outcome("cancelled", outcome.reason, outcome.error)
        settle(session, run.id, begun if run.started_at else outcome, now)


def recover(session: Session, now: datetime) -> None:
    """At start-up nothing is at work, whatever the last process left written."""
    for run_id in session.scalars(select(RunRow.id).where(RunRow.status == "running")).all():
        settle(session, run_id, INTERRUPTED, now)


def end_long_waits(session: Session, now: datetime) -> None:
    for run in session.scalars(select(RunRow).where(RunRow.status == "needs_input")).all():
        if requests.has_waited(run, LONGEST_WAIT, now):
            settle(session, run.id, UNANSWERED, now)


def _skip(session: Session, run: RunRow, outcome: Outcome, now: datetime) -> None:
    assert outcome.reason
    assert outcome.error
    if chat := run.chat:
        run.chat = None
        session.delete(chat)
    if skips.record(session, run, outcome.reason, outcome.error, now):
        attention.ended(session, run, now)


def _count_result(session: Session, run: RunRow, now: datetime) -> None:
    if run.counted or run.cause == "fix":
        return
    automation = run.automation
    automation.results, run.counted = automation.results + 1, True
    if automation.is_used_up:
        automation.next_due_at = None
        drop_queued(session, automation, USED_UP, now, keep_firing=run.firing)
