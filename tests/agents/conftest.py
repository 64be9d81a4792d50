import asyncio
import json
import os
import sys
from pathlib import Path

import pytest

from tests.support import scripted_agent
from tests.support.isolation import bare_environment
from tests.support.real_agents import model, real_agent  # noqa: F401 (fixtures)
from whileaway.agents.access import decide
from whileaway.agents.registry import Agents
from whileaway.agents.sandbox import find_bubblewrap
from whileaway.agents.session import Launch
from whileaway.model.settings import AgentSettings, Settings


class Recorder:
    """Answers as the runner does. `asked` holds what would have reached the user."""

    def __init__(self, launch, grants=(), approve=False):
        self.launch, self.grants, self.approve = launch, grants, approve
        self.parts, self.requests, self.asked = [], [], []

    def update(self, part):
        self.parts.append(part)

    async def permit(self, request):
        self.requests.append(request)
        verdict = decide(request, self.launch.access, self.grants, self.launch.workspace)
        if verdict == "ask":
            self.asked.append(request)
        return verdict == "allow" or (verdict == "ask" and self.approve)

    def of(self, type):
        return [part for part in self.parts if isinstance(part, type)]


class Bench:
    """The agents layer in a bare home, with the scripted agent as `mine`."""

    def __init__(self, folder):
        self.folder = folder
        self.user_home, self.home, self.workspace = folder / "user", folder / "data", folder / "workspace"
        self.home.mkdir()
        self.workspace.mkdir()
        self.settings = Settings()
        self.changes = []
        self.configure("mine")
        self.restart()

    def restart(self):
        self.agents = Agents(self.home, lambda: self.settings, lambda: self.changes.append(self.agents.all()))

    def configure(self, id, **env):
        files = {name: str(self.folder / name) for name in ("SCRIPT", "LOG", "CALLS")}
        command = [sys.executable, "-I", "-S", scripted_agent.__file__]
        self.settings.agents[id] = AgentSettings(command=command, env=files | env)

    def script(self, *actions):
        (self.folder / "SCRIPT").write_text(json.dumps([{"do": actions}]))

    def lines(self, name):
        file = self.folder / name
        return [json.loads(line) for line in file.read_text().splitlines()] if file.exists() else []

    def open(self, agent="mine", access="ask", grants=(), approve=False, **more):
        places = {"cwd": self.workspace, "workspace": self.workspace}
        launch = Launch(agent=agent, access=access, **places | more)
        self.heard = Recorder(launch, grants, approve)
        return self.agents.open(launch, self.heard)

    async def turn(self, *actions, **launch):
        self.script(*actions)
        async with self.open(**launch) as self.session:
            return await self.session.prompt("Go")

    def program(self, name, text):
        path = self.folder / "bin" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{text}\n")
        path.chmod(0o755)
        return path

    def refuse_bubblewrap(self):
        self.program("bwrap", "echo 'setting up uid map: Permission denied' >&2; exit 1")


@pytest.fixture
def bubblewrap(tmp_path):
    if not asyncio.run(find_bubblewrap(bare_environment(tmp_path / "user"))):
        pytest.skip("needs a bubblewrap that is allowed to run")


@pytest.fixture
def serve(stopped_app, real_agent):  # noqa: F811
    """Starts the app with a real agent."""

    def serve(agent, **options):
        stopped_app.configure(agents={agent: real_agent(agent, stopped_app.home, **options)}, retries=0)
        return stopped_app.start()

    return serve


@pytest.fixture
def no_sandbox(stopped_app):
    """The app finds a bubblewrap that the system refuses."""
    if sys.platform == "linux":
        refusing = stopped_app.folder / "bin" / "bwrap"
        refusing.parent.mkdir()
        refusing.write_text("#!/bin/sh\nexit 1\n")
        refusing.chmod(0o755)
        stopped_app.env["PATH"] = f"{refusing.parent}{os.pathsep}{stopped_app.env['PATH']}"


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def bench(tmp_path, monkeypatch):
    env = bare_environment(tmp_path / "user")
    env["PATH"] = os.pathsep.join([str(tmp_path / "bin"), env["PATH"]])
    for name in [name for name in os.environ if not name.startswith("PYTEST_")]:
        monkeypatch.delenv(name)
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    return Bench(Path(tmp_path))
