import asyncio

import pytest

from whileaway.agents.catalogue import built_in
from whileaway.model.errors import Invalid, Unavailable

pytestmark = pytest.mark.anyio

# Stands in for the registry: `npm install --prefix FOLDER ... PACKAGE`.
NPM = """echo "$@" >> "$HOME/npm.log"
mkdir -p "$3/node_modules/.bin"
printf '#!/bin/sh\\n' > "$3/node_modules/.bin/codex-acp"
chmod +x "$3/node_modules/.bin/codex-acp"
"""


@pytest.fixture
def bench(bench):
    bench.program("node", "echo v22.1.0")
    bench.program("npm", NPM)
    return bench


async def test_two_clicks_install_the_tested_version_once_and_remove_an_older_one(bench):
    older = bench.home / "adapters" / "codex-acp@0.1.0"
    older.mkdir(parents=True)
    info, _ = await asyncio.gather(bench.agents.install("codex"), bench.agents.install("codex"))

    [call] = (bench.user_home / "npm.log").read_text().splitlines()
    assert call.endswith(built_in()["codex"].package)
    assert info.state == "found"
    assert info.path.startswith(str(bench.home))
    assert not older.exists()
    states = [agent.state for change in bench.changes for agent in change if agent.id == "codex"]
    assert (states[0], states[-1]) == ("installing", "found")


async def test_a_failed_install_names_the_cause_and_keeps_what_was_there(bench):
    before = await bench.agents.install("codex")
    bench.program("npm", NPM + "echo 'npm error code ENOSPC' >&2; exit 1")

    with pytest.raises(Unavailable, match="ENOSPC"):
        await bench.agents.install("codex")
    await bench.agents.refresh()
    assert bench.agents.info("codex") == before
    assert len(list((bench.home / "adapters").iterdir())) == 1


async def test_an_old_node_or_an_agent_without_an_adapter_is_refused(bench):
    bench.program("node", "echo v18.0.0")

    with pytest.raises(Invalid, match="Node 22"):
        await bench.agents.install("claude")
    with pytest.raises(Invalid, match="cannot install Gemini"):
        await bench.agents.install("gemini")
