"""What the parts of one run share."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from whileaway.agents.registry import Agents
from whileaway.ledger.claims import Claim
from whileaway.model.clock import Clock
from whileaway.model.definition import Definition
from whileaway.runner.transcript import Transcript
from whileaway.store.database import Database
from whileaway.store.tables import RunRow


@dataclass(frozen=True)
class Surroundings:
    database: Database
    agents: Agents
    clock: Clock
    workspaces: Path


class Context:
    def __init__(self, around: Surroundings, claim: Claim) -> None:
        self.around = around
        self.claim = claim
        self.run: RunRow = claim.run
        self.definition: Definition = claim.definition
        self.transact = around.database.transact
        self.now = around.clock.now
        self.transcript = Transcript(around.database, around.clock, claim.chat.id)
        self.answers: asyncio.Queue[RunRow] = asyncio.Queue()  # the run, claimed again after each answer
        self.waiting = False
