"""The `agents` command."""

from argparse import Namespace
from urllib.parse import quote

from whileaway.model.agents import AgentInfo
from whileaway_shell.cli.output import fields, report, short_path, table, warn
from whileaway_shell.client import Client


def list_all(arguments: Namespace) -> None:
    agents = Client().get("agents", list[AgentInfo])
    rows = [(each.id, each.name, _state(each), "" if each.fix else each.billing) for each in agents]
    hint = "`whileaway agents check ID` tries one, and says how to set it up."
    report(arguments.json, agents, table([("ID", "NAME", "STATE", "BILLING"), *rows]) + f"\n\n{hint}")


def check(arguments: Namespace) -> int:
    agent = Client().call("POST", f"agents/{quote(arguments.id, safe='')}/check", AgentInfo)
    _report(arguments, agent)
    return int(agent.state != "ready")


def install(arguments: Namespace) -> int:
    client = Client(timeout=None)  # the backend answers when it is done, and has a deadline of its own
    warn("Installing. This can take a few minutes.")
    agent = client.call("POST", f"agents/{quote(arguments.id, safe='')}/install", AgentInfo)
    _report(arguments, agent)
    return int(agent.state not in ("ready", "found", "needs_login"))


def release(arguments: Namespace) -> None:
    Client().send("POST", f"agents/{quote(arguments.id, safe='')}/release")
    report(arguments.json, {"id": arguments.id}, "Its automatic runs may start again.")


def _report(arguments: Namespace, agent: AgentInfo) -> None:
    lines = [
        ("Agent", agent.name),
        ("State", _state(agent)),
        ("Fix", agent.fix),
        ("Path", agent.path and short_path(agent.path)),
        ("Billing", agent.billing),
        ("Models", ", ".join(each.id for each in agent.models)),
        ("Efforts", ", ".join(each.id for each in agent.efforts)),
    ]
    report(arguments.json, agent, fields(lines))


def _state(agent: AgentInfo) -> str:
    return agent.state.replace("_", " ")
