"""Start at login: an XDG autostart entry, a LaunchAgent, or a value under the user's Run key."""

import os
import re
import subprocess
import sys
import zlib
from contextlib import suppress
from pathlib import Path

from whileaway_shell.desktop.menu import APP_ICON

ARGUMENTS = ["-P", "-m", "whileaway_shell", "--background"]
RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"


def set_start_at_login(wanted: bool, home: Path | None) -> None:
    """`home` is None for the platform's own data folder. Each other one has an entry of its own."""
    name = f"whileaway-{zlib.crc32(os.fsencode(home)):08x}" if home else "whileaway"
    if sys.platform == "win32":
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, RUN_KEY) as key:
            if wanted:
                winreg.SetValueEx(key, name, 0, winreg.REG_SZ, run_value(sys.executable, home))
            else:
                with suppress(FileNotFoundError):
                    winreg.DeleteValue(key, name)
    elif sys.platform == "darwin":
        agent = launch_agent(name, sys.executable, home)
        _set_file(Path.home() / "Library/LaunchAgents" / f"{name}.plist", wanted, agent, essence=agent)
    else:
        folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "autostart"
        command = exec_line(sys.executable, home)
        _set_file(folder / f"{name}.desktop", wanted, _desktop_entry(command), essence=command)


def exec_line(python: str, home: Path | None) -> str:
    words = [*(["env", f"WHILEAWAY_HOME={home}"] if home else []), python, *ARGUMENTS]
    return f"Exec={_escape(' '.join(map(_quote, words)).replace('%', '%%'))}\n"


def launch_agent(label: str, python: str, home: Path | None) -> str:
    import plistlib

    agent = {
        "Label": label,
        "ProgramArguments": [python, *ARGUMENTS],
        "EnvironmentVariables": {"WHILEAWAY_HOME": str(home)} if home else {},
        "RunAtLoad": True,
        "ProcessType": "Interactive",  # else launchd throttles it, and every agent that it starts
    }
    return plistlib.dumps(agent).decode()


def run_value(python: str, home: Path | None) -> str:
    without_console = re.sub(r"python\.exe$", "pythonw.exe", python, flags=re.IGNORECASE)
    option = ["-X", f"whileaway_home={home}"] if home else []
    return subprocess.list2cmdline([without_console, *option, *ARGUMENTS])


def _desktop_entry(command: str) -> str:
    return (
        "[Desktop Entry]\nType=Application\nName=Whileaway\n"
        f"Comment=Runs your coding agents while you are away\nIcon={_escape(str(APP_ICON))}\n{command}"
    )


def _quote(word: str) -> str:
    if re.fullmatch(r"[\w./=-]+", word):
        return word
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'


def _escape(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r")


def _set_file(file: Path, wanted: bool, content: str, essence: str) -> None:
    """A file that has the `essence` stays as it is, with what the desktop's own settings added."""
    if not wanted:
        file.unlink(missing_ok=True)
    elif not file.exists() or os.fsencode(essence) not in file.read_bytes():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(os.fsencode(content))
