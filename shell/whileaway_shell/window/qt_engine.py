"""Linux: Qt WebEngine."""

import os
import sys
from typing import Final

import webview
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWebEngineCore import QWebEngineNavigationRequest, QWebEngineSettings
from PySide6.QtWidgets import QApplication

from whileaway_shell.window.links import open_link

assert sys.platform == "linux"

FLAGS = "QTWEBENGINE_CHROMIUM_FLAGS"


class Engine:
    gui: Final = "qt"

    def __init__(self) -> None:
        flags = os.environ.get(FLAGS, "")
        os.environ["QT_API"] = "pyside6"
        import webview.platforms.qt  # noqa: F401  (loaded now, while the backend starts)

        # That import turns the sandbox off on some distributions. Only root cannot have it.
        os.environ[FLAGS] = f"{flags} --no-sandbox".strip() if os.geteuid() == 0 else flags
        self._application = QApplication(["whileaway"])
        self._application.setDesktopFileName("whileaway")

    def prefers_dark(self) -> bool:
        return self._application.styleHints().colorScheme() is Qt.ColorScheme.Dark

    def attach(self, window: webview.Window, origin: str, background: str) -> None:
        def stay_on_the_page(request: QWebEngineNavigationRequest) -> None:
            url = request.url().toEncoded().toStdString()
            if not url.startswith(f"{origin}/"):
                request.reject()
                if request.navigationType() == request.NavigationType.LinkClickedNavigation:
                    open_link(url)

        def prepare_page() -> None:
            assert window.native
            page = window.native.webview.page()
            page.setBackgroundColor(QColor(background))
            page.settings().setAttribute(QWebEngineSettings.WebAttribute.JavascriptCanAccessClipboard, True)
            page.navigationRequested.connect(stay_on_the_page)

        window.events.before_show += prepare_page

    def bring_to_front(self, window: webview.Window) -> None:
        native = window.native
        assert native

        def on_main_thread() -> None:  # pywebview's `restore` would also undo maximising
            native.setWindowState(native.windowState() & ~Qt.WindowState.WindowMinimized)
            native.raise_()
            native.activateWindow()

        QTimer.singleShot(0, native, on_main_thread)
