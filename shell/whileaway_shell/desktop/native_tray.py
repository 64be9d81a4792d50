"""macOS and Windows: the tray through pystray, which takes the main thread."""

import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any

import pystray
from PIL import Image

from whileaway_shell.desktop.menu import ICON_SIZE, OPEN, STARTING, Call, Icon, Item, Look, pixels


class Tray:
    def __init__(self, act: Callable[[Call], None]) -> None:
        self._act = act
        self._look = STARTING
        self._ready = threading.Event()
        self._drawing = threading.Lock()
        self._icon = pystray.Icon("whileaway", _image(STARTING.icon), "Whileaway")

    def run(self, ended: Future[None]) -> None:
        """Return once `ended` is done."""

        def keep(icon: Any) -> None:
            self._ready.set()
            self._on_main_thread(self._draw)
            wait([ended])
            icon.stop()

        if sys.platform == "darwin":
            from AppKit import NSApplication, NSApplicationActivationPolicyAccessory

            NSApplication.sharedApplication().setActivationPolicy_(NSApplicationActivationPolicyAccessory)
            # pystray's own answer to Ctrl-C ends the process at once. The launcher hears it anyway.
            self._on_main_thread(lambda: signal.signal(signal.SIGINT, lambda *_: None))
        self._icon.run(keep)

    def show(self, look: Look) -> None:
        before, self._look = self._look, look
        if look != before and self._ready.is_set():
            self._on_main_thread(self._draw)

    def _draw(self) -> None:
        with self._drawing:
            look = self._look
            self._icon.icon = _image(look.icon)
            self._icon.title = f"Whileaway: {look.summary}"[:127]  # the most that Windows takes
            self._icon.menu = pystray.Menu(*map(self._entry, look.items))
            self._icon.visible = True

    def _entry(self, item: Item) -> Any:
        if not item.label:
            return pystray.Menu.SEPARATOR
        submenu = item.children and pystray.Menu(*map(self._entry, item.children))
        return pystray.MenuItem(
            item.label.replace("&", "&&") if sys.platform == "win32" else item.label,
            submenu or (lambda: item.call and self._act(item.call)),
            checked=lambda _: item.checked,
            radio=item.radio,
            default=item == OPEN,
            enabled=item.enabled,
        )

    def _on_main_thread(self, action: Callable[[], object]) -> None:
        if sys.platform == "darwin":
            from PyObjCTools import AppHelper

            AppHelper.callAfter(action)
        else:
            action()


def _image(icon: Icon) -> Any:
    return Image.frombytes("RGBA", (ICON_SIZE, ICON_SIZE), pixels(icon), "raw", "ARGB")
