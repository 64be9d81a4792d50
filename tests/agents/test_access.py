import asyncio
import os
import shutil

import pytest

from tests.support import scripted_agent
from whileaway.agents.session import AgentFailure
from whileaway.model.transcript import Note, ToolCall

pytestmark = pytest.mark.anyio

ASK = {"ask": {"command": "make", "then": [{"say": "yes"}], "otherwise": [{"say": "no"}]}}


@pytest.mark.parametrize(("approve", "reply"), [(True, "yes"), (False, "no")])
async def test_a_request_is_merged_with_its_tool_call_and_answered_for_once_only(bench, approve, reply):
    turn = await bench.turn(ASK, approve=approve)

    [request] = bench.heard.asked
    assert (request.kind, request.title, request.command) == ("execute", "make", "make")
    assert turn.reply == reply
    assert bench.lines("CALLS")[-1]["result"]["outcome"]["optionId"].endswith("_once")


async def test_an_agent_that_dies_while_its_request_waits_ends_the_turn(bench):
    async def never_answer(_):
        os.kill(bench.lines("LOG")[0]["pid"], 9)
        await asyncio.Event().wait()

    bench.script(ASK)
    async with bench.open() as session:
        bench.heard.permit = never_answer
        turn = await session.prompt("Go")

    assert turn.fault.reason == "crashed"
    assert bench.heard.of(ToolCall)[-1].status == "failed"


async def test_a_request_for_the_data_folder_is_refused_unasked(bench):
    read = {"kind": "read", "path": str(bench.home / "server.json"), "otherwise": [{"say": "no"}]}
    turn = await bench.turn({"ask": read}, approve=True)

    assert (turn.reply, bench.heard.requests) == ("no", [])
    assert "data folder" in bench.heard.of(Note)[0].text


@pytest.mark.usefixtures("bubblewrap")
async def test_read_only_stops_an_agent_that_never_asks(bench, repository):
    await bench.turn(
        {"write": {"path": "a.txt", "text": "x"}},
        {"shell": f"umount {repository}; git -C {repository} branch new; touch {repository}/b"},
        {"shell": f"touch /proc/{os.getpid()}/root{repository}/c"},
        access="read-only",
        protected=[repository],
    )

    assert [call.status for call in bench.heard.of(ToolCall)[1::2]] == ["failed"] * 3
    assert list(bench.workspace.iterdir()) == []
    assert {path.name for path in repository.iterdir()} == {".git", "README.md"}
    assert not (repository / ".git/refs/heads/new").exists()


@pytest.mark.usefixtures("bubblewrap")
@pytest.mark.parametrize(("access", "seen"), [("read-only", False), ("ask", False), ("full", True)])
async def test_only_full_access_can_read_the_token(bench, access, seen):
    token = bench.home / "server.json"
    token.write_text("the-token")
    # Its own program stays in sight even there.
    bench.settings.agents["mine"].command[-1] = shutil.copy(scripted_agent.__file__, str(bench.home))
    await bench.turn({"shell": f"cat {token} /proc/{os.getpid()}/root{token}"}, access=access)

    assert ("the-token" in bench.heard.of(ToolCall)[-1].output) == seen


async def test_without_a_sandbox_read_only_is_refused_for_an_agent_with_no_known_means(bench):
    bench.refuse_bubblewrap()

    assert "bubblewrap" in await bench.agents.access_problem("mine", "read-only")
    assert await bench.agents.access_problem("mine", "ask") is None
    assert await bench.agents.access_problem("claude", "read-only") is None
    with pytest.raises(AgentFailure, match="cannot be enforced"):
        await bench.turn(access="read-only")
    assert (await bench.turn(access="ask")).fault is None


async def test_without_a_sandbox_read_only_is_refused_for_codex_with_allow_rules(bench):
    bench.refuse_bubblewrap()
    assert await bench.agents.access_problem("codex", "read-only") is None

    rules = bench.user_home / ".codex/rules/default.rules"
    rules.parent.mkdir(parents=True)
    rules.write_text('prefix_rule(pattern=["touch"], decision="allow")')
    assert str(rules) in await bench.agents.access_problem("codex", "read-only")


async def test_without_a_sandbox_read_only_needs_the_agents_mode(bench):
    bench.refuse_bubblewrap()
    bench.configure("codex")

    with pytest.raises(AgentFailure, match="needs the mode `read-only`"):
        await bench.turn(agent="codex", access="read-only")


async def test_ask_does_not_go_on_in_a_mode_of_the_users_own(bench):
    bench.configure("opencode", MODES="custom,build,plan")

    with pytest.raises(AgentFailure, match="needs the mode `whileaway-"):
        await bench.turn(agent="opencode")


async def test_our_settings_are_merged_into_the_users_own(bench):
    bench.configure("codex", CODEX_CONFIG='{"model": "mine", "features": {"hooks": true, "apps": true}}')
    await bench.turn({"shell": "echo $CODEX_CONFIG"}, agent="codex", subagents=False)

    config = bench.heard.of(ToolCall)[-1].output
    for setting in ('"model": "mine"', '"apps": true', '"hooks": false', '"multi_agent": false'):
        assert setting in config
