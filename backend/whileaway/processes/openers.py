"""Opens a folder in the user's editor, terminal or file manager. These outlive the app."""

import asyncio
import os
import shlex
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from whileaway.model.errors import Unavailable
from whileaway.model.views import Opener
from whileaway.processes.environment import user_environment

# The first that is installed is used. Each starts in the folder, so no path goes into a command line.
EDITORS = ["code .", "cursor .", "zed .", "codium .", "subl .", "idea .", "pycharm ."]
USUAL: dict[str, dict[Opener, list[str]]] = {
    "darwin": {"editor": EDITORS, "terminal": ["open -a Terminal ."], "files": ["open ."]},
    "win32": {"editor": EDITORS, "terminal": ["wt -d .", "conhost powershell"], "files": ["explorer ."]},
    "linux": {
        "editor": EDITORS,
        "terminal": [
            "xdg-terminal-exec",
            "x-terminal-emulator",
            "gnome-terminal",
            "konsole",
            "xfce4-terminal",
            "kitty",
            "alacritty",
            "xterm",
        ],
        "files": ["xdg-open ."],
    },
}


async def open_folder(folder: Path, opener: Opener, chosen: str) -> None:
    await asyncio.to_thread(_start, folder, opener, chosen, await user_environment())


def _start(folder: Path, opener: Opener, chosen: str, env: dict[str, str]) -> None:
    lines = [chosen] if chosen.strip() else USUAL.get(sys.platform, USUAL["linux"])[opener]
    try:
        for name, *arguments in (shlex.split(line, posix=os.name == "posix") for line in lines):
            if program := shutil.which(name.strip('"'), path=env.get("PATH")):
                quiet = subprocess.DEVNULL
                child = subprocess.Popen(
                    [program, *arguments],
                    cwd=folder,
                    env=env,
                    stdin=quiet,
                    stdout=quiet,
                    stderr=quiet,
                    start_new_session=True,
                )
                threading.Thread(target=child.wait, daemon=True).start()
                return
    except (OSError, ValueError) as error:
        raise Unavailable(f"Cannot open {folder}: {error}.") from error
    advice = "" if opener == "files" else f" Set `{opener}` in Settings."
    raise Unavailable(f"Found none of: {', '.join(lines)}.{advice}")
