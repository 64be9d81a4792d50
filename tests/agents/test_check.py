import asyncio
import os

import pytest

from whileaway.model.agents import Choice
from whileaway.model.errors import NotFound
from whileaway.model.settings import AgentSettings

pytestmark = pytest.mark.anyio


def starts(bench):
    return [call.get("method") for call in bench.lines("CALLS")].count("initialize")


async def test_refresh_finds_what_is_installed_on_the_login_shells_path_and_starts_nothing(bench):
    assert len(bench.agents.all()) == 10
    tools = bench.user_home / "tools"
    tools.mkdir()
    bench.program("goose", "exit 1").rename(tools / "goose")
    (bench.user_home / ".profile").write_text(f"export PATH=$PATH:{tools}\n")
    await bench.agents.refresh()

    info = bench.agents.info
    assert (info("goose").state, info("goose").path) == ("found", str(tools / "goose"))
    assert info("cursor").state == "missing"
    assert "`cursor-agent` is not on your PATH (" in info("cursor").fix
    assert (info("claude").state, info("claude").installable) == ("missing", True)
    assert (info("mine").state, info("nobody"), starts(bench)) == ("found", None, 0)


async def test_a_missing_agent_says_briefly_where_it_was_looked_for(bench):
    folders = [f"/nowhere/{number}" for number in range(30)]
    bench.settings.agents["goose"] = AgentSettings(env={"PATH": os.pathsep.join(folders)})
    await bench.agents.refresh()

    assert "PATH (/nowhere/0, /nowhere/1 and 28 more)." in bench.agents.info("goose").fix


async def test_an_old_node_is_named(bench):
    bench.program("node", "echo v20.11.0")
    bench.program("codex-acp", "").write_text("#!/usr/bin/env node\n")

    info = await bench.agents.check("codex")
    assert info.state == "needs_node"
    assert "version 20" in info.fix


async def test_checks_share_one_start_send_no_prompt_and_are_remembered(bench):
    first, second = await asyncio.gather(bench.agents.check("mine"), bench.agents.check("mine"))

    assert first == second
    assert (first.state, first.models) == ("ready", [Choice("small", "Small"), Choice("large", "Large")])
    assert [effort.id for effort in first.efforts] == ["low", "high"]
    assert first in bench.changes[-1]

    bench.restart()
    await bench.agents.refresh()
    assert bench.agents.info("mine") == first
    assert (starts(bench), bench.lines("LOG")) == (1, [])

    bench.settings.agents["mine"].env["PROFILE"] = "other"
    await bench.agents.refresh()
    assert bench.agents.info("mine").state == "found"


async def test_a_missing_login_is_found_ahead_and_the_state_follows_real_sessions(bench):
    signed_out = bench.folder / "signed-out"
    signed_out.touch()
    bench.configure("claude", NO_LOGIN=str(signed_out))
    info = await bench.agents.check("claude")
    assert info.state == "needs_login"
    assert "claude auth login" in info.fix

    signed_out.unlink()
    await bench.turn(agent="claude")
    info = bench.agents.info("claude")
    assert (info.state, info.fix, len(info.models)) == ("ready", None, 2)

    signed_out.touch()
    await bench.turn(agent="claude")
    assert bench.agents.info("claude").state == "needs_login"


async def test_a_program_that_is_no_agent_is_broken(bench):
    bench.settings.agents["mine"] = AgentSettings(command=[str(bench.program("other", "echo Usage: other"))])

    info = await bench.agents.check("mine")
    assert info.state == "broken"
    assert "while starting" in info.fix


async def test_a_damaged_memory_is_only_forgotten(bench):
    (bench.home / "agents.json").write_text('{"mine": ')
    bench.restart()
    await bench.agents.refresh()

    assert bench.agents.info("mine").state == "found"


async def test_an_unknown_agent_cannot_be_checked(bench):
    with pytest.raises(NotFound, match="nobody"):
        await bench.agents.check("nobody")
