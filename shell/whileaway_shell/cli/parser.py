"""Every command and option. A handler is named as `module.function` within this package."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from datetime import datetime

ARGUMENTS = {"NAME": "an automation's name or id", "RUN": "a run's id, or the start of it"}
JSON_HELP = "print JSON"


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

    command("serve", "app.serve", "run the backend alone, with no window")
    command("quit", "app.quit_app", "stop the app")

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
    command("deny RUN", "runs.deny", "deny what a run asks to do")
    reply = command("reply RUN", "runs.reply", "answer a run's question")
    reply.add_argument("text", metavar="TEXT", nargs="+", type=_text, help="the answer")

    upcoming = command("next", "schedules.next_times", "print a cron expression's due times")
    upcoming.add_argument("cron", metavar="CRON", help="five fields in quotes, such as '0 9 * * 1-5'")
    upcoming.add_argument("--timezone", metavar="ZONE", default="", help="default: the computer's")
    upcoming.add_argument("--after", metavar="ISO", type=_time, help="default: now")
    upcoming.add_argument("--count", metavar="N", type=_count, default=5, help="default: 5")

    agents = command("agents", "agents.list_all", "list the agents, or install or check one")
    actions = agents.add_subparsers(title="actions", metavar="ACTION")
    for name, summary in [("install", "install an agent's adapter"), ("check", "start an agent to try it")]:
        action = actions.add_parser(name, help=summary)
        action.add_argument("id", metavar="ID", type=_text, help="such as claude or codex")
        action.add_argument("--json", action="store_true", default=SUPPRESS, help=JSON_HELP)
        action.set_defaults(handler=f"agents.{name}")
    command("doctor", "doctor.doctor", "check what Whileaway needs, and say how to fix what is missing")
    return parser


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
