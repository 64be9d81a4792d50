"""How each system shows a notification."""

import asyncio
import html
import subprocess
from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from whileaway_shell.desktop.menu import APP_ICON, Call

if TYPE_CHECKING:
    from dbus_fast.aio import MessageBus
    from desktop_notifier import DesktopNotifier

SERVICE = "org.freedesktop.Notifications"
PATIENCE_SECONDS = 20
# The text goes in as arguments, so none of it is read as AppleScript.
APPLESCRIPT = "on run argv\ndisplay notification (item 2 of argv) with title (item 1 of argv)\nend run"


class LibraryNotifier:
    """Windows, and the base for Linux."""

    def __init__(self, act: Callable[[Call], None]) -> None:
        self._act = act

    async def is_ready(self) -> bool:
        return True

    async def send(self, key: str, title: str, body: str, click: Call) -> None:
        from desktop_notifier import Button, Capability, Notification

        clicked = partial(self._act, click)
        async with asyncio.timeout(PATIENCE_SECONDS):
            if key in await self._library.get_current_notifications():
                await self._library.clear(key)
            takes_clicks = Capability.ON_CLICKED in await self._library.get_capabilities()  # Xfce's does not
            buttons = () if takes_clicks else (Button("Open", clicked),)
            notification = Notification(title, body, buttons=buttons, on_clicked=clicked, identifier=key)
            await self._library.send_notification(notification)

    @cached_property
    def _library(self) -> "DesktopNotifier":
        from desktop_notifier import DesktopNotifier, Icon

        return DesktopNotifier("Whileaway", Icon(path=APP_ICON))


class LinuxNotifier(LibraryNotifier):
    def __init__(self, act: Callable[[Call], None], bus: "MessageBus") -> None:
        super().__init__(act)
        self._bus = bus
        self._reads_markup = True

    async def is_ready(self) -> bool:
        from dbus_fast import DBusError

        from whileaway_shell.desktop.bus import call

        if not self._bus.connected:
            return False
        try:
            [features] = await call(self._bus, SERVICE, "/org/freedesktop/Notifications", "GetCapabilities")
        except (DBusError, TimeoutError):
            return False
        self._reads_markup = "body-markup" in features
        return True

    async def send(self, key: str, title: str, body: str, click: Call) -> None:
        await super().send(key, title, html.escape(body, quote=False) if self._reads_markup else body, click)


class ScriptNotifier:
    """macOS lets only a signed bundle notify by itself. A script's notification takes no click."""

    async def is_ready(self) -> bool:
        return True

    async def send(self, key: str, title: str, body: str, click: Call) -> None:
        command = ["osascript", "-e", APPLESCRIPT, "--", title, body]
        await asyncio.to_thread(
            subprocess.run, command, stdin=subprocess.DEVNULL, timeout=PATIENCE_SECONDS, check=True
        )
