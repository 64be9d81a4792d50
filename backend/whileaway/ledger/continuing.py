"""Lets a run go on in its own chat and workspace."""

from datetime import datetime

from sqlalchemy.orm import Session

from whileaway.ledger import transcripts
from whileaway.ledger.history import run_row
from whileaway.model.runs import RESULTS
from whileaway.model.transcript import Note
from whileaway.store.tables import RunRow


def reopen(session: Session, run: RunRow, now: datetime, *, by_user: bool, reply: str | None = None) -> None:
    if run.error:  # the row is about to forget it
        transcripts.add(session, run, Note(text=run.error), now)
    if run.status in RESULTS:
        run.so_far = None  # the reply's outcome takes its place
    run.status, run.by_user = "queued", by_user
    run.reply = "\n\n".join(filter(None, [run.reply, reply])) or None
    run.reason = run.error = run.finished_at = run.notice_at = run.request = None
    run.unread = run.continues_itself = run.nothing_to_report = False
    run.repeats = 0


def after_sleep(session: Session, run_id: str, error: str, now: datetime) -> None:
    run = run_row(session, run_id)
    if run.status == "running":
        run.error = f"The computer slept while the agent was at work. {error}"
        reopen(session, run, now, by_user=run.cause != "schedule")
        run.has_continued = True
