"""The running backend, as each action sees it."""

import asyncio
from pathlib import Path

from whileaway.agents.registry import Agents
from whileaway.keep_awake import KeepAwake
from whileaway.model.clock import Clock
from whileaway.model.events import Changed
from whileaway.model.paths import workspaces_folder
from whileaway.retention import Retention
from whileaway.runner.context import Surroundings
from whileaway.runner.runner import Runner
from whileaway.scheduler.scheduler import Scheduler
from whileaway.store.broadcast import Broadcast
from whileaway.store.database import Database
from whileaway.store.settings_file import SettingsFile
from whileaway.tidying import Tidier


class Parts:
    def __init__(self, home: Path, clock: Clock) -> None:
        self.home = home
        self.clock = clock
        self.quitting = asyncio.Event()
        self.broadcast = Broadcast()
        self.settings = SettingsFile(home / "config.toml", self.broadcast)
        self.database = Database(home / "whileaway.db", self.broadcast)
        self.transact = self.database.transact
        self.agents = Agents(home, self.settings.current, self._agents_changed)
        self.scheduler = Scheduler(self.database, self.settings, clock, self.broadcast)
        self.keep_awake = KeepAwake(self.database, self.settings, self.broadcast)
        self.tidier = Tidier(self.database, self.broadcast)
        workspaces = workspaces_folder(home)
        self.retention = Retention(self.database, self.tidier, self.settings, clock, workspaces)
        around = Surroundings(
            database=self.database,
            agents=self.agents,
            tidier=self.tidier,
            clock=clock,
            settings=self.settings.current,
            awake_since=lambda: self.scheduler.present().awake_since,
            workspaces=workspaces,
        )
        self.runner = Runner(around, self.broadcast)

    def _agents_changed(self) -> None:
        self.broadcast.publish(Changed("agents"))
        self.broadcast.publish(Changed("automations"))  # their cards say what needs setup
