"""The `doctor` command. It is most needed when no backend runs, so it checks what it can without one."""

import os
import shutil
import subprocess
from argparse import Namespace
from pathlib import Path

from whileaway.model.errors import Refusal
from whileaway.model.paths import data_folder
from whileaway.model.views import Check
from whileaway_shell.cli.output import fields, report
from whileaway_shell.client import Client, NotRunning
from whileaway_shell.window.requirements import display_problem, library_problem


def doctor(arguments: Namespace) -> int:
    home = data_folder()
    backend, inner = _backend(home)
    own = [_git(), _data_folder(home), _window(), backend]
    unused = [check for check in inner if not check.ok and not check.required]
    lines = [(f"{_verdict(each):<5} {each.name}", each.detail) for each in own + inner if each not in unused]
    if unused:
        names = ", ".join(check.name for check in unused)
        lines.append(("note  Not set up", f"{names}. No automation needs them; see `whileaway agents`."))
    report(arguments.json, own + inner, fields(lines))
    return int(any(check.required and not check.ok for check in own + inner))


def _backend(home: Path) -> tuple[Check, list[Check]]:
    """Whether it answers, and the checks that only it can make."""
    try:
        client = Client(home)
        return Check("Backend", True, f"Running at {client.server.url}."), client.get("doctor", list[Check])
    except Refusal as refusal:
        detail = f"{refusal}\nAgents and automations are checked only while it runs."
        return Check("Backend", False, detail, required=not isinstance(refusal, NotRunning)), []


def _verdict(check: Check) -> str:
    return "ok" if check.ok else "FAIL" if check.required else "note"


def _git() -> Check:
    if not (git := shutil.which("git")):
        return Check("git", False, "git is not on PATH. Install it from https://git-scm.com.")
    try:
        done = subprocess.run([git, "--version"], capture_output=True, text=True, timeout=30, check=True)
    except (OSError, subprocess.SubprocessError) as error:
        return Check("git", False, f"{git} does not work: {error}")
    return Check("git", True, done.stdout.strip())


def _data_folder(home: Path) -> Check:
    nearest = next(path for path in (home, *home.parents) if os.path.lexists(path))
    if not nearest.is_dir():
        return Check("Data folder", False, f"{nearest} is not a folder. Move it, or set WHILEAWAY_HOME.")
    if not os.access(nearest, os.W_OK | os.X_OK):
        return Check("Data folder", False, f"{nearest} is not writable. Change that, or set WHILEAWAY_HOME.")
    if shutil.disk_usage(nearest).free < 10 * 2**20:
        return Check("Data folder", False, f"The disk of {home} is full.")
    return Check(
        "Data folder", True, str(home) if nearest == home else f"{home} will be made at the first start."
    )


def _window() -> Check:
    """Not required: a server runs without one."""
    problem = library_problem() or display_problem()
    return Check("Window", not problem, problem or "It has what it needs.", required=False)
