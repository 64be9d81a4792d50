"""What a run at work writes down as it goes."""

from sqlalchemy.orm import Session

from whileaway.ledger.history import run_row
from whileaway.model.changes import Checkout, SetupState
from whileaway.model.outcome import Outcome


def in_folder(session: Session, run_id: str, folder: str, commit: str | None, note: str | None) -> None:
    run = run_row(session, run_id)
    run.workspace, run.base_commit, run.note = folder, commit, note


def making_worktree(session: Session, run_id: str, destination: str, branch: str) -> None:
    """Written first, so that a crash leaves nothing that the ledger does not know of."""
    run = run_row(session, run_id)
    run.worktree, run.workspace, run.branch = "making", destination, branch


def made_no_worktree(session: Session, run_id: str) -> None:
    run = run_row(session, run_id)
    run.worktree = run.workspace = run.branch = None


def in_worktree(session: Session, run_id: str, checkout: Checkout, note: str | None = None) -> None:
    run = run_row(session, run_id)
    run.worktree, run.kept_because, run.checkout = "present", None, checkout
    run.workspace, run.branch, run.note = checkout.directory, checkout.branch, note or run.note
    run.base_commit = run.base_commit or checkout.base_commit


def setup_is(session: Session, run_id: str, state: SetupState) -> None:
    run_row(session, run_id).setup = state


def borrows(session: Session, run_id: str, root: str) -> None:
    run_row(session, run_id).borrowed = root


def end_step(session: Session, run_id: str, step: int, so_far: Outcome, material: list[str]) -> None:
    run = run_row(session, run_id)
    run.step, run.so_far, run.material, run.prompted = step + 1, so_far, material, False


def keep_material(session: Session, run_id: str, material: list[str]) -> None:
    run_row(session, run_id).material = material


def prompted(session: Session, run_id: str, is_prompted: bool) -> bool:
    """Returns what it was."""
    run = run_row(session, run_id)
    was, run.prompted = run.prompted, is_prompted
    return was


def delivered(session: Session, run_id: str) -> None:
    run = run_row(session, run_id)
    run.reply, run.material = None, []


def remember_session(session: Session, run_id: str, session_id: str) -> None:
    if chat := run_row(session, run_id).chat:
        chat.session_id = session_id


def spent(
    session: Session, run_id: str, tokens: int | None, cost: float | None, chat_tokens: int, work_begun: bool
) -> None:
    run = run_row(session, run_id)
    run.tokens, run.cost = tokens, cost
    run.work_begun |= work_begun
    if run.chat:
        run.chat.tokens = chat_tokens


def stalled(session: Session, run_id: str, is_stalled: bool) -> None:
    run = run_row(session, run_id)
    run.stalled = is_stalled and run.status == "running"
