"""Keeps the computer awake while the settings and the ledger call for it."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

from whileaway.inhibitor import no_sleep
from whileaway.ledger import glance
from whileaway.model.errors import Unavailable
from whileaway.model.events import Changed
from whileaway.model.views import KeepAwakeState
from whileaway.store.broadcast import Broadcast
from whileaway.store.database import Database
from whileaway.store.settings_file import SettingsFile

log = logging.getLogger(__name__)

LOOK_AGAIN = 30.0  # at the power supply, or after a refusal


class KeepAwake:
    def __init__(self, database: Database, settings: SettingsFile, broadcast: Broadcast) -> None:
        self.state = KeepAwakeState(wanted=False, held=False, problem=None)
        self._database = database
        self._settings = settings
        self._broadcast = broadcast
        self._thread = ThreadPoolExecutor(1, "keep awake")
        self._hold = ExitStack()

    async def serve(self) -> None:
        changed = self._broadcast.flag("runs", "automations", "settings")
        try:
            while True:
                settings = self._settings.current()
                minds_power = settings.keep_awake == "scheduled" and settings.keep_awake_on_mains_only
                with suppress(TimeoutError):
                    async with asyncio.timeout(LOOK_AGAIN if minds_power or self.state.problem else None):
                        await changed.wait()
                changed.clear()
                with suppress(Unavailable):  # the database reports its own faults
                    await self.adjust()
        finally:
            self._thread.submit(self._release)
            self._thread.shutdown(wait=False)

    async def adjust(self) -> None:
        wanted = await self._is_wanted()
        state = KeepAwakeState(wanted=wanted, held=wanted, problem=None)
        loop = asyncio.get_running_loop()
        if wanted and not self.state.held:
            state.problem = await loop.run_in_executor(self._thread, self._take)
            state.held = not state.problem
        elif self.state.held and not wanted:
            await loop.run_in_executor(self._thread, self._release)
        if state != self.state:
            self.state = state
            self._broadcast.publish(Changed("status"))

    async def _is_wanted(self) -> bool:
        settings = self._settings.current()
        if settings.keep_awake == "off":
            return False
        if await self._database.transact(glance.any_at_work):
            return True
        if settings.keep_awake != "scheduled" or not settings.running:
            return False
        if not await self._database.transact(glance.next_run):
            return False
        return not (settings.keep_awake_on_mains_only and await asyncio.to_thread(_on_battery))

    def _take(self) -> str | None:
        try:
            self._hold.enter_context(no_sleep())
        except Unavailable as error:
            return str(error)
        except Exception as error:
            log.exception("Cannot keep the computer awake")
            return f"Cannot keep the computer awake: {error}"
        return None

    def _release(self) -> None:
        try:
            self._hold.close()
        except Exception:  # the service has gone, and the hold with it
            log.warning("Cannot hand back the hold on sleep", exc_info=True)


def _on_battery() -> bool:
    import psutil

    with suppress(OSError):  # no power supply is listed
        battery = psutil.sensors_battery()
        return battery is not None and battery.power_plugged is False
    return False
