import psutil
import pytest

from tests.support.waiting import until
from tests.support.world import ScriptedClock
from whileaway.model.definition import Definition
from whileaway.runner.limits import Limits


def passing(clock, limits, minutes):
    for _ in range(minutes * 6):
        clock.elapsed += 10
        verdict = limits.out_of_time()
    return verdict


@pytest.fixture
def clock():
    return ScriptedClock("2027-01-04T08:00:00Z", "UTC")


@pytest.fixture
def limits(clock):
    return Limits(Definition(name="Job"), clock, None, None, 0)


def test_silence_shows_as_stalled_and_then_ends_the_run(clock, limits):
    assert (passing(clock, limits, 9), limits.stalled) == (None, False)
    assert (passing(clock, limits, 1), limits.stalled) == (None, True)
    limits.enter("thinking")
    assert (passing(clock, limits, 59), limits.stalled) == (None, True)
    assert "silent for 1h while thinking" in passing(clock, limits, 1).error


def test_sleep_and_waiting_do_not_count(clock, limits):
    for _ in range(2):
        assert passing(clock, limits, 59) is None
        clock.elapsed += 8 * 3600  # as on Windows, where monotonic time counts sleep
        limits.wait_from(clock.wall)
        assert passing(clock, limits, 180) is None
        limits.wait_from(None)
    assert "after 2h" in passing(clock, limits, 2).error


def test_a_timeout_keeps_the_work_and_leaves_no_process(app, repository, tmp_path):
    deaf = f"setsid sh -c 'trap \"\" TERM; echo $$ > {tmp_path}/pid; sleep 600' & "
    steps = [{"run": f"echo half > work.txt; {deaf} while :; do echo busy; sleep 0.1; done"}]

    run = app.run(app.add(folders=[repository], steps=steps, timeout="5s", idle_timeout="4s"))

    assert (run["status"], run["reason"], run["change_size"]["files"]) == ("failed", "timeout", 1)
    assert "still running the command after 5s" in run["error"]
    assert not psutil.pid_exists(int((tmp_path / "pid").read_text()))


def test_an_agent_that_never_starts_fails_with_the_phase(app):
    app.agent["env"]["STALL"] = "session/new"
    app.configure()
    run = app.run(app.add(idle_timeout="2s"))
    assert (run["reason"], "starting its agent" in run["error"]) == ("timeout", True)


def test_nothing_outlives_a_killed_backend(app, tmp_path):
    app.script({"shell": f"setsid sh -c 'trap \"\" TERM; touch {tmp_path}/up; sleep 600'"})
    app.start_run(app.add(access="full"))
    until((tmp_path / "up").exists)
    tree = psutil.Process(app.process.pid).children(recursive=True)

    app.kill()

    until(lambda: not any(process.is_running() and process.status() != "zombie" for process in tree), 20)


def test_usage_adds_up_and_a_cap_stops_the_run(app):
    app.script({"usage": {"tokens": 1200, "cost": 0.25}}, {"say": "Outcome: done"})
    automation = app.add(steps=[{"prompt": "One."}, {"prompt": "Two."}], max_tokens=1000)

    runs = [app.run(automation) for _ in range(2)]

    assert [(run["reason"], run["tokens"], run["cost"]) for run in runs] == [("budget", 1200, 0.25)] * 2
    assert len(app.prompts()) == 2
    detail = app.get(f"/automations/{automation['id']}")
    assert (detail["tokens_in_30_days"], detail["cost_in_30_days"]) == (2400, 0.5)


def test_a_cost_cap_stops_an_agent_in_mid_turn(app):
    app.script({"usage": {"tokens": 10, "cost": 3}}, {"hang": True})
    assert "cost $3.00; its cap is $2.00" in app.run(app.add(max_cost=2))["error"]
