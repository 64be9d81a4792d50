"""Where an agent is, what environment it gets, and whether it can start. No agent is started."""

import asyncio
import hashlib
import os
import re
import shutil
from pathlib import Path

import msgspec
from msgspec import Struct

from whileaway.agents.catalogue import Agent, model_keys
from whileaway.agents.programs import run
from whileaway.model.agents import AgentInfo

NODE_VERSION = 22
FOLDERS_NAMED = 2


class Located(Struct, kw_only=True):
    agent: Agent
    info: AgentInfo  # found, missing or needs_node
    command: list[str] = []
    environment: dict[str, str] = {}  # the user's, less the keys that are not passed on
    fingerprint: str = ""  # changes when what was learnt of the agent may no longer hold


def adapters_folder(home: Path) -> Path:
    return home / "adapters"


def adapter_folder(home: Path, agent: Agent) -> Path:
    return adapters_folder(home) / agent.package.rpartition("/")[2]


async def locate(id: str, agent: Agent, home: Path, environment: dict[str, str]) -> Located:
    info = describe(id, agent, environment)
    withheld = set(model_keys()) - set(_usable_keys(agent) if agent.settings.use_api_key else [])
    environment = {name: value for name, value in environment.items() if name not in withheld}
    search_path = (environment | agent.settings.env).get("PATH", "")
    found = await asyncio.to_thread(_find, agent, home, search_path)
    if not found:
        info.state, info.fix = "missing", _how_to_get(id, agent, search_path)
        if info.installable and (problem := await node_problem(search_path)):
            info.fix += f" {problem}"
        return Located(agent=agent, info=info)
    info.path, changed_at, runs_on_node = found
    if runs_on_node and agent.needs_node and (problem := await node_problem(search_path)):
        info.state, info.fix = "needs_node", f"{agent.name} cannot start. {problem}"
    command = [info.path, *agent.command[1:]]
    facts = msgspec.json.encode([command, changed_at, agent.settings.env, info.billing])
    return Located(
        agent=agent,
        info=info,
        command=command,
        environment=environment,
        fingerprint=hashlib.sha256(facts).hexdigest(),
    )


def describe(id: str, agent: Agent, environment: dict[str, str]) -> AgentInfo:
    keys = _usable_keys(agent)
    given = next((key for key in keys if agent.settings.env.get(key)), None)
    present = next((key for key in keys if environment.get(key)), None)
    if given or (present and agent.settings.use_api_key):
        key = f"{given} from this agent's settings" if given else f"{present} from Whileaway's environment"
        billing = (
            f"Gets the API key {key}. {agent.key_caveat}" if agent.key_caveat else f"Bills the API key {key}."
        )
    else:
        billing = f"Uses your own {agent.name} login."
    return AgentInfo(
        id=id,
        name=agent.name,
        state="found",
        installable=bool(agent.package and not agent.settings.command),
        billing=billing,
        api_key_in_environment=present,
    )


async def node_problem(search_path: str) -> str | None:
    node = await asyncio.to_thread(shutil.which, "node", path=search_path)
    version = await _node_version(node) if node else None
    if version and version >= NODE_VERSION:
        return None
    found = f"{node} is version {version}" if version else "none that runs is on your PATH"
    return f"It needs Node {NODE_VERSION} or newer, and {found}. Install it from nodejs.org."


_node_versions: dict[tuple[str, float], int] = {}


async def _node_version(node: str) -> int | None:
    key = (node, await asyncio.to_thread(os.path.getmtime, node))
    if key not in _node_versions:
        _, output = await run([node, "--version"], dict(os.environ), seconds=20)
        if version := re.search(r"^v(\d+)\.", output, re.MULTILINE):
            _node_versions[key] = int(version[1])
    return _node_versions.get(key)


def _usable_keys(agent: Agent) -> list[str]:
    return agent.api_keys or model_keys()


def _find(agent: Agent, home: Path, search_path: str) -> tuple[str, float, bool] | None:
    """The program, when it last changed, and whether it runs on Node."""
    if not agent.command:
        return None
    if agent.package and not agent.settings.command:
        installed = adapter_folder(home, agent) / "node_modules" / ".bin"
        search_path = f"{installed}{os.pathsep}{search_path}"
    program = shutil.which(os.path.expanduser(agent.command[0]), path=search_path)  # noqa: PTH111 (keeps "./")
    if not program:
        return None
    path = Path(program).absolute()
    try:
        with path.open("rb") as file:
            # The first is a script's own first line, the second npm's wrapper on Windows.
            on_node = re.match(rb"#!.*\bnode\b|(?s:@ECHO.*node\.exe)", file.read(500))
        return str(path), path.stat().st_mtime, bool(on_node)
    except OSError:
        return None


def _how_to_get(id: str, agent: Agent, search_path: str) -> str:
    if not agent.command:
        return f"{agent.name} has no command. Give it one under [agents.{id}] in config.toml."
    if agent.package and not agent.settings.command:
        return f"The adapter for {agent.name} is not installed. Get it with `whileaway agents install {id}`."
    program = agent.command[0]
    where = "is not a program that can run" if Path(program).name != program else _not_in(search_path)
    advice = "Check its `command` in config.toml." if agent.settings.command else agent.get
    return f"{agent.name} was not found: `{program}` {where}. {advice}"


def _not_in(search_path: str) -> str:
    folders = list(dict.fromkeys(filter(None, search_path.split(os.pathsep))))
    named, others = ", ".join(folders[:FOLDERS_NAMED]) or "which is empty", len(folders) - FOLDERS_NAMED
    return f"is not on your PATH ({named}{f' and {others} more' if others > 0 else ''})"
