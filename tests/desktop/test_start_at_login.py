import plistlib
import subprocess
import sys
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from tests.support.app import App
from tests.support.waiting import until
from whileaway_shell.desktop import autostart

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="an XDG entry")


@on_linux
def test_the_entry_follows_the_setting_and_starts_the_app_on_its_data_folder(tmp_path):
    app = App(tmp_path / '50% of "Zoë\'s" $HOME `a` \\ b')
    folder = app.home / ".config/autostart"
    app.start(["--background"])
    try:
        app.call("PATCH", "/settings", {"start_at_login": True})
        [entry] = until(lambda: list(folder.glob("*.desktop")))
        app.stop()

        env = {name: value for name, value in app.env.items() if name != "WHILEAWAY_HOME"}
        subprocess.run(["gio", "launch", entry], env=env, check=True)
        try:
            until((app.data / "server.json").exists)
        finally:
            assert app.cli("quit").returncode == 0

        written = entry.read_text()
        entry.write_text(written.replace(sys.executable, "/moved/python"))
        app.start(["--background"])
        until(lambda: entry.read_text() == written)
        app.call("PATCH", "/settings", {"start_at_login": False})
        until(lambda: not entry.exists())
    finally:
        app.stop()


@on_linux
def test_it_leaves_other_data_folders_and_the_desktops_own_switch_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    entry = tmp_path / "autostart/whileaway.desktop"
    autostart.set_start_at_login(True, None)
    assert "WHILEAWAY_HOME" not in entry.read_text()
    entry.write_text(f"{entry.read_text()}Hidden=true\n")
    autostart.set_start_at_login(True, None)
    autostart.set_start_at_login(False, tmp_path / "trial")
    assert "Hidden=true" in entry.read_text()


def test_the_launch_agent_carries_the_data_folder():
    agent = plistlib.loads(autostart.launch_agent("a", "/my python", PurePosixPath("/R&D <1>")).encode())
    assert agent["ProgramArguments"] == ["/my python", "-P", "-m", "whileaway_shell", "--background"]
    assert agent["EnvironmentVariables"] == {"WHILEAWAY_HOME": "/R&D <1>"}
    assert agent["RunAtLoad"]


def test_the_run_value_opens_no_console_and_carries_the_data_folder(app):
    value = autostart.run_value(r"C:\My Tools\python.exe", PureWindowsPath(r"D:\R&D 1"))
    assert (
        value == r'"C:\My Tools\pythonw.exe" -X "whileaway_home=D:\R&D 1" -P -m whileaway_shell --background'
    )
    command = [sys.executable, "-X", f"whileaway_home={app.data}", *autostart.ARGUMENTS]
    env = app.env | {"WHILEAWAY_HOME": str(app.folder / "other")}
    assert app.server["url"] in subprocess.check_output(command, env=env, text=True, timeout=60)
