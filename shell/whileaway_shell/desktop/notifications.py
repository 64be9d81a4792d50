"""Turns notices into notifications, a few at a time."""

import time
from collections import deque
from collections.abc import Callable
from typing import Protocol

from whileaway.model.runs import Notice
from whileaway_shell.desktop.menu import Call, show
from whileaway_shell.desktop.text import count, one_line

MOST, WITHIN_SECONDS = 3, 20.0
TITLE_LENGTH, BODY_LENGTH = 100, 240


class Notifier(Protocol):
    async def is_ready(self) -> bool:
        """Whether anything is there to show a notification."""

    async def send(self, key: str, title: str, body: str, click: Call) -> None:
        """It takes the place of an earlier one with the same key."""


class Notifications:
    def __init__(self, notifier: Notifier, clock: Callable[[], float] = time.monotonic) -> None:
        self._notifier = notifier
        self._clock = clock
        self._recent: deque[tuple[float, str]] = deque(maxlen=MOST)
        self._folded: dict[str, Notice] = {}

    async def can_show(self) -> bool:
        return await self._notifier.is_ready()

    async def post(self, notices: list[Notice]) -> None:
        now = self._clock()
        while self._recent and now - self._recent[0][0] > WITHIN_SECONDS:
            self._recent.popleft()
            self._folded.clear()
        folded_any = False
        for notice in notices:
            if not any(run_id == notice.run_id for _, run_id in self._recent):
                if len(self._recent) == MOST:
                    self._folded[notice.run_id], folded_any = notice, True
                    continue
                self._recent.append((now, notice.run_id))
            await self.say(notice.run_id, notice.title, notice.body, show(f"/runs/{notice.run_id}"))
        if folded_any:
            titles = ", ".join(dict.fromkeys(notice.title for notice in self._folded.values()))
            await self.say("more", count(len(self._folded), "more run"), titles, show("/"))

    async def say(self, key: str, title: str, body: str, click: Call) -> None:
        await self._notifier.send(key, one_line(title, TITLE_LENGTH), one_line(body, BODY_LENGTH), click)
