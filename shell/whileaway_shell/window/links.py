"""Agents write the links on the page, so only those for the web and for mail leave the window."""

import threading
import webbrowser

_open_in_browser = webbrowser.open


def open_link(url: str, new: int = 2, autoraise: bool = True) -> bool:
    allowed = url.lower().startswith(("http://", "https://", "mailto:"))
    if allowed:  # some browsers' commands return only when the browser is closed
        threading.Thread(target=_open_in_browser, args=[url, new, autoraise], daemon=True).start()
    return allowed


def guard_browser() -> None:
    """pywebview has no hook for links: on every platform it hands them to `webbrowser.open`."""
    webbrowser.open = open_link
