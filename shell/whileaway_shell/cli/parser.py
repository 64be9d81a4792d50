"""Every command and option. A handler is named as `module.function` within this package."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from datetime import datetime

ARGUMENTS = {
    "NAME": "an automation's name or id",
    "RUN": "a run's id, or the start of it",
    "DIR": "a folder",
    "GRANT": "such as 'git log'",
}
JSON_HELP = "print JSON"

AddCommand = Callable[[str, str, str], ArgumentParser]


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="whileaway",
        description="Runs your coding agents while you are away. "
        "With no command, starts the app or raises its window.",
    )
    parser.add_argument("--json", action="store_true", help=JSON_HELP)
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.add_argument("--background", action="store_true", help="start in the tray, with no window")
    parser.set_defaults(handler="app.open_app")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(usage: str, handler: str, summary: str) -> ArgumentParser:
        name, *arguments = usage.split()
        child = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        child.add_argument("--json", action="store_true", default=SUPPRESS, help=JSON_HELP)
        for argument in arguments:
            child.add_argument(argument.lower(), metavar=argument, type=_text, help=ARGUMENTS[argument])
        child.set_defaults(handler=handler)
        return child

    for add_commands in (_app, _automations, _runs, _review):
        add_commands(command)
    return parser


def _app(command: AddCommand) -> None:
    command("serve", "app.serve", "run the backend alone, with no window")
    command("quit", "app.quit_app", "stop the app")
    command("status", "settings.status", "show what the app is doing")
    settings = command("settings", "settings.settings", "list the settings, or change one")
    settings.add_argument("key", metavar="KEY", nargs="?", type=_text, help="such as running or keep_awake")
    settings.add_argument("value", metavar="VALUE", nargs="?")
    agents = command("agents", "agents.list_all", "list the agents, or install or check one")
    actions = agents.add_subparsers(title="actions", metavar="ACTION")
    for name, summary in [
        ("install", "install an agent's adapter"),
        ("check", "start an agent to try it"),
        ("release", "end the hold after a usage limit or an expired login"),
    ]:
        action = actions.add_parser(name, help=summary)
        action.add_argument("id", metavar="ID", type=_text, help="such as claude or codex")
        action.add_argument("--json", action="store_true", default=SUPPRESS, help=JSON_HELP)
        action.set_defaults(handler=f"agents.{name}")
    command("doctor", "doctor.doctor", "check what Whileaway needs, and say how to fix what is missing")


def _automations(command: AddCommand) -> None:
    add = command("add", "definitions.add", "add an automation from a TOML file or a template")
    source = add.add_mutually_exclusive_group(required=True)
    source.add_argument("file", metavar="FILE", nargs="?", help="a definition; - for standard input")
    source.add_argument("--template", metavar="ID", help="one that `whileaway templates` lists")
    add.add_argument(
        "--folder", metavar="DIR", action="append", type=_text, help="where it runs; may be repeated"
    )
    edit = command("edit NAME", "definitions.edit", "replace an automation's definition")
    edit.add_argument("file", metavar="FILE", nargs="?", help="- for standard input; none to open an editor")
    command("export NAME", "definitions.export", "print an automation as TOML that `add` reads")
    command("templates", "definitions.templates", "list the templates")

    listing = command("list", "automations.list_all", "list the automations")
    listing.add_argument("--trash", action="store_true", help="list the deleted ones")
    command("show NAME", "automations.show", "show one automation")
    pause = command("pause NAME", "automations.pause", "stop an automation's triggers")
    pause.add_argument("--until", metavar="ISO", type=_time, help="resume by itself at this date or time")
    command("resume NAME", "automations.resume", "start an automation's triggers again")
    delete = command("delete NAME", "automations.delete", "move an automation to the trash")
    delete.add_argument("--cancel-runs", action="store_true", help="also cancel its live runs")
    command("restore NAME", "automations.restore", "bring an automation back from the trash, paused")
    purge = command("purge NAME", "storage.purge", "delete an automation in the trash for good")
    purge.add_argument("--discard-changes", action="store_true", help="even with unreviewed changes")
    grant = command("grant NAME GRANT", "automations.grant", "let an automation do something without asking")
    grant.add_argument("--revoke", action="store_true", help="take the grant away")

    command("upcoming", "settings.upcoming", "list what is due in the next 24 hours")
    upcoming = command("next", "schedules.next_times", "print a cron expression's due times")
    upcoming.add_argument("cron", metavar="CRON", help="five fields in quotes, such as '0 9 * * 1-5'")
    upcoming.add_argument("--timezone", metavar="ZONE", default="", help="default: the computer's")
    upcoming.add_argument("--after", metavar="ISO", type=_time, help="default: now")
    upcoming.add_argument("--count", metavar="N", type=_count, default=5, help="default: 5")


def _runs(command: AddCommand) -> None:
    run = command("run NAME", "runs.run", "run an automation now")
    run.add_argument("--wait", action="store_true", help="wait for the end; exit 0 only if all succeeded")
    runs = command("runs", "runs.list_all", "list runs, newest first")
    runs.add_argument("name", metavar="NAME", nargs="?", type=_text, help=ARGUMENTS["NAME"])
    runs.add_argument("--limit", metavar="N", type=_count, help="at most N (default: 30; with --json, all)")
    log = command("log RUN", "transcript.log", "print a run's transcript")
    log.add_argument("-f", "--follow", action="store_true", help="go on until it ends or needs input")
    command("cancel RUN", "runs.cancel", "stop a run")
    approve = command("approve RUN", "runs.approve", "approve what a run asks to do")
    approve.add_argument("--always", action="store_true", help="also grant it to the automation's later runs")
    approve.add_argument("--grant", metavar="GRANT", type=_text, help="as --always, but with this grant")
    command("deny RUN", "runs.deny", "deny what a run asks to do")
    reply = command("reply RUN", "runs.reply", "answer a run's question, or go on with its chat")
    reply.add_argument("text", metavar="TEXT", nargs="+", type=_text, help="the answer")
    command("continue RUN", "runs.go_on", "let a run that was cut off go on, in its own chat and workspace")
    command("relocate RUN DIR", "runs.relocate", "put another folder in place of a run's, and run there")
    delete = command("delete-run RUN", "storage.delete_run", "delete a finished run for good")
    delete.add_argument("--discard-changes", action="store_true", help="even with unreviewed changes")


def _review(command: AddCommand) -> None:
    command("inbox", "review.inbox", "list the runs that want a look")
    read = command("read", "review.read", "mark a run as read, or all of them")
    which = read.add_mutually_exclusive_group(required=True)
    which.add_argument("run", metavar="RUN", nargs="?", type=_text, help=ARGUMENTS["RUN"])
    which.add_argument("--all", action="store_true")
    command("diff RUN", "review.diff", "print all that differs from a run's base")
    command("apply RUN", "review.apply", "merge a run's changes into your working tree, unstaged")
    command("rebase RUN", "review.rebase", "move a run's changes onto the project as it is now")
    discard = command("discard RUN", "review.discard", "discard a run's changes")
    discard.add_argument("--undo", action="store_true", help="make them unreviewed again")
    checkout = command("checkout RUN", "review.checkout", "bring a run's worktree back if it is gone")
    checkout.add_argument("--open", choices=["editor", "terminal", "files"], help="and open it")
    propose = command(
        "pr RUN", "review.pull_request", "commit and push a run's changes, and open a pull request"
    )
    propose.add_argument("--title", default="", help="default: the automation's name")
    propose.add_argument("--with-unpushed", action="store_true", help="even if your own commits go with it")
    command("fix RUN", "review.fix", "start a run in a worktree that fixes a report's findings")
    command("tidy", "storage.tidy", "tidy worktrees and old history now, and show the disk used")


def _text(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise ArgumentTypeError("it is not valid UTF-8") from None
    if not text.strip():
        raise ArgumentTypeError("it is empty")
    return text


def _time(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a time such as 2030-05-17 or 2030-05-17T09:00") from None
    if not 1970 < moment.year < 3000:  # beyond these, some systems have no local time
        raise ArgumentTypeError(f"the year {moment.year} is out of range")
    return moment


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 10_000:
        raise ArgumentTypeError(f"{text!r} is not a number from 1 to 10000")
    return int(text)
