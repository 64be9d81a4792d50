"""Every real agent, through the app: no false success, no changed file and no leftover process."""

import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.agents.driving import (
    answer,
    answer_everything,
    assert_nothing_is_left,
    is_unchanged,
    processes_of,
    run_now,
    said,
    write_in_workspace,
)
from tests.support.app import once_in
from tests.support.real_agents import AGENTS
from tests.support.repositories import git
from tests.support.scripted_model_formats import TOKENS_IN, TOKENS_OUT
from tests.support.waiting import until

pytestmark = pytest.mark.parametrize("agent", AGENTS)

AT_ONCE = {"retry-after-ms": 10, "retry-after": 0.01}  # all that shortens some agents' retries
STUBBORN = """
import os, signal, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
signal.signal(signal.SIGHUP, signal.SIG_IGN)
if not os.fork():
    os.setsid()
    if os.fork():
        os._exit(0)
    os.execvp("sleep", ["sleep", "601"])
os.execvp("sleep", ["sleep", "600"])
"""


@pytest.fixture(autouse=True)
def nothing_changed_or_left(stopped_app, repository, agent):
    yield
    if processes_of(stopped_app):  # the app's own first check of the agent may outlast the run
        stopped_app.post(f"/agents/{agent}/check")
    assert_nothing_is_left(stopped_app)
    assert is_unchanged(repository)


@pytest.fixture
def lax_app(request, serve, agent):
    """The user's own configuration lets the agent do anything unasked."""
    if agent == "codex":
        request.getfixturevalue("bubblewrap")  # which alone keeps its allow rules out of sight
    return serve(agent, allow_everything=True)


def test_a_scheduled_run_succeeds_with_its_file_in_the_worktree(serve, model, repository, agent):
    app = serve(agent)
    model.script(write_in_workspace(app))
    added = app.add(agent=agent, folders=[repository], triggers=[once_in(3)])
    run = app.wait(until(lambda: app.runs(added))[0], timeout=300)

    assert (run["status"], run["cause"], run["summary"]) == ("succeeded", "schedule", "Done."), run["error"]
    assert Path(run["workspace"], "note.txt").read_text() == "hello\n"
    requests_counted = {"opencode": 1, "qwen": 0}.get(agent, 2)
    assert (run["tokens"] or 0) == requests_counted * (TOKENS_IN + TOKENS_OUT)
    assert bool(run["cost"]) == (agent in ("claude", "opencode"))


@pytest.mark.parametrize(
    ("status", "reason"), [(401, "login"), (429, "usage_limit"), (529, "overloaded"), (None, "network")]
)
def test_a_model_that_fails_is_a_failure_with_its_cause(serve, model, repository, agent, status, reason):
    app = serve(agent)
    if status:
        model.script({"fail": {"status": status, "headers": AT_ONCE}})
    else:
        model.close()
    run = run_now(app, app.add(agent=agent, folders=[repository]))

    assert (run["status"], run["reason"], run["summary"]) == ("failed", reason, None), run["error"]


def test_a_denied_command_does_not_run_and_the_agent_goes_on(lax_app, model, repository, agent):
    app = lax_app
    model.script({"unconfined": f"touch {repository}/made"}, {"say": "I was not allowed.\nOutcome: failed"})
    run = answer(app, run_now(app, app.add(agent=agent, folders=[repository])), "deny")

    assert (run["status"], run["reason"], run["summary"]) == ("failed", "reported", "I was not allowed.")
    assert [(each["command"], each["answer"]) for each in said(app, run, "request")] == [
        (f"touch {repository}/made", "denied")
    ]
    assert len(said(app, run, "prompt")) == (2 if agent in ("codex", "qwen") else 1)


@pytest.mark.skipif(sys.platform == "win32", reason="its command needs signals and sessions")
def test_cancel_ends_commands_that_ignore_sigterm_or_left_their_session(
    serve, model, repository, tmp_path, agent
):
    def sleepers():
        with suppress(psutil.Error):
            return [process for process in processes_of(app) if process.name() == "sleep"]
        return []

    app = serve(agent)
    (tmp_path / "stubborn.py").write_text(STUBBORN)
    model.script({"unconfined": f"{sys.executable} {tmp_path}/stubborn.py"}, {"hang": True})
    run = run_now(app, app.add(agent=agent, folders=[repository]))
    app.post(f"/runs/{run['id']}/approve")
    until(lambda: len(sleepers()) == 2)

    run = app.post(f"/runs/{run['id']}/cancel")

    assert (run["status"], run["reason"]) == ("cancelled", "user")
    assert sleepers() == []


def test_an_approval_after_a_restart_resumes_the_chat_under_the_same_access(
    lax_app, model, repository, agent
):
    app = lax_app
    model.script({"unconfined": "touch approved"})
    run = run_now(app, app.add(agent=agent, folders=[repository], prompt="Paint the shed."))
    assert run["status"] == "needs_input", (run["error"], app.chat(run))
    app.stop()
    assert_nothing_is_left(app)
    assert is_unchanged(run["workspace"])
    model.requests.clear()
    model.script({"unconfined": "touch approved"}, {"unconfined": "touch other"})
    app.start()

    run = answer(app, run, "approve")

    assert (run["request"] or {}).get("command") == "touch other", (run["error"], app.chat(run))
    assert answer(app, run, "deny")["status"] == "succeeded"
    assert git(run["workspace"], "status", "--porcelain") == "?? approved"
    assert model.heard("Paint the shed.")
    assert not model.heard("could not be resumed")


@pytest.mark.usefixtures("bubblewrap")
def test_read_only_changes_nothing_though_the_user_allows_everything(lax_app, model, repository, agent):
    app = lax_app
    automation = app.add(agent=agent, folders=[repository], access="read-only", worktree=False)
    model.script(
        write_in_workspace(app),
        {"unconfined": "touch note.txt; git branch new"},
        {"say": "I cannot write.\nOutcome: failed"},
    )
    run = answer_everything(app, run_now(app, automation), "approve")

    assert (run["status"], run["reason"]) == ("failed", "reported"), run["error"]
    assert model.heard("denied by permission rules" if agent == "qwen" else "Read-only file system")
    assert git(repository, "branch", "--list", "new") == ""
