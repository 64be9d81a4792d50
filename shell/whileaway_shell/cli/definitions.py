"""Commands that carry definitions in and out."""

import os
import shlex
import subprocess
import sys
import tempfile
from argparse import Namespace
from pathlib import Path

from whileaway.model.definition import Definition, Template
from whileaway.model.errors import Invalid, NotFound, Refusal
from whileaway.model.views import Automation
from whileaway_shell.cli.automations import look_up, report_change
from whileaway_shell.cli.definition_file import DefinitionFile, absolute_folder, to_toml
from whileaway_shell.cli.output import report, say, say_json, table, warn
from whileaway_shell.client import Client


def add(arguments: Namespace) -> None:
    folders = [absolute_folder(folder, Path.cwd()) for folder in arguments.folder or []]
    client = Client()

    def create(definition: Definition) -> Automation:
        definition.folders = folders or definition.folders
        return client.call("POST", "automations", Automation, definition)

    if arguments.file is None:
        definition = _template(client, arguments.template).definition
        if not folders:
            raise Invalid("A template works on a repository. Name one with --folder DIR.")
        automation = create(definition)
    else:
        file = DefinitionFile(arguments.file)
        definition = file.parse()
        with file.pointing_at_faults():
            automation = create(definition)
    report_change(arguments, client, "Added", automation)


def edit(arguments: Namespace) -> None:
    automation = look_up(Client(), arguments.name)
    saved = _save(automation, DefinitionFile(arguments.file)) if arguments.file else _edit_by_hand(automation)
    if saved:
        report_change(arguments, Client(), "Saved", saved)
    else:
        report(arguments.json, automation, "Nothing was changed.")


def export(arguments: Namespace) -> None:
    automation = look_up(Client(), arguments.name)
    if arguments.json:
        say_json({name: getattr(automation, name) for name in Definition.__struct_fields__})
    else:
        say(to_toml(automation), end="")


def templates(arguments: Namespace) -> None:
    found = Client().get("templates", list[Template])
    rows = [(each.id, each.schedule, each.description) for each in found]
    report(arguments.json, found, table([("ID", "SCHEDULE", "DESCRIPTION"), *rows]))


def _template(client: Client, template_id: str) -> Template:
    known = {each.id: each for each in client.get("templates", list[Template])}
    if template_id not in known:
        raise NotFound(f"There is no template {template_id!r}. Choose from {', '.join(known)}.")
    return known[template_id]


def _save(automation: Automation, file: DefinitionFile) -> Automation:
    definition = file.parse()
    with file.pointing_at_faults():
        # A new client, since the backend may have been restarted while the editor was open.
        return Client().call("PUT", f"automations/{automation.id}", Automation, definition)


def _edit_by_hand(automation: Automation) -> Automation | None:
    before = to_toml(automation).encode()
    with tempfile.NamedTemporaryFile(prefix="whileaway-", suffix=".toml", delete=False) as temporary:
        temporary.write(before)
    draft = Path(temporary.name)

    def changed() -> bool:
        return draft.exists() and draft.read_bytes() != before

    try:
        _run_editor(draft)
        saved = _save(automation, DefinitionFile(str(draft), Path.cwd())) if changed() else None
    except (Refusal, KeyboardInterrupt):
        if changed():
            warn(f"Not saved. Your text is kept. To try again: `whileaway edit {automation.id} {draft}`.")
        else:
            draft.unlink(missing_ok=True)
        raise
    draft.unlink(missing_ok=True)
    return saved


def _run_editor(draft: Path) -> None:
    windows = sys.platform == "win32"
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or ("notepad" if windows else "vi")
    # As for git, the variable is a shell command, such as `code --wait`.
    quoted = f'"{draft}"' if windows else shlex.quote(str(draft))
    if code := subprocess.call(f"{editor} {quoted}", shell=True):
        raise Invalid(f"The editor `{editor}` ended with exit code {code}. VISUAL or EDITOR chooses another.")
