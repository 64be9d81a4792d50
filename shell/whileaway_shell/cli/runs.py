"""Commands that start runs, list them and answer them."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from whileaway.model.errors import NotFound
from whileaway.model.events import Changed, Hello
from whileaway.model.runs import Approval, Denial, Relocation, Reply, Run
from whileaway.model.transcript import Request
from whileaway_shell.cli.automations import look_up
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
)
from whileaway_shell.client import Client, NotRunning

AT_WORK = ("queued", "running")
PAGE = 200
SCREENFUL = 30
GONE = {"saved": " (saved; `whileaway checkout` brings it back)", "removed": " (removed)"}


def run(arguments: Namespace) -> int:
    client = Client()
    runs = client.call("POST", f"automations/{look_up(client, arguments.name).id}/run", list[Run])
    if arguments.wait:
        for _ in changes(client):
            runs = [fetch(client, each.id) if each.status != "succeeded" else each for each in runs]
            if not any(each.status in AT_WORK for each in runs):
                break
    runs.sort(key=lambda each: each.created_at, reverse=True)
    report(arguments.json, runs, "\n\n".join(map(describe, runs)))
    return int(arguments.wait and not all(each.status == "succeeded" for each in runs))


def list_all(arguments: Namespace) -> None:
    client = Client()
    query = {"automation_id": _live_or_deleted(client, arguments.name)} if arguments.name else {}
    limit = arguments.limit or (None if arguments.json else SCREENFUL)
    found: dict[str, Run] = {}  # by id, since a new run moves the pages
    while limit is None or len(found) < limit:
        page = client.get("runs", list[Run], {**query, "limit": PAGE, "offset": len(found)})
        found |= {each.id: each for each in page}
        if len(page) < PAGE:
            break
    runs = list(found.values())[:limit]
    if arguments.json:
        say_json(runs)
    elif runs:
        say(table([("RUN", "AUTOMATION", "WHEN", "TOOK", "STATUS", "SUMMARY"), *map(_row, runs)]))
    else:
        say("No runs yet.")


def cancel(arguments: Namespace) -> None:
    act(arguments, "cancel")


def approve(arguments: Namespace) -> None:
    act(
        arguments,
        "approve",
        Approval(always=arguments.always or bool(arguments.grant), grant=arguments.grant),
    )


def deny(arguments: Namespace) -> None:
    act(arguments, "deny", Denial())


def reply(arguments: Namespace) -> None:
    act(arguments, "reply", Reply(" ".join(arguments.text)))


def go_on(arguments: Namespace) -> None:
    act(arguments, "continue")


def relocate(arguments: Namespace) -> None:
    client, folder = Client(), Relocation(str(Path(arguments.dir).expanduser().resolve()))
    runs = client.call("POST", f"runs/{fetch(client, arguments.run).id}/relocate", list[Run], folder)
    report(arguments.json, runs, describe(runs[0]))


def fetch(client: Client, run_id: str) -> Run:
    if not run_id.isalnum():
        raise NotFound(f"No run has the id `{run_id}`.")
    return client.get(f"runs/{quote(run_id)}", Run)


def changes(client: Client, chat: bool = False) -> Iterator[None]:
    """Yield at once, and again whenever a run, or with `chat` a transcript, may have changed."""
    topics = ("runs", "chat") if chat else ("runs",)
    try:
        for event in client.events():
            if isinstance(event, Hello) or (isinstance(event, Changed) and event.topic in topics):
                yield
    except NotRunning as error:
        raise NotRunning(f"The wait was cut short. {error}") from error


def describe(run: Run) -> str:
    status = run.status.replace("_", " ") + (f" ({run.reason})" if run.reason else "")
    lines = [
        ("Run", run.id),
        ("Automation", run.automation_name),
        ("Folder", run.folder and short_path(run.folder)),
        ("Status", status + ", stalled" * run.stalled + ", catching up" * run.catch_up),
        ("Step", f"{run.step + 1} of {run.step_count}" if 1 < run.step_count > run.step else None),
        ("Took", _took(run)),
        ("Used", spending(run.tokens, run.cost)),
        ("Workspace", run.workspace and short_path(run.workspace) + GONE.get(run.worktree or "", "")),
        ("Branch", run.branch),
        ("Changes", change_size(run) and f"{change_size(run)}, {run.review}"),
        ("Pull request", run.pull_request_url),
        ("Note", run.note or run.kept_because),
        ("Summary", run.summary),
        ("Cause", run.error and _counted(run)),
    ]
    if run.ungranted:
        lines.append(
            (
                "Went without",
                "\n".join([*run.ungranted, f"`whileaway approve --always {run.id}` grants these."]),
            )
        )
    if run.request:
        lines += _asks(run.id, run.request)
    elif run.status in AT_WORK:
        lines.append(("Watch", f"whileaway log --follow {run.id}"))
    return fields(lines)


def gist(run: Run) -> str:
    return run.request.title if run.request else _counted(run) if run.error else run.summary or ""


def change_size(run: Run) -> str | None:
    if not (size := run.change_size) or not size.files:
        return None
    return f"{size.files} file{'s' * (size.files > 1)} +{size.added} -{size.removed}"


def _live_or_deleted(client: Client, name: str) -> str:
    with suppress(NotFound):
        return look_up(client, name).id
    return look_up(client, name, trash=True).id


def _counted(run: Run) -> str:
    times = max(run.count, run.repeats + 1)
    return f"({times} times) {run.error}" if times > 1 else run.error or ""


def _asks(run_id: str, request: Request) -> list[tuple[str, str | None]]:
    if request.kind == "question":
        return [("Asks", request.title), ("Answer", f"whileaway reply {run_id} TEXT")]
    always = f"\nwhileaway approve --always {run_id}  (grants {request.grant})" if request.grant else ""
    return [
        ("Asks", request.title),
        ("Command", request.command),
        ("Paths", "\n".join(request.paths)),
        ("Answer", f"whileaway approve {run_id}{always}\nwhileaway deny {run_id}"),
    ]


def act(arguments: Namespace, action: str, body: object = None) -> None:
    client = Client(timeout=None)  # a large worktree takes its time
    run = client.call("POST", f"runs/{fetch(client, arguments.run).id}/{action}", Run, body)
    report(arguments.json, run, describe(run))


def _row(run: Run) -> tuple[str, ...]:
    when = local_time(run.started_at or run.due_at or run.created_at)
    return run.id, run.automation_name, when, _took(run) or "-", run.status.replace("_", " "), gist(run)


def _took(run: Run) -> str | None:
    if run.started_at and run.finished_at:
        return duration((run.finished_at - run.started_at).total_seconds())
    return None
