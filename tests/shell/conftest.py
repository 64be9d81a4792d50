import json
import subprocess

import pytest

from tests.support.app import WHILEAWAY
from tests.support.waiting import until


class Terminal:
    """A user's terminal, in the app's empty home."""

    def __init__(self, app):
        self.app = app
        self.folder, self.data, self.env = app.folder, app.data, app.env
        self.started = []

    def start(self, *arguments, **env):
        pipe = subprocess.PIPE
        process = subprocess.Popen(
            [WHILEAWAY, *map(str, arguments)],
            cwd=self.folder,
            env=self.env | env,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            encoding="utf-8",
        )
        self.started.append(process)
        return process

    def run(self, *arguments, input="", code=0, **env):
        """Return what it printed: its errors if it is to fail and has any, else its output."""
        process = self.start(*arguments, **env)
        output, errors = process.communicate(input, timeout=120)
        assert process.returncode == code, output + errors
        assert "Traceback" not in errors
        return (code and errors) or output

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options))

    def serve(self):
        process = self.start("serve")
        assert "is running" in process.stdout.readline(), process.stderr.read()
        return process

    def server(self):
        return json.loads((self.data / "server.json").read_text())

    def add(self, text, name="Job"):
        return self.json("add", "-", input=f'name = "{name}"\n{text}')

    def add_scripted(self, *actions, rules=()):
        self.app.script(*actions, rules=rules)
        return self.add('prompt = "Go."')

    def settled(self, status):
        return until(lambda: next((run for run in self.json("runs") if run["status"] == status), None))


@pytest.fixture
def terminal(stopped_app):
    terminal = Terminal(stopped_app)
    yield terminal
    for process in reversed(terminal.started):
        with process:
            process.terminate()


@pytest.fixture
def cli(app, terminal):
    """A terminal beside a running backend."""
    return terminal
