from pathlib import Path

import pytest

from tests.support.waiting import until

OFFLINE = {"error": {"code": -32603, "message": "connect ECONNREFUSED"}}
WRITE = {"write": {"path": "half.txt", "text": "half"}}
GO_ON = {"when": "You were cut off", "do": [{"say": "Finished.\nOutcome: done"}]}


def test_each_way_of_going_wrong_has_its_own_reason(app):
    automation, reasons = app.add(), []
    scripts = [
        [{"think": "Hm."}],
        [{"say": "Outcome: done"}, {"exit": 3}],
        [{"say": "Outcome: done"}, {"stop": "refusal"}],
        [{"say": "You've hit your usage limit. It resets at 11pm."}],
    ]
    for script in scripts:
        app.script(*script)
        run = app.run(automation)
        reasons.append((run["status"], run["reason"], run["summary"]))

    assert reasons == [
        ("failed", reason, None) for reason in ("empty_reply", "crashed", "refusal", "usage_limit")
    ]
    app.script()
    app.run(automation)
    assert "usage limit" not in app.prompts()[-1]["prompt"]


def test_a_passing_fault_is_tried_again(app):
    app.script(OFFLINE)
    run = app.start_run(app.add())
    until(app.prompts)
    run = app.wait(run, "running")
    until(lambda: any("Trying again" in body.get("text", "") for body in app.chat(run)))
    app.script()

    assert app.wait(run)["status"] == "succeeded"


def test_work_that_has_begun_is_not_started_over_but_can_be_continued(app, repository):
    app.script(WRITE, OFFLINE, rules=[GO_ON])
    run = app.run(app.add(folders=[repository], steps=[{"run": "echo x >> tally"}, {"prompt": "Work."}]))
    assert (run["reason"], len(app.prompts())) == ("network", 1)

    app.post(f"/runs/{run['id']}/continue")

    continued = app.wait(run)
    assert (continued["status"], continued["workspace"]) == ("succeeded", run["workspace"])
    assert len({prompt["session"] for prompt in app.prompts()}) == 1
    assert Path(run["workspace"], "tally").read_text() == "x\n"


def test_a_run_that_a_crash_cut_off_can_be_continued(app, repository):
    app.script(WRITE, {"hang": True}, rules=[GO_ON])
    run = app.start_run(app.add(folders=[repository]))
    until(lambda: app.prompts() and Path(app.prompts()[0]["cwd"], "half.txt").exists())
    app.kill()
    app.start()
    assert until(lambda: app.wait(run)["change_size"])["files"] == 1

    app.post(f"/runs/{run['id']}/continue")

    assert app.wait(run)["summary"] == "Finished."


@pytest.mark.parametrize(("rules", "status"), [([GO_ON], "succeeded"), ([], "failed")])
def test_a_run_that_sleep_cut_off_goes_on_by_itself_once(working_world, tmp_path, rules, status):
    world = working_world
    world.app.script(WRITE, {"wait_for": str(tmp_path / "awake")}, OFFLINE, rules=rules)
    run_id = world.start_run(world.add())
    until(world.app.prompts)

    world.sleep(hours=8)
    (tmp_path / "awake").touch()

    assert (world.wait(run_id).status, len(world.app.prompts())) == (status, 2)


def test_a_withdrawn_model_fails_by_name(app):
    run = app.run(app.add(model="retired-1"))
    assert (run["reason"], "`retired-1`" in run["error"], app.prompts()) == ("option", True, [])


def test_what_never_reached_the_agent_is_sent_when_the_run_goes_on(app, tmp_path):
    signed_out = tmp_path / "signed-out"
    signed_out.touch()
    app.agent["env"]["NO_LOGIN"] = str(signed_out)
    app.configure()
    run = app.run(app.add(steps=[{"run": "echo three-failures"}, {"prompt": "Fix that."}]))
    app.post(f"/runs/{run['id']}/reply", {"text": "Try again."})
    assert app.wait(run)["reason"] == "login"
    signed_out.unlink()

    app.post(f"/runs/{run['id']}/continue")

    assert app.wait(run)["status"] == "succeeded"
    sent = app.prompts()[-1]["prompt"]
    assert sent.startswith("Fix that.\n\nTry again.")
    assert "three-failures\n```" in sent


def test_going_on_after_a_failed_check_repeats_no_step_and_follows_an_edit(app):
    definition = {"name": "Job", "steps": [{"run": "echo x >> deploys; cat deploys"}]}
    automation = app.add(**definition, verify="false")
    run = app.run(automation)
    app.call("PUT", f"/automations/{automation['id']}", definition | {"verify": "true"})

    app.post(f"/runs/{run['id']}/continue")

    assert (app.wait(run)["status"], Path(run["workspace"], "deploys").read_text()) == ("succeeded", "x\n")


def test_a_reply_that_failed_is_not_turned_green_by_continuing(app):
    automation = app.add(steps=[{"prompt": "Work."}, {"run": "echo three-failures; test -e fixed"}])
    run = app.run(automation)
    app.script({"write": {"path": "fixed", "text": ""}}, {"say": "Could not.\nOutcome: failed"})
    app.post(f"/runs/{run['id']}/reply", {"text": "Fix that."})
    assert app.wait(run)["reason"] == "reported"
    assert "three-failures\n```" in app.prompts()[1]["prompt"]

    app.post(f"/runs/{run['id']}/continue")

    assert (app.wait(run)["reason"], len(app.prompts())) == ("reported", 3)


def test_a_reply_that_was_cancelled_is_not_sent_again(app):
    app.script(rules=[{"when": "Delete", "do": [{"hang": True}]}])
    run = app.run(app.add())
    app.post(f"/runs/{run['id']}/reply", {"text": "Delete the old tests."})
    until(lambda: len(app.prompts()) == 2)
    app.post(f"/runs/{run['id']}/cancel")

    app.post(f"/runs/{run['id']}/reply", {"text": "What does it do?"})

    assert app.wait(run)["status"] == "succeeded"
