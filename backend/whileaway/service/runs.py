"""What the user does to runs."""

from msgspec.structs import replace
from sqlalchemy.orm import Session

from whileaway.ledger import admission, attention, automations, history, progress, transcripts
from whileaway.model.definition_checks import tidied
from whileaway.model.errors import Conflict, Invalid
from whileaway.model.outcome import Outcome
from whileaway.model.runs import LIVE, Approval, Denial, Notice, Reply, Run, RunOrder
from whileaway.model.transcript import Entry, Request
from whileaway.service.parts import Parts
from whileaway.store.tables import RunRow

CANCELLED = Outcome("cancelled", "user", "You cancelled this run. What it had done is kept in its workspace.")


async def start(parts: Parts, automation_id: str, only_folder: str | None = None) -> list[Run]:
    definition = (await parts.transact(automations.find, automation_id)).definition
    if definition.uses_agent and (
        problem := await parts.agents.access_problem(definition.agent, definition.access)
    ):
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
    if run.status not in LIVE:
        raise Conflict(f"This run has already ended: its status is {run.status}.")
    await parts.runner.stop(run.id, CANCELLED)
    return await one(parts, run.id)


async def approve(parts: Parts, run_id: str, approval: Approval) -> Run:
    def store(session: Session) -> Run:
        run = history.run_row(session, run_id)
        request = _pending_approval(run, approval.request_id)
        if approval.always:
            _add_grant(run, (approval.grant or "").strip() or request.grant)
        progress.answer(session, run, "always" if approval.always else "approved", parts.clock.now())
        return history.one(session, run.id)

    return await parts.transact(store)


async def deny(parts: Parts, run_id: str, denial: Denial) -> Run:
    def store(session: Session) -> Run:
        run = history.run_row(session, run_id)
        _pending_approval(run, denial.request_id)
        progress.answer(session, run, "denied", parts.clock.now())
        return history.one(session, run.id)

    return await parts.transact(store)


async def reply(parts: Parts, run_id: str, message: Reply) -> Run:
    if not message.text.strip():
        raise Invalid("The reply is empty.", "text")

    def store(session: Session) -> Run:
        run = history.run_row(session, run_id)
        if progress.pending_request(run).kind != "question":
            raise Conflict("This run waits for an approval. Approve or deny it.")
        progress.answer(session, run, "replied", parts.clock.now(), message.text)
        return history.one(session, run.id)

    return await parts.transact(store)


async def mark_read(parts: Parts, run_id: str) -> Run:
    def store(session: Session) -> Run:
        run = history.run_row(session, run_id)
        run.unread = False
        return history.one(session, run.id)

    return await parts.transact(store)


async def take_notices(parts: Parts) -> list[Notice]:
    return await parts.transact(attention.take_notices, parts.clock.now())


def _pending_approval(run: RunRow, seen_id: str | None) -> Request:
    request = progress.pending_request(run)
    if request.kind == "question":
        raise Conflict("This run asked a question. Reply to it, or cancel the run.")
    if seen_id not in (None, request.id):
        raise Conflict("That request was already answered, and the run now asks for something else.")
    return request


def _add_grant(run: RunRow, grant: str | None) -> None:
    if not grant:
        raise Invalid("This request cannot be granted for good. Approve it once.", "grant")
    definition = run.automation.definition
    run.automation.definition = tidied(replace(definition, grants=[*definition.grants, grant]))
