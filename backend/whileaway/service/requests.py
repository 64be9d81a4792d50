"""How the user answers a run, or has it go on."""

from sqlalchemy.orm import Session

from whileaway.ledger import automations, continuing, history, requests
from whileaway.model.errors import Conflict, Invalid
from whileaway.model.runs import LIVE, Approval, Denial, Reply, Run
from whileaway.model.transcript import Request
from whileaway.service.parts import Parts
from whileaway.store.tables import RunRow


async def approve(parts: Parts, run_id: str, approval: Approval) -> Run:
    def store(session: Session, run: RunRow) -> None:
        chosen = (approval.grant or "").strip()
        if (
            approval.always and run.ungranted and run.status not in LIVE
        ):  # too late for this run, but not the next
            _grant(run, [chosen] if chosen else run.ungranted)
            return
        request = _pending_approval(run, approval.request_id)
        if approval.always:
            if not (grant := chosen or request.grant):
                raise Invalid("This request cannot be granted for good. Approve it once.", "grant")
            _grant(run, [grant])
        requests.answer(session, run, "always" if approval.always else "approved", parts.clock.now())

    return await parts.transact(history.change, run_id, store)


async def deny(parts: Parts, run_id: str, denial: Denial) -> Run:
    def store(session: Session, run: RunRow) -> None:
        _pending_approval(run, denial.request_id)
        requests.answer(session, run, "denied", parts.clock.now())

    return await parts.transact(history.change, run_id, store)


async def reply(parts: Parts, run_id: str, message: Reply) -> Run:
    if not message.text.strip():
        raise Invalid("The reply is empty.", "text")

    def store(session: Session, run: RunRow) -> None:
        if run.status != "needs_input":
            require_chat(session, run)
            continuing.reopen(session, run, parts.clock.now(), by_user=True, reply=message.text)
        elif requests.pending(run).kind == "question":
            requests.answer(session, run, "replied", parts.clock.now(), message.text)
        else:
            raise Conflict("This run waits for an approval. Approve or deny it.")
        if run.chat:
            run.chat.user_wrote = True

    return await parts.transact(history.change, run_id, store)


async def go_on(parts: Parts, run_id: str) -> Run:
    def store(session: Session, run: RunRow) -> None:
        automations.find(session, run.automation_id)
        if run.status not in ("failed", "cancelled") or not run.workspace:
            raise Conflict("Only a run that began, and then failed or was cancelled, can be continued.")
        continuing.reopen(session, run, parts.clock.now(), by_user=True)

    return await parts.transact(history.change, run_id, store)


def require_chat(session: Session, run: RunRow) -> None:
    automations.find(session, run.automation_id)
    if run.status in LIVE:
        raise Conflict("This run is at work. Wait for it to end, or cancel it.")
    if not (run.agent and run.workspace):
        raise Conflict("This run had no chat with an agent, so there is nobody to reply to.")


def _pending_approval(run: RunRow, seen_id: str | None) -> Request:
    request = requests.pending(run)
    if request.kind == "question":
        raise Conflict("This run asked a question. Reply to it, or cancel the run.")
    if seen_id not in (None, request.id):
        raise Conflict("That request was already answered, and the run now asks for something else.")
    return request


def _grant(run: RunRow, grants: list[str]) -> None:
    automations.add_grants(run.automation, grants)
    run.ungranted = [grant for grant in run.ungranted if grant not in grants]
