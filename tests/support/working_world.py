"""The whole backend in this process, with real agents and git, and a clock that can skip ahead."""

import asyncio
import os
import threading
from datetime import timedelta

import msgspec

from tests.support.app import ENDED, App
from tests.support.waiting import until
from whileaway.app import work
from whileaway.model.clock import Clock
from whileaway.model.definition import Definition
from whileaway.processes.environment import user_environment
from whileaway.service import automations, runs
from whileaway.service.parts import Parts


class SkippingClock(Clock):
    slept = timedelta()

    def now(self):
        return super().now() + self.slept


class WorkingWorld:
    def __init__(self, folder, monkeypatch):
        self.app = App(folder)  # for its files; it is never started
        for name in list(os.environ):
            monkeypatch.delenv(name)
        for name, value in self.app.env.items():
            monkeypatch.setenv(name, value)
        self.clock, self._loop = SkippingClock(), asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        self.do(self._start())

    async def _start(self):
        await user_environment(refresh=True)
        self.parts = Parts(self.app.data, self.clock)
        await self.parts.database.open()
        await self.parts.agents.refresh()
        self._working = asyncio.create_task(work(self.parts))

    async def _stop(self):
        self.parts.quitting.set()
        await self._working
        await self.parts.database.close()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        await asyncio.gather(*others, return_exceptions=True)

    def close(self):
        self.do(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def do(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def act(self, action, *arguments):
        return self.do(action(self.parts, *arguments))

    def sleep(self, **span):
        self.clock.slept += timedelta(**span)

    def add(self, name="Job", **others):
        prompt = {} if "steps" in others else {"prompt": "Do the job."}
        return self.act(automations.create, msgspec.convert({"name": name} | prompt | others, Definition)).id

    def start_run(self, automation_id):
        return self.act(runs.start, automation_id)[0].id

    def run(self, automation_id):
        return self.wait(self.start_run(automation_id), *ENDED, "needs_input")

    def wait(self, run_id, *statuses):
        return until(lambda: (run := self.act(runs.one, run_id)).status in (statuses or ENDED) and run)

    def runs(self, automation_id):
        return self.act(runs.listed, automation_id, "newest", False, 1000, 0)
