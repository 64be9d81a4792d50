"""What the tests of real agents do to the app, and look for afterwards."""

from contextlib import suppress
from pathlib import Path

import psutil

from tests.support.app import ENDED
from tests.support.repositories import git
from tests.support.waiting import until


def write_in_workspace(app, name="note.txt"):
    """Some agents want an absolute path, which is known only once the run has begun."""
    return lambda: {"write": {"path": Path(app.get("/runs")[0]["workspace"], name), "text": "hello\n"}}


def next_stop(app, run):
    return app.wait(run, *ENDED, "needs_input", timeout=300)


def run_now(app, automation):
    return next_stop(app, app.start_run(automation))


def answer(app, run, verb):
    assert run["status"] == "needs_input", (run["error"], app.chat(run))
    app.post(f"/runs/{run['id']}/{verb}", {"request_id": run["request"]["id"]})
    return next_stop(app, run)


def answer_everything(app, run, verb):
    while run["status"] == "needs_input":
        run = answer(app, run, verb)
    return run


def said(app, run, type):
    return [body for body in app.chat(run) if body["type"] == type]


def is_unchanged(folder):
    return git(folder, "status", "--porcelain", "--ignored") == ""


def processes_of(app):
    """Known by their home, which they keep when they leave their parent and session."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if str(app.home) in process.environ().values():
                found.append(process)
    return [process for process in found if not app.process or process.pid != app.process.pid]


def assert_nothing_is_left(app):
    until(lambda: not processes_of(app), timeout=5)
