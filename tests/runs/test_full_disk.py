import sys

import psutil
import pytest

from tests.support.waiting import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="limits the size of another process's files")


def test_a_full_disk_is_reported_and_loses_no_report(app, tmp_path):
    app.script({"wait_for": str(tmp_path / "go")}, {"say": "The whole report.\nOutcome: done"})
    run = app.start_run(app.add())
    until(app.prompts)
    backend = psutil.Process(app.process.pid)
    room = backend.rlimit(psutil.RLIMIT_FSIZE)

    backend.rlimit(psutil.RLIMIT_FSIZE, (1, room[1]))
    (tmp_path / "go").touch()

    assert "disk is full" in until(lambda: app.get("/status")["problem"])
    assert app.http.post("/automations", json={"name": "New", "prompt": "Go."}).status_code == 503
    backend.rlimit(psutil.RLIMIT_FSIZE, room)
    run = app.wait(run)
    assert (run["status"], app.chat(run)[-1]["text"]) == ("succeeded", "The whole report.\nOutcome: done")
    assert app.get("/status")["problem"] is None
