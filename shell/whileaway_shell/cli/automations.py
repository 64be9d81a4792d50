"""Commands that show automations and change their state."""

from argparse import Namespace

from whileaway.model.definition import Step
from whileaway.model.errors import Conflict
from whileaway.model.runs import Run
from whileaway.model.settings import Settings
from whileaway.model.views import Automation, Card, Detail, GrantChange, Pause
from whileaway_shell.cli.output import (
    duration,
    fields,
    local_time,
    report,
    say,
    say_json,
    short_path,
    spending,
    table,
    warn,
)
from whileaway_shell.client import Client


def list_all(arguments: Namespace) -> None:
    cards = Client().get("automations", list[Card], {"trash": arguments.trash})
    if arguments.json:
        say_json([card.automation for card in cards])
    elif not cards:
        empty = "No automations yet. Add one with `whileaway add`, or see `whileaway templates`."
        say("The trash is empty." if arguments.trash else empty)
    elif arguments.trash:
        rows = [
            (card.automation.name, local_time(card.deleted_at), local_time(card.purge_at), card.automation.id)
            for card in cards
        ]
        say(table([("NAME", "DELETED", "KEPT UNTIL", "ID"), *rows]))
    else:
        say(table([("NAME", "STATE", "NEXT RUN", "LAST RUN", "SCHEDULE"), *map(_row, cards)]))
        warn_if_stopped(Client())


def show(arguments: Namespace) -> None:
    client = Client()
    automation = look_up(client, arguments.name)
    if arguments.json:
        say_json(automation)
        return
    detail = client.get(f"automations/{automation.id}", Detail)
    card = detail.card
    agent = ", ".join(filter(None, [automation.agent or "the default", automation.model, automation.effort]))
    workspace = f"a worktree from {automation.base or 'the default branch'}"
    if not automation.folders or not automation.worktree:
        workspace = "the folder itself" if automation.folders else "the playground"
    setup = [
        ("Name", automation.name),
        ("Id", automation.id),
        ("State", _state(card)),
        ("Needs setup", card.needs_setup),
        ("Held", f"Until {local_time(card.hold.until)}. {card.hold.message}" if card.hold else None),
        ("Schedule", card.schedule),
        ("Next run", local_time(automation.next_due_at)),
        ("Folders", "\n".join(map(short_path, automation.folders))),
        ("Workspace", workspace),
        ("Agent", agent if automation.uses_agent else None),
        ("Access", automation.access if automation.uses_agent else None),
        ("Grants", ", ".join(automation.grants)),
        ("Usually takes", None if detail.usual_seconds is None else duration(detail.usual_seconds)),
        ("Last 30 days", spending(detail.tokens_in_30_days, detail.cost_in_30_days)),
        ("Latest result", _outcome(detail.latest_result)),
        ("Last failure", _outcome(detail.last_failure)),
    ]
    say("\n\n".join([fields(setup), *map(_step, automation.all_steps)]))


def pause(arguments: Namespace) -> None:
    _act(arguments, "pause", "Paused", Pause(arguments.until and arguments.until.astimezone()))


def resume(arguments: Namespace) -> None:
    _act(arguments, "resume", "Resumed")


def restore(arguments: Namespace) -> None:
    _act(arguments, "restore", "Restored")


def delete(arguments: Namespace) -> None:
    client = Client()
    automation = look_up(client, arguments.name)
    try:
        query = {"cancel_runs": arguments.cancel_runs}
        automation = client.call("DELETE", f"automations/{automation.id}", Automation, query=query)
    except Conflict as conflict:
        raise Conflict(f"{conflict} To go ahead, add --cancel-runs.") from conflict
    undo = f"`whileaway restore {automation.id}` brings it back."
    report(arguments.json, automation, f'Moved "{automation.name}" to the trash. {undo}')


def grant(arguments: Namespace) -> None:
    client = Client()
    change = GrantChange(arguments.grant, arguments.revoke)
    path = f"automations/{look_up(client, arguments.name).id}/grants"
    automation = client.call("POST", path, Automation, change)
    report(arguments.json, automation, "\n".join(automation.grants) or "It has no grants.")


def warn_if_stopped(client: Client) -> None:
    if not client.get("settings", Settings).running:
        warn("Running is off, so nothing starts by itself. `whileaway settings running on` turns it on.")


def look_up(client: Client, name: str, trash: bool = False) -> Automation:
    return client.get("lookup", Automation, {"name": name, "trash": trash})


def report_change(arguments: Namespace, client: Client, verb: str, automation: Automation) -> None:
    if arguments.json:
        say_json(automation)
        return
    card = client.get(f"automations/{automation.id}", Detail).card
    sentences = [f'{verb} "{automation.name}".']
    if card.paused_until:
        sentences.append(f"It resumes {local_time(card.paused_until)}.")
    elif automation.next_due_at:
        sentences.append(f"Next run: {local_time(automation.next_due_at)}.")
    elif not automation.enabled and verb != "Paused":
        sentences.append("It is paused.")
    say(" ".join(sentences))
    if card.needs_setup:
        say(f"Needs setup: {card.needs_setup}")


def _act(arguments: Namespace, action: str, verb: str, body: object = None) -> None:
    client = Client()
    found = look_up(client, arguments.name, trash=action == "restore")
    automation = client.call("POST", f"automations/{found.id}/{action}", Automation, body)
    report_change(arguments, client, verb, automation)


def _row(card: Card) -> tuple[str, ...]:
    next_run = local_time(card.automation.next_due_at) or "-"
    last_run = card.last_run.status if card.last_run else "-"
    return card.automation.name, _state(card), next_run, last_run, card.schedule


def _state(card: Card) -> str:
    if card.live_run:
        return card.live_run.status.replace("_", " ")
    if card.paused_until:
        return f"paused until {local_time(card.paused_until)}"
    if not card.automation.enabled:
        return "paused"
    return "needs setup" if card.needs_setup else "ended" if card.ended else "enabled"


def _outcome(run: Run | None) -> str | None:
    return f"{local_time(run.finished_at)}  {run.error or run.summary or run.status}" if run else None


def _step(step: Step) -> str:
    return f"$ {step.run}" if step.run else step.prompt.strip()
