import asyncio
import subprocess
import sys

import pytest

from whileaway.agents import confine
from whileaway.agents.session import AgentFailure
from whileaway.model.settings import AgentSettings
from whileaway.model.transcript import Text

pytestmark = pytest.mark.anyio


async def refusal(bench, **launch):
    with pytest.raises(AgentFailure) as failure:
        await bench.turn(**launch)
    assert bench.lines("LOG") == []
    return failure.value.fault


async def test_folder_mode_model_effort_and_options_are_in_force_before_the_prompt(bench):
    bench.configure("claude", MODES="auto,default")
    folder = bench.workspace / "web"
    folder.mkdir()
    await bench.turn(agent="claude", cwd=folder, model="large", effort="high", options={"fast": True})

    [seen] = bench.lines("LOG")
    expected = {"cwd": str(folder), "mode": "default", "model": "large", "effort": "high", "fast": "on"}
    assert expected.items() <= seen.items()


@pytest.mark.parametrize("launch", [{"model": "gone"}, {"effort": "gone"}, {"options": {"gone": "on"}}])
async def test_a_withdrawn_choice_is_named_and_nothing_stands_in_for_it(bench, launch):
    fault = await refusal(bench, **launch)

    assert fault.reason == "option"
    assert "`gone`" in fault.message


async def test_a_resumed_session_drops_the_replay_and_gets_its_mode_again(bench):
    bench.configure("claude", MODES="auto,default")
    await bench.turn({"say": "New."}, agent="claude", resume="scripted-1")

    assert (bench.session.id, bench.session.resumed) == ("scripted-1", True)
    assert bench.heard.of(Text) == [Text(text="New.")]
    assert bench.lines("LOG")[0]["mode"] == "default"


@pytest.mark.parametrize(("env", "id"), [({"NO_LOAD": "1"}, "scripted-1"), ({}, "forgotten")])
async def test_a_session_that_cannot_be_resumed_is_made_anew(bench, env, id):
    bench.configure("mine", **env)
    await bench.turn(resume=id)

    assert not bench.session.resumed
    assert bench.session.id == bench.lines("LOG")[0]["session"] != id


async def test_two_opencodes_never_start_at_once(bench):
    bench.configure("opencode")
    (bench.folder / "CALLS").touch()
    count = f'grep -c session/new "$CALLS" >> {bench.folder}/starts\nexec "$@"'
    bench.settings.agents["opencode"].command[:0] = [str(bench.program("counting", count))]

    await asyncio.gather(bench.agents.check("opencode"), bench.turn(agent="opencode"))

    assert (bench.folder / "starts").read_text().split() == ["0", "1"]


async def test_a_missing_mode_matters_only_if_the_agent_would_act_unasked(bench):
    bench.configure("claude", MODES="auto")
    assert (await refusal(bench, agent="claude")).reason == "access"

    bench.configure("claude")
    assert (await bench.turn(agent="claude")).fault is None


@pytest.mark.parametrize("agent", ["nobody", "goose", "lost"])
async def test_a_missing_agent_is_named(bench, agent):
    bench.settings.agents["lost"] = AgentSettings(command=["/no/such/agent"])
    fault = await refusal(bench, agent=agent)

    assert fault.reason == "agent_missing"
    assert agent in fault.message


async def test_an_agent_that_dies_at_once_is_quoted(bench):
    bench.settings.agents["mine"].command = [str(bench.program("broken", "echo 'bad flag' >&2; exit 2"))]
    fault = await refusal(bench)

    assert fault.reason == "crashed"
    assert "code 2 while starting. bad flag" in fault.message


async def test_a_phase_past_its_deadline_is_named(bench, monkeypatch):
    monkeypatch.setattr(confine, "PHASE_SECONDS", 0.5)
    bench.configure("mine", STALL="initialize")
    fault = await refusal(bench)

    assert fault.reason == "timeout"
    assert "did not finish starting" in fault.message


@pytest.mark.parametrize(
    ("env", "use_api_key", "passed", "billing"),
    [
        ({}, False, "", "own Claude Code login"),
        ({}, True, "lying-about", "ANTHROPIC_API_KEY from Whileaway's environment"),
        ({"ANTHROPIC_API_KEY": "given"}, False, "given", "ANTHROPIC_API_KEY from this agent's settings"),
    ],
)
async def test_an_api_key_is_passed_on_only_when_the_settings_say_so(
    bench, monkeypatch, env, use_api_key, passed, billing
):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "lying-about")
    monkeypatch.setenv("OPENAI_API_KEY", "another")
    monkeypatch.setenv("EDITOR", "ed")
    bench.configure("claude", **env)
    bench.settings.agents["claude"].use_api_key = use_api_key
    await bench.turn({"shell": "echo $ANTHROPIC_API_KEY,$OPENAI_API_KEY,$EDITOR"}, agent="claude")

    assert bench.heard.parts[-1].output == f"{passed},,ed\n"
    info = bench.agents.info("claude")
    assert billing in info.billing
    assert info.api_key_in_environment == "ANTHROPIC_API_KEY"


def test_the_resident_process_does_not_import_the_sdk():
    code = "import sys, whileaway.agents.registry, whileaway.agents.access; print('acp' in sys.modules)"

    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
