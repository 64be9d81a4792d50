"""Answers the agent's requests: by its access and grants, else by waiting for the user."""

import asyncio
from pathlib import Path

from whileaway.agents.access import decide
from whileaway.ledger import history, progress
from whileaway.model.transcript import Note, Request
from whileaway.runner.context import Context
from whileaway.store.tables import RunRow


class Approvals:
    def __init__(self, context: Context, workspace: Path) -> None:
        self.denied: list[Request] = []
        self._context = context
        self._workspace = workspace
        # The user answered after the agent had stopped, so the resumed agent asks for it again.
        self._answered = context.run.request

    async def permit(self, request: Request) -> bool:
        allowed = await self._allows(request)
        if not allowed:
            self.denied.append(request)
        return allowed

    async def ask(self, request: Request) -> RunRow:
        """Returns once the user has answered and it is the run's turn again."""
        context = self._context
        await context.transcript.flush()
        context.waiting = True
        await context.transact(progress.wait, context.run.id, request, context.now())
        answered = await context.answers.get()
        context.waiting = False
        return answered

    async def end_turn(self) -> None:
        context = self._context
        if context.waiting:
            await context.transact(progress.withdraw, context.run.id, context.now())
            context.waiting, context.answers = False, asyncio.Queue()

    async def _allows(self, request: Request) -> bool:
        context = self._context
        grants = await context.transact(history.grants, context.run.id)
        verdict = await asyncio.to_thread(decide, request, context.definition.access, grants, self._workspace)
        if verdict == "deny":
            context.transcript.add(
                Note(text=f"Refused, as this run is {context.definition.access}: {request.title}")
            )
        if verdict != "ask":
            return verdict == "allow"
        answered, self._answered = self._answered, None
        if not answered or _subject(answered) != _subject(request):
            answered = (await self.ask(request)).request
        return answered is not None and answered.answer in ("approved", "always")


def _subject(request: Request) -> tuple[object, ...]:
    return (
        (request.kind, request.command) if request.command else (request.kind, request.paths, request.detail)
    )
