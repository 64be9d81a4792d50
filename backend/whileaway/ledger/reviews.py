"""What became of a run's changes."""

from sqlalchemy.orm import Session

from whileaway.ledger.history import run_row
from whileaway.model.changes import Assessment, PutAway, Review
from whileaway.store.tables import RunRow


def note(run: RunRow, assessment: Assessment) -> None:
    """Changes made after a review are unreviewed again."""
    if assessment.digest != run.digest:
        run.review, run.left_behind = "unreviewed" if assessment.digest else None, assessment.beside
    run.change_size, run.digest = assessment.size, assessment.digest


def assessed(session: Session, run_id: str, assessment: Assessment, review: Review | None = None) -> RunRow:
    run = run_row(session, run_id)
    note(run, assessment)
    if review == "unreviewed":
        run.left_behind = assessment.beside
    return record(session, run_id, review) if review else run


def record(session: Session, run_id: str, review: Review) -> RunRow:
    run = run_row(session, run_id)
    if review != "unreviewed":
        run.opened = run.continues_itself = False
    if review == "discarded":
        if run.left_behind and run.review in ("applied", "pushed"):  # only the rest is discarded
            review = run.review
        run.left_behind = []
    if run.review:
        run.review = review
        run.unread &= review in ("unreviewed", "merged")
    return run


def hand_to_user(session: Session, run_id: str) -> None:
    run = run_row(session, run_id)
    run.opened = True
    if run.setup == "fresh":
        run.setup = "due"


def put_away(session: Session, run_id: str, result: PutAway) -> None:
    run = run_row(session, run_id)
    run.kept_because = result.reason
    if result.state != "kept":
        run.worktree, run.opened = result.state, False
