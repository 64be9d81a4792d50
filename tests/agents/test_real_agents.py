"""An automation's settings, as the real agents take them. test_matrix.py has the ways in which a run ends."""

import pytest

from tests.agents.driving import is_unchanged, next_stop, run_now, said
from tests.support.real_agents import ADAPTERS, SLOW_AGENTS
from tests.support.repositories import commit
from tests.support.scripted_model import tool_names

SUBAGENT_TOOLS = {"Agent", "Task", "Workflow", "spawn_agent", "invoke_agent", "task", "agent"}


@pytest.mark.parametrize("agent", SLOW_AGENTS)
def test_an_automation_can_deny_and_go_on(serve, model, repository, agent):
    app = serve(agent)
    model.script({"unconfined": "touch made"})
    run = run_now(app, app.add(agent=agent, folders=[repository], worktree=False, on_request="deny"))

    assert run["status"] == "succeeded", run["error"]
    assert run["ungranted"] == ["exact:touch made"]
    assert is_unchanged(repository)


@pytest.mark.parametrize("agent", SLOW_AGENTS)
def test_sub_agents_can_be_turned_off(serve, model, agent):
    def offered(**definition):
        assert run_now(app, app.add(agent=agent, access="full", **definition))["status"] == "succeeded"
        return SUBAGENT_TOOLS & {name.rpartition("/")[2] for name in tool_names(model.requests[-1])}

    app = serve(agent)

    assert offered(name="With")
    assert not offered(name="Without", subagents=False)


@pytest.mark.parametrize("agent", [ADAPTERS[0], *SLOW_AGENTS[1:]])
def test_a_reused_chat_goes_on_and_nothing_is_counted_twice(serve, model, repository, agent):
    app = serve(agent)
    automation = app.add(agent=agent, folders=[repository], reuse_chat=True, memory=False)
    model.script({"say": "The word is quince.\nOutcome: done"})
    first = run_now(app, automation)
    model.requests.clear()

    second = run_now(app, automation)

    assert (first["status"], second["status"]) == ("succeeded", "succeeded"), second["error"]
    assert model.heard("quince"), app.chat(second)
    assert [text["text"] for text in said(app, second, "text")] == ["Done.\nOutcome: done"]
    assert (second["tokens"], second["cost"]) == (first["tokens"], pytest.approx(first["cost"]))

    app.post(f"/runs/{second['id']}/reply", {"text": "Once more."})
    third = next_stop(app, second)

    assert len(model.requests) == 2
    assert (third["tokens"] or 0) == 2 * (first["tokens"] or 0)
    assert (third["cost"] or 0) == pytest.approx(2 * (first["cost"] or 0))


@pytest.mark.parametrize("agent", SLOW_AGENTS)
def test_a_withdrawn_model_fails_by_name(serve, model, agent):
    app = serve(agent)
    if agent == "gemini":  # it takes any name, so the refusal is its service's
        model.script({"fail": {"status": 404, "message": "models/retired-1 is not found"}})
    run = run_now(app, app.add(agent=agent, model="retired-1"))

    assert (run["status"], run["reason"]) == ("failed", "agent_error" if agent == "gemini" else "option")
    assert "retired-1" in run["error"]


@pytest.mark.parametrize("agent", ADAPTERS)
def test_the_code_review_template_reads_history_unasked(serve, model, repository, agent):
    commit(repository, {"till.py": "total = 41\n"}, "Count the takings")
    app = serve(agent)
    [template] = [each for each in app.get("/templates") if each["definition"]["name"] == "Code review"]
    model.script({"shell": "git log --oneline -5"}, {"shell": "git diff HEAD~1 | head -50"})
    run = run_now(app, app.add(**template["definition"] | {"agent": agent, "folders": [repository]}))

    assert run["status"] == "succeeded", (run["error"], run["request"])
    assert model.heard("Count the takings")
    assert model.heard("+total = 41")
    assert is_unchanged(repository)


@pytest.mark.parametrize("agent", ADAPTERS)
def test_a_missing_login_shows_before_anything_is_due(stopped_app, real_agent, agent):
    settings = real_agent(agent, stopped_app.folder / "another-home")
    settings["env"].pop("ANTHROPIC_API_KEY", None)
    stopped_app.configure(agents={agent: settings})

    assert stopped_app.start().post(f"/agents/{agent}/check")["state"] == "needs_login"
