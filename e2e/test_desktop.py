"""The tray and notifications, on a real panel and a real notification daemon."""

import sys
from contextlib import closing, suppress

import psutil
import pytest

from tests.support.app import once_in
from tests.support.desktop import Desktop
from tests.support.power import Logind
from tests.support.waiting import until
from whileaway.model.events import ShowWindow
from whileaway_shell.client import Client

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb and D-Bus")

RUNNING_ROW, QUIT_ROW = -3, -1


@pytest.fixture
def desktop(stopped_app):
    with closing(Desktop(stopped_app)) as desktop:
        desktop.start_screen()
        desktop.start_buses()
        yield desktop
        stopped_app.stop()


def close_window(app, desktop):
    until(desktop.windows)
    desktop.close_window()
    children = psutil.Process(app.process.pid).children
    until(lambda: not any(is_window(child) for child in children()))


def is_window(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE or "whileaway_shell.window" in process.cmdline()
    return False


def test_with_the_window_closed_a_run_fires_and_clicks_bring_it_back(stopped_app, desktop):
    desktop.start_panel()
    desktop.start_notification_daemon()
    app = stopped_app.start([])
    close_window(app, desktop)
    assert desktop.icon() == "idle"

    go = app.folder / "go"
    step = f"until [ -e {go} ]; do sleep 0.1; done; echo '<i>a</i> &amp; b'; exit 3"
    with closing(Logind(desktop)) as logind:
        job = app.add("R&D <b>", steps=[{"run": step}], triggers=[once_in(5)])
        until(lambda: desktop.icon() == "working" and logind.holds())
        go.touch()
        until(lambda: desktop.icon() == "needs-you" and not logind.holds())

    [popup] = until(lambda: desktop.x("search", "--onlyvisible", "--class", "dunst"))
    desktop.x("mousemove", "--window", popup, 150, 20, "click", 1)
    until(lambda: not app.runs(job)[0]["unread"])  # only the run's own page marks it read
    until(lambda: desktop.icon() == "idle")
    [text] = desktop.dismiss_notifications()
    assert text.startswith("<b>R&amp;D &lt;b&gt; failed</b>")
    assert text.endswith("&lt;i&gt;a&lt;/i&gt; &amp;amp; b")

    close_window(app, desktop)
    desktop.click_tray()
    until(desktop.windows)
    desktop.click_row(desktop.open_menu(), QUIT_ROW)
    assert app.process.wait(60) == 0
    until(lambda: not desktop.windows() and not desktop.tray())


def test_the_menu_outlasts_a_panel_switches_running_and_asks_before_it_stops_a_run(stopped_app, desktop):
    app = stopped_app.start(["--background"])
    job = app.add(steps=[{"run": "sleep 600"}])
    app.wait(app.start_run(job), "running")
    panel = desktop.start_panel()
    until(desktop.tray)
    desktop.end(panel)
    until(lambda: not desktop.tray())
    desktop.start_panel()
    until(lambda: desktop.icon() == "working")

    for running in (False, True):
        desktop.click_row(desktop.open_menu(), RUNNING_ROW)
        until(lambda running=running: desktop.menu()["Running"]["toggle-state"][1] == running)
        assert app.get("/settings")["running"] == running

    menu = desktop.open_menu()
    known = desktop.menus()
    desktop.click_row(menu, QUIT_ROW)
    question = desktop.new_menu(known)
    assert app.runs(job)[0]["status"] == "running"
    desktop.click_row(question, -1)
    assert app.process.wait(60) == 0


def test_notices_wait_for_a_daemon_and_a_later_one_replaces_the_earlier(stopped_app, desktop):
    app = stopped_app.start(["--background"])
    app.script({"say": "Which one?\nOutcome: needs input"})
    run = app.run(app.add())
    daemon = desktop.start_notification_daemon()
    until(desktop.notifications_shown)

    app.script({"say": "Took the first.\nOutcome: done"})
    app.post(f"/runs/{run['id']}/reply", {"text": "The first."})
    until(lambda: desktop.past_notifications() and desktop.notifications_shown() == 1)
    asked, done = desktop.dismiss_notifications()
    assert "Job needs you" in asked
    assert "Took the first." in done

    desktop.end(daemon)
    desktop.start_notification_daemon()
    app.run(app.add("Other"))
    [popup] = until(lambda: desktop.x("search", "--onlyvisible", "--class", "dunst"))
    with closing(Client(app.data).events()) as events:
        next(events)
        desktop.x("mousemove", "--window", popup, 150, 20, "click", 1)
        assert next(each for each in events if isinstance(each, ShowWindow)).route.startswith("/runs/")
