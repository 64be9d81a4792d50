"""macOS and Windows: the system's own web engine."""

import subprocess
import sys
from typing import Final

import webview


class Engine:
    gui: Final = None

    def __init__(self) -> None:
        self._minimized = False

    def prefers_dark(self) -> bool:
        if sys.platform == "win32":
            import winreg

            path = r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"
            try:
                with winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
                    return not winreg.QueryValueEx(key, "AppsUseLightTheme")[0]
            except OSError:
                return False
        else:
            command = ["/usr/bin/defaults", "read", "-g", "AppleInterfaceStyle"]
            return subprocess.run(command, capture_output=True).stdout.strip() == b"Dark"

    def attach(self, window: webview.Window, origin: str, background: str) -> None:
        def return_to_the_page() -> None:  # these engines cannot be told to refuse a navigation
            if window.original_url and not (window.get_current_url() or "").startswith(f"{origin}/"):
                window.load_url(window.original_url)

        window.events.loaded += return_to_the_page
        window.events.minimized += lambda: setattr(self, "_minimized", True)
        window.events.restored += lambda: setattr(self, "_minimized", False)
        window.events.maximized += lambda: setattr(self, "_minimized", False)

    def bring_to_front(self, window: webview.Window) -> None:
        if self._minimized:
            window.restore()
        window.show()
