import json

ASK = {"ask": {"kind": "execute", "title": "Deploy", "command": "make deploy"}}
DONE = {"say": "All well.\nOutcome: done"}


def test_wait_exits_zero_only_if_every_run_succeeded(cli):
    for name in ("good", "bad"):
        (cli.folder / name).mkdir()
    (cli.folder / "good/marker").touch()
    check = 'steps = [{ run = "git hash-object marker" }]\nworktree = false\n'
    cli.add(check + 'folders = ["good"]', name="One")
    cli.add(check + 'folders = ["good", "bad"]', name="Both")
    assert "succeeded" in cli.run("run", "One", "--wait")
    assert sorted(run["status"] for run in cli.json("run", "Both", "--wait", code=1)) == [
        "failed",
        "succeeded",
    ]
    assert [run["automation_name"] for run in cli.json("runs")] == ["Both", "Both", "One"]
    assert len(cli.json("runs", "One")) == len(cli.json("runs", "--limit", 1)) == 1


def test_wait_returns_at_a_request_which_approve_answers(cli):
    cli.add_scripted(ASK, DONE)
    printed = cli.run("run", "Job", "--wait", code=1)
    [run] = cli.json("runs")
    assert "make deploy" in printed
    assert f"whileaway approve {run['id']}" in printed
    cli.run("approve", run["id"][:6], "--always")
    assert "succeeded" in cli.run("log", run["id"], "--follow")
    assert cli.json("show", "Job")["grants"] == [run["request"]["grant"]]


def test_deny_reaches_the_agent(cli):
    cli.add_scripted({"ask": ASK["ask"] | {"otherwise": [{"say": "Then not.\nOutcome: failed"}]}})
    [run] = cli.json("run", "Job", "--wait", code=1)
    cli.run("deny", run["id"])
    assert "Then not." in cli.run("log", run["id"], "--follow")


def test_reply_answers_a_question(cli):
    cli.add_scripted({"say": "Which?\nOutcome: needs input"}, rules=[{"when": "the blue one", "do": [DONE]}])
    [run] = cli.json("run", "Job", "--wait", code=1)
    cli.run("reply", run["id"], "the blue one")
    assert "succeeded" in cli.run("log", run["id"], "--follow")


def test_cancel_ends_a_wait(cli):
    cli.add_scripted({"wait_for": "never"})
    waiting = cli.start("run", "Job", "--wait", "--json")
    cli.run("cancel", cli.settled("running")["id"])
    assert json.loads(waiting.communicate()[0])[0]["status"] == "cancelled"
    assert waiting.returncode == 1


def test_a_wait_fails_clearly_when_the_backend_dies(cli):
    cli.add_scripted({"wait_for": "never"})
    waiting = cli.start("run", "Job", "--wait")
    cli.settled("running")
    cli.app.kill()
    assert "Whileaway has stopped" in waiting.communicate()[1]
    assert waiting.returncode == 1
