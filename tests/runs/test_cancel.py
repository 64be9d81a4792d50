import psutil

from tests.support.waiting import until


def test_cancel_ends_the_agent_and_keeps_the_chat(app):
    app.script({"say": "Working"}, {"hang": True})
    run = app.wait(app.start_run(app.add()), "running")
    until(lambda: len(app.chat(run)) == 2)

    cancelled = app.post(f"/runs/{run['id']}/cancel")

    assert (cancelled["status"], cancelled["reason"], cancelled["unread"]) == ("cancelled", "user", False)
    assert not psutil.pid_exists(app.prompts()[0]["pid"])
    assert app.chat(run)[1]["text"] == "Working"
    assert app.http.post(f"/runs/{run['id']}/cancel").status_code == 409


def test_a_queued_run_can_be_cancelled_before_its_turn(app, tmp_path):
    automation = app.add(steps=[{"run": f"until [ -e {tmp_path}/go ]; do sleep 0.02; done"}])
    first, second = app.start_run(automation), app.start_run(automation)

    app.post(f"/runs/{second['id']}/cancel")
    (tmp_path / "go").touch()

    assert app.wait(first)["status"] == "succeeded"
    assert (app.wait(second)["status"], app.wait(second)["started_at"]) == ("cancelled", None)
