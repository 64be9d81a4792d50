"""Commands for the inbox and for a run's changes."""

import sys
from argparse import Namespace

import msgspec

from whileaway.model.changes import Applied, Changes, PullRequest, PullRequestPlan
from whileaway.model.errors import Conflict
from whileaway.model.runs import Run
from whileaway_shell.cli.output import report, say, say_json, table
from whileaway_shell.cli.runs import act, change_size, fetch, gist
from whileaway_shell.client import Client


def inbox(arguments: Namespace) -> None:
    runs = Client().get("inbox", list[Run])
    rows = [
        (run.id, run.automation_name, run.status.replace("_", " "), change_size(run) or "-", gist(run))
        for run in runs
    ]
    text = table([("RUN", "AUTOMATION", "STATUS", "CHANGES", "SUMMARY"), *rows])
    report(arguments.json, runs, text if runs else "Nothing needs you.")


def read(arguments: Namespace) -> None:
    if arguments.run:
        act(arguments, "read")
    else:
        Client().send("POST", "inbox/read")
        inbox(arguments)


def diff(arguments: Namespace) -> None:
    client = Client(timeout=None)
    run = fetch(client, arguments.run)
    patch = client.send("GET", f"runs/{run.id}/patch")
    if arguments.json:
        changes = msgspec.structs.asdict(client.get(f"runs/{run.id}/changes", Changes))
        say_json(changes | {"patch": patch.decode(errors="replace")})
    elif sys.stdout.isatty():
        others = client.get(f"runs/{run.id}/changes", Changes).others
        say("\n".join([patch.decode(errors="replace") or "No file was changed.", *others]))
    else:
        sys.stdout.buffer.write(patch)  # byte for byte, for `git apply`


def apply(arguments: Namespace) -> None:
    client = Client(timeout=None)
    run = fetch(client, arguments.run)
    applied = client.call("POST", f"runs/{run.id}/apply", Applied)
    if applied.conflicts:
        listed = "".join(f"\n  {path}" for path in applied.conflicts)
        if applied.behind:
            advice = f"{run.folder} is behind the commit that the run started from. Pull, then apply again."
        elif run.agent:
            advice = f"`whileaway rebase {run.id}` has the agent settle them."
        else:
            advice = f"`whileaway rebase {run.id}` puts them into the run's worktree, for you to settle."
        raise Conflict(f"Nothing was changed, because these files conflict:{listed}\n{advice}")
    run = fetch(client, run.id)
    lines = [f"Applied to {run.folder}, unstaged: {change_size(run)}"]
    if run.left_behind:
        lines.append(f"This stayed behind, and keeps the run until `whileaway discard {run.id}`:")
        lines += [f"  {sentence}" for sentence in run.left_behind]
    report(arguments.json, run, "\n".join(lines))


def rebase(arguments: Namespace) -> None:
    act(arguments, "rebase")


def discard(arguments: Namespace) -> None:
    act(arguments, "undo-discard" if arguments.undo else "discard")


def checkout(arguments: Namespace) -> None:
    act(arguments, f"open?opener={arguments.open}" if arguments.open else "checkout")


def fix(arguments: Namespace) -> None:
    act(arguments, "fix")


def pull_request(arguments: Namespace) -> None:
    client = Client(timeout=None)
    plan = client.get(f"runs/{fetch(client, arguments.run).id}/pull-request", PullRequestPlan)
    if plan.problem:
        raise Conflict(plan.problem)
    if plan.unpushed and not arguments.with_unpushed:
        listed = "".join(f"\n  {commit.id[:10]} {commit.subject}" for commit in plan.unpushed)
        raise Conflict(
            f"Your own unpushed commits would go with it:{listed}\nTo go ahead, add --with-unpushed."
        )
    act(
        arguments,
        "pull-request",
        PullRequest(arguments.title, with_commits=[each.id for each in plan.unpushed]),
    )
