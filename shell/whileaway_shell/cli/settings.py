"""Commands for the app's own state and settings."""

import json
from argparse import Namespace
from functools import reduce

import msgspec

from whileaway.model.errors import Invalid
from whileaway.model.settings import Settings
from whileaway.model.views import AppStatus, Upcoming
from whileaway_shell.cli.automations import warn_if_stopped
from whileaway_shell.cli.output import fields, local_time, report, table
from whileaway_shell.client import Client

SWITCHES = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}


def status(arguments: Namespace) -> None:
    client = Client()
    found, running = client.get("status", AppStatus), client.get("settings", Settings).running
    awake, next_run = found.keep_awake, found.next_run
    lines = [
        ("Problem", found.problem),
        ("Running", "on" if running else "off: only you start runs"),
        ("Runs", f"{found.running_runs} at work, {found.waiting_runs} waiting for you"),
        ("Inbox", f"{found.inbox.count} new, {found.inbox.failures} of them failures"),
        ("Next run", f"{next_run.name}, {local_time(next_run.due_at)}" if next_run else None),
        (
            "Keep awake",
            "held, though a closed lid still sleeps" if awake.held else awake.problem or "not held",
        ),
        *(("Held", f"{hold.agent}, until {local_time(hold.until)}. {hold.message}") for hold in found.holds),
    ]
    report(arguments.json, found, fields(lines))


def upcoming(arguments: Namespace) -> None:
    day = Client().get("schedule/upcoming", list[Upcoming])
    rows = [(local_time(item.times[0]), str(item.count), item.name) for item in day]
    text = table([("FIRST", "TIMES", "AUTOMATION"), *rows]) if day else "Nothing is due in the next 24 hours."
    report(arguments.json, day, text)
    warn_if_stopped(Client())


def settings(arguments: Namespace) -> None:
    client = Client()
    if arguments.key and arguments.value is None:
        raise Invalid(f"Give a value for `{arguments.key}`.")
    if arguments.key:
        value = _typed(arguments.key.rpartition(".")[2], arguments.value)
        change = reduce(lambda inner, key: {key: inner}, reversed(arguments.key.split(".")), value)
        client.send("PATCH", "settings", change)
    current = client.get("settings", Settings)
    plain = msgspec.to_builtins(current)
    del plain["agents"]  # their variables may hold keys
    report(arguments.json, plain, table((key, json.dumps(value)) for key, value in plain.items()))


def _typed(key: str, text: str) -> object:
    """`off` is a switch for `running`, but a word for `keep_awake`."""
    if key in ("keep_awake", "editor", "terminal", "default_agent", "name", "model", "effort"):
        return text
    return int(text) if text.isdecimal() else SWITCHES.get(text.lower(), text)
