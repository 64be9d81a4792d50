import random
import threading
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.app import ENDED, once_in
from tests.support.waiting import until


@pytest.mark.parametrize("ending", ["kill", "stop"])
def test_the_next_start_fails_what_was_at_work_and_starts_what_was_queued(app, tmp_path, ending):
    tally = tmp_path / "tally"
    automation = app.add(steps=[{"run": f"echo x >> {tally}; [ $(wc -l < {tally}) = 2 ] || sleep 600"}])
    working, queued = app.start_run(automation), app.start_run(automation)
    until(tally.exists)

    getattr(app, ending)()
    app.start()

    assert (app.wait(working)["reason"], app.wait(queued)["status"]) == ("interrupted", "succeeded")
    assert tally.read_text() == "x\nx\n"


def test_a_due_time_missed_while_closed_is_caught_up(app):
    automation = app.add(triggers=[once_in(4)], steps=[{"run": "true"}])
    app.kill()
    until(lambda: datetime.now(UTC) > datetime.fromisoformat(automation["next_due_at"]))

    app.start()

    (run,) = until(lambda: app.runs(automation))
    assert (app.wait(run)["status"], run["catch_up"]) == ("succeeded", True)


def test_ten_runs_work_at_once_on_one_repository(app, repository, tmp_path):
    app.configure(max_running=10)
    (tmp_path / "here").mkdir()
    meet = f"mktemp {tmp_path}/here/XXXXXX; until [ $(ls {tmp_path}/here | wc -l) = 10 ]; do sleep 0.1; done"
    automation = app.add(folders=[repository], steps=[{"run": meet}])

    runs = [app.start_run(automation) for _ in range(10)]

    assert {app.wait(run)["status"] for run in runs} == {"succeeded"}


@pytest.mark.parametrize("kills", [8, pytest.param(150, marks=[pytest.mark.slow, pytest.mark.timeout(1200)])])
def test_killing_at_random_moments_loses_and_doubles_nothing(app, repository, tmp_path, kills):
    rng, tally = random.Random(kills), tmp_path / "tally"
    tally.touch()
    due = {}
    for number in range(kills):
        # Each life gets a burst of due times, and is killed before, among or after them.
        first = datetime.now(UTC) + timedelta(seconds=1.5)
        times = [first + timedelta(seconds=0.05 * step) for step in range(20)]
        automation = app.add(
            f"Job {number}",
            folders=[repository],
            overlap=rng.choice(["skip", "queue"]),
            steps=[{"run": f"pwd >> {tally}"}],
            triggers=[{"type": "once", "at": time.isoformat()} for time in times],
        )
        due[automation["id"]] = times
        killer = threading.Timer(rng.uniform(1.3, 2.6), app.kill)
        killer.start()
        killer.join()
        app.start()

    until(lambda: all(card["ended"] and not card["live_run"] for card in app.get("/automations")))
    runs = app.get("/runs", limit=10_000)
    for automation_id, times in due.items():
        own = [run for run in runs if run["automation_id"] == automation_id]
        spans = [[datetime.fromisoformat(run[end]) for end in ("first_due_at", "due_at")] for run in own]
        assert Counter(time for first, last in spans for time in times if first <= time <= last) == Counter(
            times
        )
        assert sum(run["count"] for run in own) == len(times)
    executed = Counter(tally.read_text().splitlines())
    assert set(executed.values()) == {1}
    assert {run["workspace"] for run in runs if run["status"] == "succeeded"} <= set(executed)
    assert set(executed) <= {run["workspace"] for run in runs if run["status"] in ("succeeded", "failed")}
    assert {run["reason"] for run in runs if run["status"] == "failed"} <= {"interrupted"}
    assert all(run["status"] in ENDED for run in runs)
