"""The `log` command."""

from argparse import Namespace
from textwrap import indent

from whileaway.model.transcript import Body, Command, Entry, Plan, Prompt, Request, Text, Thought, ToolCall
from whileaway_shell.cli.output import say, say_json
from whileaway_shell.cli.runs import AT_WORK, changes, describe, fetch
from whileaway_shell.client import Client

PLAN_MARKS = {"pending": "[ ]", "in_progress": "[>]", "completed": "[x]"}


def log(arguments: Namespace) -> None:
    client = Client()
    printer = Printer()
    revision = 0
    for _ in changes(client, chat=True) if arguments.follow else [None]:
        # The run comes first, so that the entries of one that has ended are complete.
        run = fetch(client, arguments.run)
        path = f"chats/{run.chat_id}/entries"
        entries = client.get(path, list[Entry], {"after": revision}) if run.chat_id else []
        entries.sort(key=lambda entry: entry.position)
        revision = max((entry.revision for entry in entries), default=revision)
        if arguments.json and not arguments.follow:
            say_json(entries)
            return
        for entry in entries:
            if arguments.json:
                say_json(entry, indent=None)
            else:
                printer.show(entry)
        if run.status not in AT_WORK:
            break
    if not arguments.json:
        printer.begin(describe(run) + "\n")


class Printer:
    """Entries grow while they stream. Of the last one printed, only what is new is added."""

    def __init__(self) -> None:
        self._shown: dict[int, str] = {}
        self._last: int | None = None

    def show(self, entry: Entry) -> None:
        text = _render(entry.body).rstrip()
        shown = self._shown.get(entry.position, "")
        if text == shown:
            return
        if entry.position == self._last and text.startswith(shown):
            say(text.removeprefix(shown), end="")
        else:
            self.begin(text)
        self._shown[entry.position], self._last = text, entry.position

    def begin(self, text: str) -> None:
        say(text if self._last is None else f"\n\n{text}", end="")


def _render(body: Body) -> str:
    match body:
        case Prompt():
            return indent(f"{body.text.strip()}\n\n{body.added.strip()}".strip(), "> ", lambda _: True)
        case Text():
            return body.text.lstrip("\n")
        case Thought():
            return f"[thought] {body.text.strip()}"
        case ToolCall():
            return _block(f"[{body.kind}] {body.title}", body.output, "failed" * (body.status == "failed"))
        case Plan():
            return _block(
                "[plan]", "\n".join(f"{PLAN_MARKS[each.status]} {each.text}" for each in body.items)
            )
        case Request():
            return _block(f"[asks] {body.title}", body.command or body.detail, body.answer or "")
        case Command():
            verdict = "" if body.exit_code is None else f"exit code {body.exit_code}"
            return _block(f"$ {body.command}", body.output, verdict)
        case _:
            return f"[note] {body.text}"


def _block(title: str, content: str, verdict: str = "") -> str:
    return "\n".join(filter(None, [title, indent(content.rstrip(), "  "), verdict and f"  ({verdict})"]))
