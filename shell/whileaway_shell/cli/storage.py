"""Commands that give disk space back."""

from argparse import Namespace

from whileaway.model.errors import Conflict
from whileaway.model.views import Storage
from whileaway_shell.cli.automations import look_up
from whileaway_shell.cli.output import fields, report, short_path
from whileaway_shell.cli.runs import fetch
from whileaway_shell.client import Client


def tidy(arguments: Namespace) -> None:
    storage = Client(timeout=None).call("POST", "tidy", Storage)
    lines = [
        ("Worktrees", f"{storage.worktrees} in {short_path(storage.workspaces_folder)}"),
        ("Workspaces", f"{storage.workspaces_bytes / 1e6:,.1f} MB"),
        ("History", f"{storage.data_bytes / 1e6:,.1f} MB, with any adapters"),
        *(("Kept", f"{run.id}: {run.kept_because}") for run in storage.kept),
    ]
    report(arguments.json, storage, fields(lines))


def purge(arguments: Namespace) -> None:
    client = Client(timeout=None)
    automation = look_up(client, arguments.name, trash=True)
    _delete(client, f"trash/{automation.id}", arguments)
    report(arguments.json, automation, f'Deleted "{automation.name}" for good.')


def delete_run(arguments: Namespace) -> None:
    client = Client(timeout=None)
    run = fetch(client, arguments.run)
    _delete(client, f"runs/{run.id}", arguments)
    report(arguments.json, run, f"Deleted run {run.id}.")


def _delete(client: Client, path: str, arguments: Namespace) -> None:
    try:
        client.send("DELETE", path, query={"discard_changes": arguments.discard_changes})
    except Conflict as conflict:
        if conflict.problem.field == "discard_changes":
            raise Conflict(f"{conflict} To go ahead anyway, add --discard-changes.") from conflict
        raise
