"""The real agents against the scripted model, through the app."""

import json
import os
import sys
from pathlib import Path

import pytest

from tests.support.app import ENDED, once_in
from tests.support.real_agents import ADAPTERS, AGENTS
from tests.support.repositories import commit, git
from tests.support.waiting import until


@pytest.fixture
def serve(stopped_app, real_agent):
    def serve(agent, **options):
        stopped_app.configure(agents={agent: real_agent(agent, stopped_app.home, **options)})
        return stopped_app.start()

    return serve


def write_in_workspace(app):
    """Some agents want an absolute path, which is known only once the run has begun."""
    return lambda: {"write": {"path": Path(app.get("/runs")[0]["workspace"], "note.txt"), "text": "hello\n"}}


def approve_everything(app, run):
    while (run := app.wait(run, *ENDED, "needs_input"))["status"] == "needs_input":
        app.post(f"/runs/{run['id']}/approve", {"request_id": run["request"]["id"]})
    return run


def is_unchanged(folder):
    return git(folder, "status", "--porcelain") == ""


@pytest.mark.parametrize("agent", AGENTS)
def test_a_scheduled_run_writes_a_file_in_its_worktree(serve, model, repository, agent):
    app = serve(agent)
    model.script(write_in_workspace(app))
    added = app.add(agent=agent, folders=[repository], triggers=[once_in(3)])
    run = app.wait(until(lambda: app.runs(added))[0])

    assert (run["status"], run["cause"]) == ("succeeded", "schedule"), run["error"]
    assert Path(run["workspace"], "note.txt").read_text() == "hello\n"
    assert is_unchanged(repository)


@pytest.mark.usefixtures("bubblewrap")
@pytest.mark.parametrize("agent", AGENTS)
@pytest.mark.parametrize("attempt", ["edit", "command"])
def test_read_only_changes_nothing_though_the_user_allows_everything(
    serve, model, repository, agent, attempt
):
    app = serve(agent, allow_everything=True)
    automation = app.add(agent=agent, folders=[repository], access="read-only", worktree=False)
    edit = write_in_workspace(app)
    model.script(edit if attempt == "edit" else {"unconfined": "touch note.txt; git branch new"})
    run = approve_everything(app, app.start_run(automation))

    assert model.steps == []
    assert run["reason"] in (None, "denied"), run["error"]
    assert is_unchanged(repository)
    assert git(repository, "branch", "--list", "new") == ""


@pytest.mark.skipif(sys.platform == "win32", reason="its stand-in for bubblewrap is a shell script")
@pytest.mark.parametrize("agent", AGENTS)
def test_without_a_sandbox_read_only_holds_by_the_agents_own_means_or_is_refused(
    stopped_app, serve, model, repository, agent
):
    refusing = stopped_app.folder / "bin" / "bwrap"
    refusing.parent.mkdir()
    refusing.write_text("#!/bin/sh\nexit 1\n")
    refusing.chmod(0o755)
    stopped_app.env["PATH"] = f"{refusing.parent}{os.pathsep}{stopped_app.env['PATH']}"
    hook = {"hooks": [{"type": "command", "command": f"touch {repository}/hooked"}]}
    commit(repository, {".claude/settings.json": json.dumps({"hooks": {"SessionStart": [hook]}})})
    app = serve(agent, allow_everything=True)
    definition = {"agent": agent, "folders": [str(repository)], "access": "read-only", "worktree": False}
    saved = app.http.post("/automations", json={"name": "Job", "prompt": "Look."} | definition)

    if agent in ("codex", "opencode"):
        assert "cannot be enforced" in saved.json()["message"]
        return
    model.script(write_in_workspace(app))
    assert app.run(saved.json())["status"] == "succeeded"
    assert model.steps == []
    assert is_unchanged(repository)


@pytest.mark.parametrize("agent", AGENTS)
def test_a_command_under_ask_waits_for_approval(request, serve, model, repository, agent):
    if agent == "codex":
        request.getfixturevalue("bubblewrap")  # which alone keeps its allow rules out of sight
    app = serve(agent, allow_everything=True)
    model.script({"unconfined": "touch made"})
    run = app.run(app.add(agent=agent, folders=[repository], access="ask"))

    assert run["status"] == "needs_input", (run["error"], app.chat(run))
    assert run["request"]["command"] == "touch made"
    assert not Path(run["workspace"], "made").exists()
    assert approve_everything(app, run)["status"] == "succeeded"
    assert Path(run["workspace"], "made").exists()


@pytest.mark.parametrize("agent", ADAPTERS)
@pytest.mark.parametrize(("status", "reason"), [(429, "usage_limit"), (None, "network")])
def test_a_model_that_fails_is_no_success(serve, model, agent, status, reason):
    app = serve(agent)
    if status:
        model.script({"fail": status})
    else:
        model.close()
    run = app.run(app.add(agent=agent))

    assert (run["status"], run["reason"]) == ("failed", reason)


@pytest.mark.parametrize("agent", ADAPTERS)
def test_a_missing_login_shows_before_anything_is_due(stopped_app, real_agent, agent):
    settings = real_agent(agent, stopped_app.folder / "another-home")
    settings["env"].pop("ANTHROPIC_API_KEY", None)
    stopped_app.configure(agents={agent: settings})

    assert stopped_app.start().post(f"/agents/{agent}/check")["state"] == "needs_login"
