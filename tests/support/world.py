"""The scheduler and the ledger on a real database, with a clock that the test moves and no agents."""

import asyncio
from datetime import datetime, timedelta

import msgspec

from whileaway.ledger import automations, claims, endings, history
from whileaway.model.clock import Clock
from whileaway.model.definition import Definition
from whileaway.model.outcome import Outcome
from whileaway.scheduler.wakefulness import LOOK_EVERY
from whileaway.service import automations as service
from whileaway.service.parts import Parts

DONE = Outcome("succeeded", summary="Done.")


class ScriptedClock(Clock):
    def __init__(self, start, zone):
        self.wall, self.elapsed, self.zone_name = datetime.fromisoformat(start), 0.0, zone

    def now(self):
        return self.wall

    def monotonic(self):
        return self.elapsed

    def zone(self):
        return self.zone_name


class World:
    def __init__(self, home, start="2027-01-04T08:00:00Z", zone="UTC"):
        self.home, self.clock = home, ScriptedClock(start, zone)
        self.do = (runner := asyncio.Runner()).run
        self._runner, self.parts, self._alarm = runner, None, None
        self.start()

    def start(self):
        async def opened():
            parts = Parts(self.home, self.clock)
            await parts.database.open()
            return parts

        self.parts = self.do(opened())
        self.transact(endings.recover, self.clock.wall)
        self.tick()

    def stop(self):
        self.do(self.parts.database.close())

    def close(self):
        self.stop()
        self._runner.close()

    def transact(self, work, *arguments):
        return self.do(self.parts.transact(work, *arguments))

    def tick(self):
        self._alarm = self.do(self.parts.scheduler.tick())

    def stay_awake(self, after_tick=lambda: None, **span):
        """Time passes with the app running: it ticks at each alarm, and often while it settles."""
        end = self.clock.wall + timedelta(**span)
        while self.clock.wall < end:
            wake = self.parts.scheduler.wakefulness
            stop = min(
                self._alarm or end, end if wake.settled else self.clock.wall + timedelta(seconds=LOOK_EVERY)
            )
            self._pass(min(stop, end) - self.clock.wall)
            self.tick()
            after_tick()

    def sleep(self, **span):
        """The wall clock moves and timers do not: sleep, or with a negative span a clock that is set back."""
        self.clock.wall += timedelta(**span)
        self.tick()

    def restart(self, **closed_for):
        self.stop()
        self.clock.wall += timedelta(**closed_for)
        self.start()

    def add(self, cron=None, name="Job", **others):
        triggers = [{"type": "cron", "cron": cron}] if cron else []
        plain = {"name": name, "steps": [{"run": "true"}], "triggers": triggers} | others
        row = self.transact(
            automations.create, msgspec.convert(plain, Definition), self.parts.scheduler.present()
        )
        self.tick()
        return row.id

    def act(self, action, *arguments):
        result = self.do(action(self.parts, *arguments))
        self.tick()
        return result

    def edit(self, automation_id, **changes):
        plain = msgspec.to_builtins(self.transact(automations.find, automation_id).definition)
        return self.act(service.update, automation_id, msgspec.convert(plain | changes, Definition))

    def claim(self):
        claimed = self.transact(claims.claim, self.parts.settings.current(), self.clock.wall, ())
        return [claim.run.id for claim in claimed]

    def settle(self, run_id, outcome=DONE):
        self.transact(endings.settle, run_id, outcome, self.clock.wall)
        self.tick()

    def work(self, outcome=DONE):
        """Every run whose turn comes ends at once."""
        while claimed := self.claim():
            for run_id in claimed:
                self.settle(run_id, outcome)

    def runs(self, automation_id=None):
        return self.transact(history.page, automation_id, "newest", False, 100_000, 0)

    def rows(self, automation_id=None):
        return [
            (run.reason or run.status, f"{run.due_at:%d %H:%M}", run.count)
            for run in self.runs(automation_id)
        ]

    def _pass(self, span):
        # The app looks at its clock every two seconds. Only the last look before an alarm is played.
        wake, look = self.parts.scheduler.wakefulness, timedelta(seconds=LOOK_EVERY)
        self.clock.wall += span
        self.clock.elapsed += span.total_seconds()
        if span > look:
            wake.now, wake.monotonic = self.clock.wall - look, self.clock.elapsed - LOOK_EVERY
