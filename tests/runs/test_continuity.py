from pathlib import Path

from tests.support.app import once_in
from tests.support.waiting import until


def test_a_run_is_told_its_due_time_and_what_earlier_runs_found(app):
    app.script({"say": "Found a leak in the cart.\nOutcome: done"})
    automation = app.add()
    app.run(automation)
    definition = {"name": "Job", "prompt": "Again.", "triggers": [once_in(3)]}

    due = app.call("PUT", f"/automations/{automation['id']}", definition)["next_due_at"]

    app.wait(until(lambda: app.runs(automation)[:-1])[0])
    prompt = app.prompts()[1]["prompt"]
    assert f"was due at {due[:19]}" in prompt
    assert "Found a leak in the cart.\n```" in prompt
    app.call("PUT", f"/automations/{automation['id']}", {"name": "Job", "prompt": "Again.", "memory": False})
    app.run(automation)
    assert "Found a leak" not in app.prompts()[2]["prompt"]


def test_a_reused_chat_goes_on_at_one_path_in_a_fresh_worktree(app, repository):
    app.script({"write": {"path": "first.txt", "text": "1"}}, {"say": "Outcome: done"})
    automation = app.add(folders=[repository], reuse_chat=True)
    first = app.run(automation)
    app.script({"usage": {"tokens": 150_000, "cost": 1}}, {"say": "Outcome: done"})

    second = app.run(automation)
    assert not Path(second["workspace"], "first.txt").exists()
    app.run(automation)

    one, two, three = app.prompts()
    assert one["cwd"] == two["cwd"] == three["cwd"]
    assert one["session"] == two["session"] != three["session"]
    assert Path(app.post(f"/runs/{first['id']}/checkout")["workspace"], "first.txt").read_text() == "1"


def test_a_reply_goes_on_with_a_finished_run_without_repeating_its_commands(app):
    automation = app.add(steps=[{"prompt": "Look."}, {"run": "echo x >> tally"}])
    run = app.run(automation)
    app.script({"say": "Because.\nOutcome: done"})

    app.post(f"/runs/{run['id']}/reply", {"text": "Why?"})

    assert app.wait(run)["summary"] == "Because."
    assert app.prompts()[1]["session"] == app.prompts()[0]["session"]
    assert Path(run["workspace"], "tally").read_text() == "x\n"
    assert app.get(f"/automations/{automation['id']}")["results"] == 1
