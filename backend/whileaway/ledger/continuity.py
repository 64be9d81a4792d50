"""What a run may know of the earlier ones in its folder."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session, joinedload

from whileaway.ledger.history import among
from whileaway.model.runs import RESULTS
from whileaway.store.tables import ChatRow, RunRow

REMEMBERED = 5


@dataclass(frozen=True)
class Earlier:
    results: list[RunRow]  # newest first, like the proposals
    proposals: list[RunRow]  # their changes are unreviewed, in a pull request, or discarded
    last_chat: RunRow | None  # the newest that spoke to an agent


def before(session: Session, run: RunRow) -> Earlier:
    def newest(count: int, *conditions: ColumnElement[bool]) -> list[RunRow]:
        own = select(RunRow).where(
            RunRow.automation_id == run.automation_id,
            RunRow.folder == run.folder,
            RunRow.number != run.number,
        )
        query = own.where(*conditions).order_by(RunRow.number.desc()).limit(count)
        return list(session.scalars(query.options(joinedload(RunRow.chat))))

    proposals = [
        proposal
        for review in ("unreviewed", "pushed", "discarded")
        for proposal in newest(
            REMEMBERED,
            RunRow.review == review,
            RunRow.changes_files.is_(True),
            RunRow.finished_at.is_not(None),
        )
    ]
    spoke = RunRow.chat.has(ChatRow.session_id.is_not(None))
    reuses = run.definition and run.definition.reuse_chat
    last_chat = next(iter(newest(1, spoke, RunRow.cause != "fix")), None) if reuses else None
    return Earlier(newest(REMEMBERED, among(RESULTS), RunRow.cause != "fix"), proposals, last_chat)
