"""What the user does to runs."""

from sqlalchemy.orm import Session

from whileaway.ledger import admission, attention, automations, history, inbox, transcripts
from whileaway.model.errors import Conflict
from whileaway.model.outcome import Outcome
from whileaway.model.runs import LIVE, Notice, Run, RunOrder
from whileaway.model.transcript import Entry
from whileaway.service.agents import access_problem
from whileaway.service.parts import Parts

CANCELLED = Outcome("cancelled", "user", "You cancelled this run. What it had done is kept in its workspace.")


async def start(parts: Parts, automation_id: str, only_folder: str | None = None) -> list[Run]:
    definition = (await parts.transact(automations.find, automation_id)).definition
    if problem := await access_problem(parts, definition):
        raise Conflict(problem)

    def admit(session: Session) -> list[Run]:
        automation = automations.find(session, automation_id)
        folders = [only_folder] if only_folder else automation.definition.run_folders
        runs = admission.admit_manual(session, automation, folders, parts.clock.now())
        return [history.one(session, run.id) for run in reversed(runs)]

    return await parts.transact(admit)


async def listed(
    parts: Parts, automation_id: str | None, order: RunOrder, descending: bool, limit: int, offset: int
) -> list[Run]:
    return await parts.transact(history.page, automation_id, order, descending, limit, offset)


async def one(parts: Parts, run_id: str) -> Run:
    return await parts.transact(history.one, run_id)


async def entries(parts: Parts, chat_id: str, after: int) -> list[Entry]:
    return await parts.transact(transcripts.read, chat_id, after)


async def cancel(parts: Parts, run_id: str) -> Run:
    run = await one(parts, run_id)
    if run.continues_itself:
        return await parts.transact(
            history.change, run.id, lambda _, row: setattr(row, "continues_itself", False)
        )
    if run.status not in LIVE:
        raise Conflict(f"This run has already ended: its status is {run.status}.")
    await parts.runner.stop(run.id, CANCELLED)
    return await one(parts, run.id)


async def mark_read(parts: Parts, run_id: str, unread: bool = False) -> Run:
    return await parts.transact(history.change, run_id, lambda _, run: setattr(run, "unread", unread))


async def in_inbox(parts: Parts) -> list[Run]:
    return await parts.transact(inbox.items)


async def mark_all_read(parts: Parts) -> None:
    await parts.transact(inbox.mark_all_read)


async def take_notices(parts: Parts) -> list[Notice]:
    return await parts.transact(attention.take_notices, parts.clock.now())
