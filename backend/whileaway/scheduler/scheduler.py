"""Wakes the ledger at each due time. The database holds the due times; APScheduler is only the alarm."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from whileaway.ledger import schedules
from whileaway.ledger.present import Present
from whileaway.model.clock import Clock
from whileaway.scheduler.wakefulness import LOOK_EVERY, Wakefulness
from whileaway.store.broadcast import Broadcast
from whileaway.store.database import Database
from whileaway.store.settings_file import SettingsFile

log = logging.getLogger(__name__)


class Scheduler:
    def __init__(
        self, database: Database, settings: SettingsFile, clock: Clock, broadcast: Broadcast
    ) -> None:
        self.wakefulness = Wakefulness(clock)
        self._database = database
        self._settings = settings
        self._wanted = broadcast.flag("automations", "settings", "status")
        self._owed = False

    def present(self) -> Present:
        wake = self.wakefulness
        wake.look()
        return Present(wake.now, wake.zone, wake.awake_since, self._settings.current().running)

    async def tick(self, *, force_catch_up: bool = False) -> datetime | None:
        """Account for what is due, and return when to look again."""
        present = self.present()
        catch_up = force_catch_up or self.wakefulness.settled
        upcoming, self._owed = await self._database.transact(
            schedules.advance_all, present, catch_up=catch_up
        )
        return upcoming

    async def serve(self) -> None:
        # By default APScheduler silently drops an alarm that a nap or a stall makes late.
        alarm = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})
        alarm.start()
        try:
            while True:
                await self._until_wanted()
                try:
                    if upcoming := await self.tick():
                        alarm.add_job(
                            self._ring, "date", run_date=upcoming, id="alarm", replace_existing=True
                        )
                except Exception:
                    log.exception("Cannot account for due times; trying again")
                    self._owed = True
                    self.wakefulness.awake_since = self.wakefulness.now  # what is due meanwhile is missed
        finally:
            alarm.shutdown(wait=False)

    async def _ring(self) -> None:
        self._wanted.set()

    async def _until_wanted(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK_EVERY):
                    await self._wanted.wait()
            self._settings.current()  # notices an edit by hand
            if self.wakefulness.take_disturbance() or self._wanted.is_set() or self._owed:
                self._wanted.clear()
                return
