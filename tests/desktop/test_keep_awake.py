import sys
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest

from tests.support.desktop import Desktop
from tests.support.power import GnomeSession, Logind
from tests.support.waiting import until
from tests.support.world import World
from whileaway.inhibitor import no_sleep
from whileaway.model.errors import Unavailable

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs D-Bus")

FREE = {"wanted": False, "held": False, "problem": None}
HELD = {"wanted": True, "held": True, "problem": None}
ENDLESS = [{"run": "sleep 600"}]


@pytest.fixture
def desktop(stopped_app, monkeypatch):
    with closing(Desktop(stopped_app)) as desktop:
        desktop.start_buses()
        for name in ("DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"):
            monkeypatch.setenv(name, desktop.env[name])
        yield desktop


@pytest.fixture
def logind(desktop):
    with closing(Logind(desktop)) as logind:
        yield logind


def state(app):
    return app.get("/status")["keep_awake"]


def test_the_desktop_is_asked_while_a_run_works(desktop, logind, app):
    with closing(GnomeSession(desktop)) as gnome:
        assert state(app) == FREE
        run = app.start_run(app.add(steps=ENDLESS))
        until(lambda: state(app) == HELD)
        [(method, *_, flags)] = gnome.requests
        assert (method, flags) == ("Inhibit", 4)  # suspend alone: the screen still locks
        app.post(f"/runs/{run['id']}/cancel")
        until(lambda: state(app) == FREE)
        assert gnome.requests[1:] == [("Uninhibit", gnome.cookie)]
    assert not logind.requests


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_logind_stands_in_and_is_released_however_the_app_ends(logind, app, ending):
    app.start_run(app.add(steps=ENDLESS))
    until(lambda: state(app) == HELD)
    [(method, what, who, _, mode)] = logind.requests
    assert (method, what, who, mode, logind.holds()) == ("Inhibit", "sleep", "Whileaway", "block", 1)
    getattr(app, ending)()
    until(lambda: not logind.holds())


def test_a_run_that_waits_for_input_holds_nothing(logind, app):
    app.script({"say": "Which one?\nOutcome: needs input"})
    assert app.run(app.add())["status"] == "needs_input"
    until(lambda: logind.requests and state(app) == FREE and not logind.holds())


def test_a_refusal_is_told_and_the_run_goes_on(app):
    run = app.start_run(app.add(steps=ENDLESS))
    refused = until(lambda: (now := state(app))["wanted"] and now)
    assert not refused["held"]
    assert "logind" in refused["problem"]
    assert app.get(f"/runs/{run['id']}")["status"] == "running"
    app.post(f"/runs/{run['id']}/cancel")
    until(lambda: state(app) == FREE)


def test_refusals_leave_no_connection_open(desktop):
    before = psutil.Process().num_fds()
    for _ in range(5):
        with pytest.raises(Unavailable), no_sleep():
            pass
        assert psutil.Process().num_fds() <= before


def test_schedules_hold_it_while_running_is_on_and_the_power_allows(desktop, logind, monkeypatch):
    battery = SimpleNamespace(power_plugged=False)
    monkeypatch.setattr(psutil, "sensors_battery", lambda: battery)

    def check(held, **settings):
        world.do(world.parts.settings.change(settings))
        world.do(world.parts.keep_awake.adjust())
        assert world.parts.keep_awake.state.held == held
        until(lambda: logind.holds() == held)

    with closing(World(desktop.folder / "data")) as world:
        check(False, keep_awake="scheduled")
        world.add("0 9 * * *")
        check(True)
        check(False, running=False)
        check(True, running=True)
        check(False, keep_awake_on_mains_only=True)
        battery.power_plugged = True
        check(True)
        check(False, keep_awake="running")
        battery.power_plugged = False
        world.stay_awake(hours=1, minutes=5)
        assert world.claim()
        check(True, keep_awake="scheduled")
        check(False, keep_awake="off")
