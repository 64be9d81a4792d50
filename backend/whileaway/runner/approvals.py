"""Answers the agent's requests: by its access and grants, else by the user."""

import asyncio
from pathlib import Path

from whileaway.agents.access import decide
from whileaway.ledger import history, requests
from whileaway.model.definition import LINE_LENGTH
from whileaway.model.transcript import Note, Request
from whileaway.runner.context import Context
from whileaway.store.database import insist
from whileaway.store.tables import RunRow


class Approvals:
    def __init__(self, context: Context, workspace: Path) -> None:
        self.denials = 0
        self._context = context
        self._workspace = workspace
        # The user answered after the agent had stopped, so the resumed agent asks for it again.
        self._answered = context.run.request

    async def permit(self, request: Request) -> bool:
        if request.grant and len(request.grant) > LINE_LENGTH:
            request.grant = None
        allowed = await self._allows(request)
        self.denials += not allowed
        return allowed

    async def ask(self, request: Request) -> RunRow:
        """Returns once the user has answered and it is the run's turn again."""
        context = self._context
        await insist(context.transcript.flush)
        context.limits.wait_from(now := context.now())
        await context.transact(requests.wait, context.run.id, request, now)
        answered = await context.answers.get()
        context.limits.wait_from(None)
        return answered

    async def end_turn(self) -> None:
        context = self._context
        if context.limits.waiting_since:
            context.limits.wait_from(None)
            await context.transact(requests.withdraw, context.run.id, context.now())
            context.answers = asyncio.Queue()

    async def _allows(self, request: Request) -> bool:
        context, access = self._context, self._context.definition.access
        grants = await context.transact(history.grants, context.run.id)
        verdict = await asyncio.to_thread(decide, request, access, grants, self._workspace)
        if verdict == "deny":
            context.transcript.add(Note(text=f"Refused, as this run is {access}: {request.title}"))
        if verdict != "ask":
            return verdict == "allow"
        if self._answered and _subject(self._answered) == _subject(request):
            answered, self._answered = self._answered, None
            return _approves(answered)
        if context.definition.on_request == "deny":
            await insist(context.transcript.flush)
            await context.transact(requests.deny_unasked, context.run.id, request, context.now())
            return False
        return _approves((await self.ask(request)).request)


def _approves(request: Request | None) -> bool:
    return request is not None and request.answer in ("approved", "always")


def _subject(request: Request) -> tuple[object, ...]:
    return request.kind, request.paths, request.command or (request.title, request.detail)
