"""Turn a launch into the command, environment and session settings that enforce its access."""

import json
import re
import secrets
from pathlib import Path
from string import Template
from typing import Any

from whileaway.agents import codex_settings, sandbox
from whileaway.agents.catalogue import Agent, Means
from whileaway.agents.locate import Located, adapters_folder
from whileaway.agents.session import AgentFailure, Launch
from whileaway.agents.wire import Start

POLICIES = Path(__file__).with_name("policies")
PHASE_SECONDS = 60


def unsandboxed_problem(agent: Agent, environment: dict[str, str], folders: list[Path]) -> str | None:
    """Why the agent's own means are not enough for `read-only` in these folders."""
    refusal = f"Read-only access cannot be enforced for {agent.name} here"
    advice = "On Linux, install bubblewrap and let it run; or choose another agent or access."
    if agent.needs_sandbox:
        return f"{refusal}: {agent.needs_sandbox}. {advice}"
    for loophole in agent.loopholes:
        for file in _matches(_expand(loophole.files, environment | agent.settings.env), folders):
            if file.is_file() and re.search(loophole.holding.encode(), file.read_bytes()):
                return f"{refusal}: {file} holds {loophole.what}. {advice}"
    return None


def _expand(path: str, environment: dict[str, str]) -> Path:
    return Path(Template(path).safe_substitute(environment)).expanduser()


def _matches(pattern: Path, folders: list[Path]) -> list[Path]:
    roots = [Path(pattern.anchor)] if pattern.is_absolute() else folders
    return [file for root in roots for file in root.glob(str(pattern.relative_to(pattern.anchor)))]


def plan(launch: Launch, located: Located, home: Path, bubblewrap: str | None) -> Start:
    agent = located.agent
    needs_mode = launch.access == "read-only" and not bubblewrap
    folders = [launch.cwd, launch.workspace]
    if needs_mode and (problem := unsandboxed_problem(agent, located.environment, folders)):
        raise AgentFailure.because("access", problem)
    layers = [agent.always, agent.full if launch.access == "full" else agent.guarded]
    if launch.access == "read-only":
        layers.append(agent.read_only)
    if not launch.subagents:
        layers.append(agent.without_subagents)
    env = agent.settings.env | launch.env
    if any(layer.codex_settings for layer in layers):
        layers.append(Means(env={"CODEX_CONFIG": codex_settings.guarded(launch, located.environment | env)}))
    places = {
        "{home}": home.resolve().as_posix(),
        "{policies}": str(POLICIES),
        "{profile}": f"whileaway-{secrets.token_hex(4)}",
    }
    means = _add_up(layers, places)

    if launch.model and agent.model_variable:
        env[agent.model_variable] = launch.model
    for name, value in means.env.items():
        own = (located.environment | env).get(name)
        env[name] = value if isinstance(value, str) else json.dumps(_merge(_json_of(name, own), value))

    command = [*located.command, *means.arguments]
    if bubblewrap and launch.access != "full":
        frozen = [launch.workspace, *launch.protected] if launch.access == "read-only" else []
        adapters = adapters_folder(home)
        own_files = [path for path in map(Path, located.command) if path.is_absolute()]
        shown = [adapters, *(path for path in own_files if adapters not in path.parents)]
        others = [_expand(folder, located.environment | env) for folder in means.hide]
        hidden = [home, *(folder for folder in others if folder.is_absolute() and folder.is_dir())]
        command = sandbox.wrap(bubblewrap, command, frozen=frozen, hidden=hidden, shown=shown)
    return Start(
        agent=agent,
        command=command,
        env=env,
        cwd=str(launch.cwd),
        workspace=str(launch.workspace),
        hidden=None if launch.access == "full" else str(home),
        costs=str(home / "costs"),
        access=launch.access,
        modes=means.modes,
        needs_mode=needs_mode,
        meta=means.meta,
        model=launch.model,
        effort=launch.effort,
        options=launch.options,
        resume=launch.resume,
        phase_seconds=PHASE_SECONDS,
    )


def _add_up(layers: list[Means], places: dict[str, str]) -> Means:
    total = Means()
    for layer in layers:
        total.modes += _fill(layer.modes, places)
        total.hide += layer.hide
        total.arguments += _fill(layer.arguments, places)
        total.env = _merge(total.env, _fill(layer.env, places))
        total.meta = _merge(total.meta, _fill(layer.meta, places))
    return total


def _merge(under: Any, over: Any) -> Any:
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: _merge(under.get(key), value) for key, value in over.items()}
    return under + over if isinstance(under, list) and isinstance(over, list) else over


def _fill(value: Any, places: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {_fill(key, places): _fill(item, places) for key, item in value.items()}
    if isinstance(value, list):
        return [_fill(item, places) for item in value]
    if isinstance(value, str):
        for placeholder, place in places.items():
            value = value.replace(placeholder, place)
    return value


def _json_of(name: str, text: str | None) -> Any:
    try:
        return json.loads(text or "{}")
    except ValueError as error:
        raise AgentFailure.because("option", f"The variable {name} is not valid JSON: {error}.") from error
