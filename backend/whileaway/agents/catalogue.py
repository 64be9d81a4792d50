"""What is known of each agent: catalogue.toml, with the user's settings on top."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from whileaway.model.settings import AgentSettings, Settings

OTHER_MODEL_KEYS = ("OPENROUTER_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "XAI_API_KEY", "DEEPSEEK_API_KEY")


class Means(Struct, kw_only=True, forbid_unknown_fields=True):
    """How to make an agent behave. Several of them add up."""

    modes: list[str] = []  # the first one that the agent offers is set
    arguments: list[str] = []
    env: dict[str, Any] = {}  # a table is passed as JSON, merged into the user's own value
    hide: list[str] = []  # folders that it must not see, where there is a sandbox
    codex_settings: bool = False  # add those of codex_settings.py
    meta: dict[str, Any] = {}  # the `_meta` of a new or loaded session


class Sign(Struct):
    """A value in the `_meta` of a session update."""

    path: list[str]
    value: str


class Loophole(Struct, forbid_unknown_fields=True):
    """Configuration that gets round the agent's own means, so that `read-only` needs a sandbox."""

    files: str  # a pattern; a relative one is looked for in the workspace
    what: str
    holding: str = ""  # a regular expression for the content


class Agent(Struct, kw_only=True, forbid_unknown_fields=True):
    name: str
    command: list[str] = []
    package: str = ""  # the npm package that Whileaway can install, at the tested version
    needs_node: bool = False  # where its program is a Node script, an older Node would crash
    get: str = "Check its `command` in config.toml."
    login: str = "Sign in with the agent's own command in a terminal."
    api_keys: list[str] = []  # none: it may use any provider's
    key_caveat: str = ""  # for one that may not bill a key that it is given
    model_variable: str = ""  # chooses the model where the protocol cannot
    lax_modes: list[str] = []  # modes in which it acts without asking
    failure_sign: Sign | None = None  # marks a failed turn that ends like a good one
    warning_prefix: str = ""  # starts its own warnings, which arrive like the model's text
    starts_alone: bool = False  # two that start at once can crash each other
    title_is_command: bool = False  # it gives a shell command nowhere else
    needs_sandbox: str = "it has no known way to turn writing off"  # for `read-only`; blank: it does not
    loopholes: list[Loophole] = []
    always: Means = field(default_factory=Means)
    guarded: Means = field(default_factory=Means)  # under `read-only` and `ask`
    read_only: Means = field(default_factory=Means)  # on top of `guarded`
    full: Means = field(default_factory=Means)
    without_subagents: Means = field(default_factory=Means)
    settings: AgentSettings = field(default_factory=AgentSettings)


@cache
def built_in() -> dict[str, Agent]:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=dict[str, Agent])


def catalogue(settings: Settings) -> dict[str, Agent]:
    agents = dict(built_in())
    for id, own in settings.agents.items():
        agent = agents.get(id, Agent(name=id))
        agents[id] = replace(
            agent, name=own.name or agent.name, command=own.command or agent.command, settings=own
        )
    return agents


def model_keys() -> list[str]:
    known = [key for agent in built_in().values() for key in agent.api_keys]
    return list(dict.fromkeys([*known, *OTHER_MODEL_KEYS]))
