import asyncio
import json
import sys

import pytest

from whileaway.model.runs import Notice
from whileaway_shell.desktop.menu import show
from whileaway_shell.desktop.notifications import Notifications
from whileaway_shell.desktop.notifiers import APPLESCRIPT, ScriptNotifier


class Screen(dict):
    now = 0

    def __init__(self):
        self.notifications = Notifications(self, lambda: self.now)

    async def send(self, key, title, body, click):
        self[key] = title, body, click.body.route

    def post(self, *ids, body="Done."):
        asyncio.run(self.notifications.post([Notice(id, f"Job {id}", body) for id in ids]))


def test_a_burst_is_three_notifications_and_one_for_the_rest():
    screen = Screen()
    screen.post(*"abcd")
    screen.now = 5
    screen.post(*"ed")
    assert list(screen) == [*"abc", "more"]
    assert screen["more"] == ("2 more runs", "Job d, Job e", "/")
    screen.post("a", body="Later.")
    assert screen["a"] == ("Job a", "Later.", "/runs/a")
    screen.now = 30
    screen.post(*"fghi")
    assert list(screen)[4:] == [*"fgh"]
    assert screen["more"][:2] == ("1 more run", "Job i")


def test_a_body_is_one_short_line_without_control_characters():
    screen = Screen()
    screen.post("a", body="one\0two\n\x1b three " + "x" * 100_000)
    assert screen["a"][1] == "one two three " + "x" * 225 + "…"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a script as a program")
def test_text_reaches_osascript_as_arguments(tmp_path, monkeypatch):
    program, seen = tmp_path / "osascript", tmp_path / "seen"
    program.write_text(f"#!{sys.executable}\nimport json, sys\njson.dump(sys.argv[1:], open('{seen}', 'w'))")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    asyncio.run(ScriptNotifier().send("a", "-e", 'a "quote" \\', show()))
    assert json.loads(seen.read_text()) == ["-e", APPLESCRIPT, "--", "-e", 'a "quote" \\']
