"""What the parts of one run share."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from whileaway.agents.registry import Agents
from whileaway.ledger import progress
from whileaway.ledger.claims import Claim
from whileaway.model.clock import Clock
from whileaway.model.definition import Definition
from whileaway.model.errors import NotFound
from whileaway.model.outcome import Outcome
from whileaway.model.settings import Settings
from whileaway.runner.limits import Limits
from whileaway.runner.transcript import Transcript
from whileaway.store.database import Database
from whileaway.store.tables import RunRow
from whileaway.tidying import Tidier


@dataclass(frozen=True)
class Surroundings:
    database: Database
    agents: Agents
    tidier: Tidier
    clock: Clock
    settings: Callable[[], Settings]
    awake_since: Callable[[], datetime]
    workspaces: Path


class Ended(Exception):
    """The run can go no further."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Context:
    def __init__(self, around: Surroundings, claim: Claim) -> None:
        self.around = around
        self.claim = claim
        self.run = claim.run
        self.definition = claim.definition
        self.transact = around.database.insist
        self.now = around.clock.now
        self.claimed_at = self.now()
        self.limits = Limits(
            claim.definition, around.clock, claim.run.tokens, claim.run.cost, claim.chat.tokens
        )
        self.transcript = Transcript(around.database, around.clock, claim.chat.id, self.limits.hear)
        self.answers: asyncio.Queue[RunRow] = asyncio.Queue()  # the run, claimed again after each answer
        self.finished = False  # its outcome is known, so no limit can change that
        self.work_begun = False
        self._recorded = self._figures()

    async def record_progress(self) -> None:
        """The chat's size changes with every word, so it only goes along with the rest."""
        if (figures := self._figures()) != self._recorded:
            tokens, cost, work_begun, _ = figures
            await self.around.database.transact(
                progress.spent, self.run.id, tokens, cost, self.limits.chat_tokens, work_begun
            )
            self._recorded = figures

    def follow(self, definition: Definition) -> None:
        self.definition = self.limits.definition = definition

    async def write_down(self) -> None:
        self.finished = True
        with suppress(NotFound):  # it was skipped or deleted, and its chat with it
            await self.transcript.flush()
            await self.record_progress()

    def _figures(self) -> tuple[int | None, float | None, bool, bool]:
        return self.limits.tokens, self.limits.cost, self.work_begun, self.finished and bool(self.run.agent)
