from pathlib import Path

from tests.support.app import once_in
from tests.support.repositories import git, make_repository
from tests.support.waiting import until


def test_a_due_run_works_in_its_own_worktree(app, repository):
    app.script({"write": {"path": "notes.txt", "text": "hi"}}, {"say": "Wrote notes.\n\nOutcome: done"})
    automation = app.add(folders=[repository], triggers=[once_in(2)])

    run = app.wait(until(lambda: app.runs(automation))[0])

    assert (run["status"], run["summary"], run["cause"]) == ("succeeded", "Wrote notes.", "schedule")
    assert run["due_at"] == automation["next_due_at"]
    assert Path(run["workspace"], "notes.txt").read_text() == "hi"
    assert git(run["workspace"], "branch", "--show-current") == run["branch"]
    assert not Path(run["workspace"]).is_relative_to(app.data)
    assert git(repository, "status", "--porcelain", "--branch") == "## main"


def test_the_chat_shows_all_that_was_sent(app):
    run = app.run(app.add(prompt="Look around."))

    prompt, reply = app.chat(run)
    assert app.prompts()[0]["prompt"] == f"Look around.\n\n{prompt['added']}"
    assert "nobody is watching" in prompt["added"]
    assert reply == {"type": "text", "text": "Done.\nOutcome: done"}


def test_each_folder_gets_a_run(app, repository, tmp_path):
    other = make_repository(tmp_path / "Café app")
    automation = app.add(folders=[repository, other], worktree=False, steps=[{"run": "pwd"}])

    runs = [app.wait(run) for run in app.post(f"/automations/{automation['id']}/run")]

    assert {(run["summary"], run["workspace"], run["branch"]) for run in runs} == {
        (str(folder), str(folder), None) for folder in (repository, other)
    }


def test_the_playground_is_kept_between_runs(app):
    automation = app.add(steps=[{"run": "echo x >> tally; grep -c x tally"}])
    assert [app.run(automation)["summary"] for _ in range(2)] == ["1", "2"]


def test_a_reply_streams_before_the_run_ends(app, tmp_path):
    app.script({"say": "Half"}, {"wait_for": str(tmp_path / "go")}, {"say": " and half.\nOutcome: done"})
    run = app.wait(app.start_run(app.add()), "running")
    until(lambda: {"type": "text", "text": "Half"} in app.chat(run))
    seen = max(entry["revision"] for entry in app.get(f"/chats/{run['chat_id']}/entries"))

    (tmp_path / "go").touch()

    assert app.wait(run)["summary"] == "Half and half."
    (changed,) = app.get(f"/chats/{run['chat_id']}/entries", after=seen)
    assert (changed["position"], changed["body"]["text"]) == (1, "Half and half.\nOutcome: done")


def test_an_agent_that_gives_no_outcome_is_asked_once_more(app):
    app.script({"say": "Looked."}, rules=[{"when": "did not say", "do": [{"say": "Outcome: done"}]}])
    automation = app.add()
    assert app.run(automation)["status"] == "succeeded"

    app.script({"say": "Looked."})
    run = app.run(automation)
    assert (run["status"], run["summary"], len(app.prompts())) == ("unreported", "Looked.", 4)


def test_a_missing_agent_shows_on_the_card_and_fails_the_run(app):
    automation = app.add(agent="gemini")

    run = app.run(automation)

    assert (run["status"], run["reason"]) == ("failed", "agent_missing")
    assert app.get("/automations")[0]["needs_setup"] == run["error"]
