"""The window itself: it shows the backend's page, and does for it what a page cannot."""

import os
import sys
import threading
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import webview

from whileaway.model.events import FolderPicked, PickFolder, ShowWindow
from whileaway_shell.client import Client, NotRunning
from whileaway_shell.window import links

if sys.platform == "linux":
    from whileaway_shell.window.qt_engine import Engine
else:
    from whileaway_shell.window.native_engine import Engine

# What shows until the page is drawn: `--frame` in the front end's tokens.css.
LIGHT, DARK = "#f3f3f5", "#0d0d10"
ICON = Path(__file__).with_name("icon.ico" if sys.platform == "win32" else "icon.png")


class View:
    def __init__(self) -> None:
        webview.settings["ALLOW_FILE_URLS"] = False
        if port := os.environ.get("WHILEAWAY_DEBUG_PORT"):
            webview.settings["REMOTE_DEBUGGING_PORT"] = int(port)
        links.guard_browser()
        self._engine = Engine()

    def run(self, client: Client, route: str | None) -> None:
        # A fragment is never sent to a server, so the token is in no request line.
        url = f"{client.server.url}/#token={client.server.token}"
        background = DARK if self._engine.prefers_dark() else LIGHT
        window = webview.create_window(
            "Whileaway",
            f"{url}&route={quote(route)}" if route else url,
            width=1240,
            height=800,
            min_size=(900, 600),
            background_color=background,
            text_select=True,
        )
        assert window
        self._engine.attach(window, client.server.url, background)
        webview.start(self._follow_events, [client, window], gui=self._engine.gui, icon=str(ICON))

    def _follow_events(self, client: Client, window: webview.Window) -> None:
        with suppress(NotRunning):
            for event in client.events():
                if isinstance(event, ShowWindow):  # the page hears it too, and goes to the route
                    window.events.shown.wait()
                    self._engine.bring_to_front(window)
                elif isinstance(event, PickFolder):
                    threading.Thread(target=_pick_folder, args=[client, window, event.id]).start()
        os._exit(0)


def _pick_folder(client: Client, window: webview.Window, request_id: str) -> None:
    chosen = window.create_file_dialog(webview.FileDialog.FOLDER, directory=str(Path.home()))
    with suppress(NotRunning):
        client.signal(FolderPicked(request_id, chosen[0] if chosen else None))
