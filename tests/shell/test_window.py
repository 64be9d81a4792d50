"""The real window, on an X server and a window manager of its own."""

import socket
import sys
from contextlib import closing, suppress

import psutil
import pytest
from playwright.sync_api import sync_playwright

from tests.support.desktop import Desktop
from tests.support.waiting import until
from whileaway.model.events import FolderPicked, PickFolder, ShowWindow
from whileaway_shell.client import Client

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")


@pytest.fixture
def desktop(stopped_app):
    with closing(Desktop(stopped_app)) as desktop:
        desktop.start_screen()
        yield desktop


def open_app(terminal, desktop):
    app = terminal.start()
    until(desktop.windows)
    return app


@pytest.fixture
def page_of(terminal):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    terminal.env["WHILEAWAY_DEBUG_PORT"] = str(port)
    with sync_playwright() as playwright:

        def connect():
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                browser = playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}", no_defaults=True)
                return browser.contexts[0].pages

        def page_of():
            [page] = until(connect)
            page.get_by_role("link", name="Settings").wait_for()
            return page

        yield page_of


def window_processes(process):
    found = []
    for child in psutil.Process(process.pid).children():
        with suppress(psutil.NoSuchProcess):
            found += [child] if "whileaway_shell.window" in child.cmdline() else []
    return found


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize(("display", "words"), [("", "no display"), ("nonsense", "does not answer")])
def test_without_a_display_it_says_so_and_starts_nothing(terminal, display, words):
    errors = terminal.run(code=1, DISPLAY=display)
    assert words in errors
    assert "whileaway serve" in errors
    assert {path.name for path in terminal.data.iterdir()} <= {"config.toml", "window.lock"}


def test_starting_again_raises_the_window_or_reopens_it(terminal, desktop, page_of):
    app = open_app(terminal, desktop)
    [window] = desktop.windows()
    page_of()
    desktop.x("windowminimize", "--sync", window)
    until(lambda: not desktop.windows())
    terminal.run()
    assert until(desktop.windows) == [window]

    [child] = window_processes(app)
    desktop.close_window()
    until(lambda: not child.is_running())
    assert terminal.json("list") == []
    terminal.run()
    until(desktop.windows)
    [child] = window_processes(app)

    terminal.run("quit")
    assert app.wait() == 0
    assert is_gone(child)


def test_in_the_background_it_has_no_window_until_started_again(terminal, desktop):
    app = terminal.start("--background")
    assert "is running" in app.stdout.readline()
    terminal.run("--background")
    assert not window_processes(app)
    terminal.run()
    until(desktop.windows)


def test_it_opens_at_the_route_that_is_asked_for(terminal, desktop, page_of):
    app = open_app(terminal, desktop)
    [child] = window_processes(app)
    child.kill()
    until(lambda: not child.is_running())
    Client(terminal.data).signal(ShowWindow("/settings"))
    page = page_of()
    page.get_by_role("heading", name="Settings").wait_for()
    Client(terminal.data).signal(ShowWindow("/"))
    page.get_by_role("heading", name="Automations", exact=True).wait_for()


def test_two_starts_at_once_give_one_window_that_dies_with_its_parent(terminal, desktop):
    apps = [terminal.start(), terminal.start()]
    until(lambda: any(app.poll() == 0 for app in apps))
    [resident] = [app for app in apps if app.poll() is None]
    assert len(until(desktop.windows)) == 1
    token = terminal.server()["token"]
    family = psutil.Process(resident.pid).children(recursive=True)
    for process in family:
        with suppress(psutil.NoSuchProcess):
            assert token not in " ".join(process.cmdline())
    resident.kill()
    until(lambda: all(map(is_gone, family)))
    assert token not in "".join(resident.communicate())


def test_beside_serve_it_opens_one_window_until_that_or_the_backend_ends(terminal, desktop):
    terminal.serve()
    app = open_app(terminal, desktop)
    terminal.run()
    assert len(desktop.windows()) == 1
    desktop.close_window()
    assert app.wait() == 0
    app = open_app(terminal, desktop)
    terminal.run("quit")
    assert app.wait() == 0


def test_only_web_and_mail_links_leave_the_window_and_the_page_stays(terminal, desktop, page_of):
    opened = terminal.folder / "opened"
    browser = terminal.folder / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')
    browser.chmod(0o755)
    opened.touch()
    terminal.env["BROWSER"] = str(browser)
    open_app(terminal, desktop)
    page = page_of()
    origin = terminal.server()["url"]
    web = f"{origin.replace('127.0.0.1', 'localhost')}/elsewhere"
    links = [("ftp://localhost/a", "_blank"), ("vscode://a", ""), ("mailto:a@example.invalid", "_blank")]
    for href, target in [*links, (f"{web}/1", "_blank"), (f"{web}/2", "")]:
        page.evaluate(
            """([href, target]) => {
                document.getElementById("tried")?.remove();
                const link = Object.assign(document.createElement("a"), { href, target, id: "tried" });
                link.style = "position: fixed; inset: 0; z-index: 9999";
                document.body.append(link);
            }""",
            [href, target],
        )
        page.mouse.click(400, 300)
        if href.startswith(("http", "mailto")):
            until(lambda href=href: href in opened.read_text())
    assert opened.read_text().split() == ["mailto:a@example.invalid", f"{web}/1", f"{web}/2"]
    assert page.evaluate("location.origin") == origin


def test_the_native_picker_answers_with_a_folder_or_with_none(terminal, desktop, page_of):
    open_app(terminal, desktop)
    page_of()
    client = Client(terminal.data)
    with closing(client.events()) as events:
        next(events)

        def pick(request_id, *keys):
            client.signal(PickFolder(request_id))
            [dialog] = until(lambda: desktop.windows("^Open folder$"))
            desktop.x("windowactivate", "--sync", dialog, "key", *keys)
            return next(each for each in events if isinstance(each, FolderPicked))

        assert pick("a", "Return") == FolderPicked("a", terminal.env["HOME"])
        assert pick("b", "Escape") == FolderPicked("b", None)
