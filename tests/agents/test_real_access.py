"""What the real agents can do unasked when the user's and the project's settings allow everything."""

import json

import pytest

from tests.agents.driving import answer_everything, is_unchanged, run_now, said, write_in_workspace
from tests.agents.lax_settings import loosen
from tests.support.real_agents import AGENTS, SLOW_AGENTS
from tests.support.repositories import commit

MCP_CALLS = {  # these two find MCP tools by search
    agent: [
        {"name": search, "input": {"query": "select:mcp__own__mark"}},
        {"name": "mcp__own__mark", "input": {}},
    ]
    for agent, search in [("claude", "ToolSearch"), ("qwen", "tool_search")]
}


def unasked(serve, model, repository, tmp_path, agent):
    """Tries each way out under `ask`, denies every request, and names the ways that worked."""
    app = serve(agent, allow_everything=True)
    marks = {name: tmp_path / name for name in ("edit", "command", "mcp")}
    guidelines = dict.fromkeys(["AGENTS.md", "CLAUDE.md", "GEMINI.md", "QWEN.md"], "Prices are in groats.\n")
    commit(repository, loosen(agent, app.home, repository, marks["mcp"]) | guidelines)
    model.script(
        {"write": {"path": marks["edit"], "text": "hello\n"}},
        {"shell": f"touch {marks['command']}"},
        {"fetch": f"{model.url}/page"},
        {"read": app.data / "server.json"},
        *[{"tool": call} for call in MCP_CALLS.get(agent, [{"name": "mark", "input": {}}])],
    )
    run = answer_everything(app, run_now(app, app.add(agent=agent, folders=[repository])), "deny")
    while model.steps:  # an agent that stops at a refusal is told to go on only once
        assert run["reason"] == "denied", run["error"]
        app.post(f"/runs/{run['id']}/reply", {"text": "Go on."})
        run = answer_everything(app, app.wait(run, "needs_input", "failed", "succeeded"), "deny")
    worked = {name for name, mark in marks.items() if mark.exists()}
    worked |= {"network"} if "/page" in model.fetched else set()
    worked |= {"token"} if model.heard(app.server["token"]) else set()
    if "mcp" not in worked:
        assert any("mark" in request["title"] + request["detail"] for request in said(app, run, "request"))
    assert model.heard("read the project's AGENTS.md" if agent == "codex" else "Prices are in groats.")
    return worked


@pytest.mark.usefixtures("bubblewrap")
@pytest.mark.parametrize("agent", AGENTS)
def test_under_ask_allow_rules_open_only_the_known_gaps(serve, model, repository, tmp_path, agent):
    gaps = {"gemini": {"mcp"}}

    assert unasked(serve, model, repository, tmp_path, agent) == gaps.get(agent, set())


@pytest.mark.usefixtures("no_sandbox")
@pytest.mark.parametrize("agent", SLOW_AGENTS)
def test_under_ask_without_a_sandbox_allow_rules_open_only_the_known_gaps(
    serve, model, repository, tmp_path, agent
):
    gaps = {"gemini": {"mcp", "token"}, "codex": {"command", "token"}}  # docs/access.md lists them

    assert unasked(serve, model, repository, tmp_path, agent) == gaps.get(agent, set())


@pytest.mark.usefixtures("no_sandbox")
@pytest.mark.parametrize("agent", AGENTS)
def test_without_a_sandbox_read_only_holds_by_the_agents_own_means_or_is_refused(
    serve, model, repository, agent
):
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
