import psutil
import pytest

from tests.support.waiting import until
from whileaway.model.runs import Approval
from whileaway.service import requests, runs

ASK = {
    "ask": {
        "kind": "execute",
        "title": "Deploy",
        "command": "make deploy",
        "then": [{"say": "Deployed.\nOutcome: done"}],
        "otherwise": [{"say": "Not allowed.\nOutcome: failed"}],
    }
}


@pytest.fixture
def asking(app):
    app.script(ASK)
    automation = app.add()
    run = app.run(automation)
    assert (run["status"], run["request"]["command"]) == ("needs_input", "make deploy")
    return automation, run


def answers(app, run):
    return [body["answer"] for body in app.chat(run) if body["type"] == "request"]


def test_approving_once_asks_again_next_time(app, asking):
    automation, run = asking

    app.post(f"/runs/{run['id']}/approve")

    assert app.wait(run)["summary"] == "Deployed."
    assert answers(app, run) == ["approved"]
    assert app.run(automation)["status"] == "needs_input"


def test_always_holds_for_every_later_run(app, asking):
    automation, run = asking

    app.post(f"/runs/{run['id']}/approve", {"always": True})

    assert app.wait(run)["status"] == app.run(automation)["status"] == "succeeded"
    assert app.get("/lookup", name="Job")["grants"] == [run["request"]["grant"]]


def test_denying_lets_the_agent_go_on_without_it(app, asking):
    _, run = asking

    app.post(f"/runs/{run['id']}/deny")

    assert (app.wait(run)["status"], answers(app, run)) == ("failed", ["denied"])


def test_an_answer_to_an_older_request_is_refused(app, asking):
    _, run = asking
    assert app.http.post(f"/runs/{run['id']}/approve", json={"request_id": "old"}).status_code == 409
    assert app.get(f"/runs/{run['id']}")["status"] == "needs_input"


def test_cancelling_expires_the_request(app, asking):
    _, run = asking
    assert app.post(f"/runs/{run['id']}/cancel")["request"] is None
    assert answers(app, run) == ["expired"]


def test_a_request_is_answerable_after_a_crash(app, asking):
    _, run = asking
    app.kill()
    app.start()

    app.post(f"/runs/{run['id']}/approve")

    assert app.wait(run)["summary"] == "Deployed."
    first, second = app.prompts()
    assert (first["session"], first["cwd"]) == (second["session"], second["cwd"])
    assert "It is approved" in second["prompt"]


def test_a_question_waits_for_a_reply(app):
    rules = [{"when": "The blue one", "do": [{"say": "Painted.\nOutcome: done"}]}]
    app.script({"say": "Which colour?\nOutcome: needs input"}, rules=rules)
    run = app.run(app.add(steps=[{"prompt": "Paint."}, {"run": "true"}]))
    assert (run["request"]["kind"], run["request"]["title"]) == ("question", "Which colour?")
    assert app.http.post(f"/runs/{run['id']}/approve").status_code == 409

    app.post(f"/runs/{run['id']}/reply", {"text": "The blue one"})

    run = app.wait(run)
    assert (run["status"], run["summary"], run["step"]) == ("succeeded", "Painted.", 2)


def test_an_agent_that_cannot_resume_is_told_what_was_said(app):
    app.agent["env"]["NO_LOAD"] = "1"
    app.configure()
    app.script({"say": "Which colour?\nOutcome: needs input"})
    run = app.run(app.add(prompt="Paint the shed."))
    app.stop()
    app.script()
    app.start()

    app.post(f"/runs/{run['id']}/reply", {"text": "Blue"})

    assert app.wait(run)["status"] == "succeeded"
    assert "User: Paint the shed.\n\nYou: Which colour?" in app.prompts()[-1]["prompt"]


def test_an_automation_can_deny_and_go_on_and_list_what_it_went_without(app):
    app.script(
        {"ask": ASK["ask"] | {"otherwise": []}},
        rules=[{"when": "was denied", "do": [{"say": "Outcome: done"}]}],
    )
    automation = app.add(on_request="deny")
    run = app.run(automation)
    assert (run["status"], answers(app, run)) == ("succeeded", ["denied"])

    app.post(f"/runs/{run['id']}/approve", {"always": True, "grant": run["ungranted"][0]})

    assert app.run(automation)["summary"] == "Deployed."


def test_after_fifteen_minutes_the_agent_is_stopped_and_an_answer_resumes_it(working_world):
    world = working_world
    world.app.script(ASK)
    run = world.run(world.add())

    world.sleep(minutes=15)
    until(lambda: not psutil.pid_exists(world.app.prompts()[0]["pid"]))

    assert world.act(runs.one, run.id).status == "needs_input"
    world.act(requests.approve, run.id, Approval())
    assert world.wait(run.id).summary == "Deployed."
    assert len({prompt["session"] for prompt in world.app.prompts()}) == 1


def test_access_that_was_tightened_during_a_wait_holds_when_it_goes_on(app):
    edit = {"ask": {"kind": "edit", "title": "Edit", "path": "a.txt", "then": [{"say": "Edited."}]}}
    rules = [{"when": "Blue", "do": [edit, {"say": "Went on.\nOutcome: done"}]}]
    app.script({"say": "Which?\nOutcome: needs input"}, rules=rules)
    automation = app.add(access="full")
    run = app.run(automation)
    app.call(
        "PUT", f"/automations/{automation['id']}", {"name": "Job", "prompt": "Go.", "access": "read-only"}
    )

    app.post(f"/runs/{run['id']}/reply", {"text": "Blue"})

    assert (app.wait(run)["summary"], app.wait(run)["access"]) == ("Went on.", "read-only")
    assert len({prompt["pid"] for prompt in app.prompts()}) == 2
