"""The real window on an X server of its own, driven by playwright."""

import socket
import subprocess
from contextlib import contextmanager, suppress

from playwright.sync_api import expect, sync_playwright

from tests.support.app import WHILEAWAY
from tests.support.waiting import until

PATIENCE_MS = 45_000  # the machine may be busy with the rest of the suite


@contextmanager
def open_window(app, **env):
    """Yield the page of a window on the running `app`. A fault in the page is an error on leaving."""
    expect.set_options(timeout=PATIENCE_MS)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    screen = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "2600x1700x24"]
    with _running(screen, env=app.env, stdout=subprocess.PIPE, text=True) as server:
        env |= {"DISPLAY": f":{server.stdout.readline().strip()}", "WHILEAWAY_DEBUG_PORT": str(port)}
        with _running([WHILEAWAY], env=app.env | env) as launcher, sync_playwright() as playwright:
            until(lambda: _listens(port) or launcher.poll() is not None)
            browser = playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}", no_defaults=True)
            context = browser.contexts[0]
            page = context.pages[0] if context.pages else context.wait_for_event("page")
            page.set_default_timeout(PATIENCE_MS)
            faults = []
            page.on("pageerror", faults.append)
            page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
            page.get_by_role("heading", name="Automations", exact=True).wait_for()
            yield page
            assert not faults


def go(page, route):
    page.evaluate("route => { location.hash = route }", route)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def choose(page, select, option):
    """`select` is a locator, or the name of the only such select."""
    (page.get_by_role("combobox", name=select, exact=True) if isinstance(select, str) else select).click()
    page.get_by_role("option", name=option).click()
    expect(page.get_by_role("listbox")).to_have_count(0)


def field(page, name):
    return page.get_by_role("group", name=name, exact=True)


def cards(page):
    return page.get_by_role("list", name="Automations").get_by_role("listitem")


def card(page, name):
    return cards(page).filter(has=page.get_by_role("link", name=name, exact=True))


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _listens(port):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
