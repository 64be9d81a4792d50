"""Keeps the tray, the notifications and start at login in step with the backend, as one more client."""

import asyncio
import logging
import os
import sys
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Protocol, TypeVar

from whileaway.model.errors import Refusal
from whileaway.model.events import Changed, Event, Hello
from whileaway.model.runs import Notice
from whileaway.model.settings import Settings
from whileaway.model.views import AppStatus
from whileaway_shell.client import Client, NotRunning
from whileaway_shell.desktop import autostart, notifiers
from whileaway_shell.desktop.menu import Call, Look, look_of, show
from whileaway_shell.desktop.notifications import Notifications, Notifier

log = logging.getLogger(__name__)

PAUSE_SECONDS = 0.25  # a burst of changes is read once
T = TypeVar("T")
Job = Callable[[], Coroutine[None, None, None]]


class Tray(Protocol):
    def show(self, look: Look) -> None: ...


class Desktop:
    """None of it is essential: whatever fails is logged, and the backend goes on."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._tray: Tray | None = None
        self._notifications: Notifications | None = None
        self._starts_at_login: bool | None = None
        self._stale = {job: asyncio.Event() for job in (self._draw, self._notify, self._register)}
        self._closing: Future[None] = Future()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._serve()), name="desktop", daemon=True
        )

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing.set_result(None)
        if self._thread.is_alive():
            self._thread.join(timeout=5)

    def hear(self, event: Event) -> None:
        """From any thread."""
        if isinstance(event, Hello):
            jobs = list(self._stale)
        elif isinstance(event, Changed) and event.topic not in ("chat", "agents"):
            also = {"runs": [self._notify], "settings": [self._register]}
            jobs = [self._draw, *also.get(event.topic, [])]
        else:
            return
        if self._loop:  # until then there is no need: each job starts with a look
            for job in jobs:
                with suppress(RuntimeError):  # the loop has closed
                    self._loop.call_soon_threadsafe(self._stale[job].set)

    def occupy_main_thread(self, ended: Future[None]) -> None:
        """Until `ended`, where the system's tray needs it."""
        if sys.platform != "linux":
            try:
                from whileaway_shell.desktop import native_tray

                self._tray = tray = native_tray.Tray(self._act)
                self.hear(Changed("status"))
                tray.run(ended)
            except Exception:
                log.exception("There is no tray")

    async def _serve(self) -> None:
        self._loop = asyncio.get_running_loop()
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._repeat(job)) for job in self._stale]
            tasks.append(group.create_task(self._join_the_desktop()))
            await asyncio.wrap_future(self._closing)
            for task in tasks:
                task.cancel()

    async def _join_the_desktop(self) -> None:
        if sys.platform == "linux":
            try:
                from whileaway_shell.desktop import bus, dbus_tray

                session = await bus.connect()
                await bus.on_arrival(session, notifiers.SERVICE, self._stale[self._notify].set)
                self._tray = tray = dbus_tray.Tray(self._act)
                self._use(notifiers.LinuxNotifier(self._act, session))
                await tray.serve(session)
            except Exception as error:
                log.warning("There is no tray and there are no notifications. The session bus: %r", error)
        elif sys.platform == "darwin":
            self._use(notifiers.ScriptNotifier())
        else:
            self._use(notifiers.LibraryNotifier(self._act))

    def _use(self, notifier: Notifier) -> None:
        self._notifications = Notifications(notifier)
        self.hear(Hello())

    async def _repeat(self, job: Job) -> None:
        while True:
            self._stale[job].clear()
            try:
                await job()
            except NotRunning:
                pass
            except Exception:
                log.exception("A desktop service failed")
            await asyncio.sleep(PAUSE_SECONDS)
            await self._stale[job].wait()

    async def _draw(self) -> None:
        def read(client: Client) -> Look:
            return look_of(client.get("status", AppStatus), client.get("settings", Settings))

        if self._tray:
            self._tray.show(await self._ask(read))

    async def _notify(self) -> None:
        def take(client: Client) -> list[Notice]:
            return client.call("POST", "notices/take", list[Notice])

        # Notices that nothing can show yet stay with the backend.
        if self._notifications and await self._notifications.can_show():
            await self._notifications.post(await self._ask(take))

    async def _register(self) -> None:
        settings = await self._ask(lambda client: client.get("settings", Settings))
        wanted = settings.start_at_login
        if wanted is None or wanted == self._starts_at_login:
            return
        home = self._home if os.environ.get("WHILEAWAY_HOME") else None
        try:
            await asyncio.to_thread(autostart.set_start_at_login, wanted, home)
            self._starts_at_login = wanted
        except OSError as error:
            await self._complain("Start at login was not changed", str(error))

    async def _ask(self, request: Callable[[Client], T]) -> T:
        """Not in a pool, whose threads hold up the exit: a backend that is closing may never answer."""
        answer: Future[T] = Future()
        answer.set_running_or_notify_cancel()

        def ask() -> None:
            try:
                answer.set_result(request(Client(self._home)))
            except Exception as error:
                answer.set_exception(error)

        threading.Thread(target=ask, name="request", daemon=True).start()
        return await asyncio.wrap_future(answer)

    def _act(self, call: Call) -> None:
        """From any thread."""
        if self._loop:
            asyncio.run_coroutine_threadsafe(self._carry_out(call), self._loop)

    async def _carry_out(self, call: Call) -> None:
        try:
            await self._ask(lambda client: client.send(call.method, call.path, call.body))
        except NotRunning:
            pass
        except Refusal as refusal:
            await self._complain("That did not work", refusal.problem.message)

    async def _complain(self, title: str, cause: str) -> None:
        log.warning("%s: %s", title, cause)
        if self._notifications and await self._notifications.can_show():
            await self._notifications.say("problem", title, cause, show("/settings"))
