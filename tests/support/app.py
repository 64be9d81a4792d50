"""A real `whileaway serve` in an empty home."""

import json
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import tomlkit

from tests.support.isolation import bare_environment
from tests.support.waiting import until

WHILEAWAY = str(Path(sys.executable).with_name("whileaway"))
SCRIPTED_AGENT = str(Path(__file__).with_name("scripted_agent.py"))
ENDED = ("succeeded", "unreported", "failed", "cancelled", "skipped")


def once_in(seconds):
    return {"type": "once", "at": (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()}


class App:
    """Its default agent, `scripted`, does what `script()` says."""

    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "home"
        self.data = folder / "data"
        self.data.mkdir(parents=True)
        self.env = bare_environment(self.home) | {"WHILEAWAY_HOME": str(self.data)}
        self.process = self.http = None
        self.script()
        env = {"SCRIPT": str(folder / "script.json"), "LOG": str(folder / "prompts.jsonl")}
        self.agent = {"name": "Scripted", "command": [sys.executable, "-S", SCRIPTED_AGENT], "env": env}
        self.settings = {"default_agent": "scripted", "agents": {"scripted": self.agent}}
        self.configure()

    def configure(self, agents=None, **settings):
        """Add to config.toml, as a user with an editor would."""
        self.settings |= settings
        self.settings["agents"] |= agents or {}
        draft = self.data / "config.draft"
        draft.write_text(tomlkit.dumps(self.settings), encoding="utf-8")
        draft.replace(self.data / "config.toml")

    def script(self, *actions, rules=()):
        """`actions` answer every prompt that none of the `rules` matches."""
        fallback = [{"do": list(actions)}] if actions else []
        (self.folder / "script.json").write_text(json.dumps([*rules, *fallback]), encoding="utf-8")

    def prompts(self):
        log = self.folder / "prompts.jsonl"
        return [json.loads(line) for line in log.read_text("utf-8").splitlines()] if log.exists() else []

    def start(self, command=("serve",)):
        server_file = self.data / "server.json"
        server_file.unlink(missing_ok=True)
        self.process = subprocess.Popen([WHILEAWAY, *command], env=self.env, stdin=subprocess.DEVNULL)
        until(lambda: server_file.exists() or self.process.poll() is not None)
        self.server = json.loads(server_file.read_text())
        headers = {"Authorization": f"Bearer {self.server['token']}"}
        self.http = httpx.Client(
            base_url=f"{self.server['url']}/api", headers=headers, timeout=90, trust_env=False
        )
        return self

    def stop(self):
        self._end(subprocess.Popen.terminate)

    def kill(self):
        self._end(subprocess.Popen.kill)

    def _end(self, how):
        if self.process:
            if self.http:
                self.http.close()
            how(self.process)
            self.process.wait(60)
            self.process = None

    def cli(self, *arguments, **options):
        command = [WHILEAWAY, *map(str, arguments)]
        return subprocess.run(
            command, **{"env": self.env, "capture_output": True, "encoding": "utf-8"} | options
        )

    def call(self, method, path, body=None, **query):
        response = self.http.request(method, path, json=body, params=query)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def get(self, path, **query):
        return self.call("GET", path, **query)

    def post(self, path, body=None, **query):
        return self.call("POST", path, body, **query)

    def add(self, name="Job", **definition):
        if "folders" in definition:
            definition["folders"] = list(map(str, definition["folders"]))
        prompt = {} if "steps" in definition else {"prompt": "Do the job."}
        return self.post("/automations", {"name": name} | prompt | definition)

    def runs(self, automation):
        return self.get("/runs", automation_id=automation["id"], limit=1000)

    def start_run(self, automation):
        return self.post(f"/automations/{automation['id']}/run")[0]

    def run(self, automation):
        """Run it now, and return the run once it has ended or needs input."""
        return self.wait(self.start_run(automation), *ENDED, "needs_input")

    def wait(self, run, *statuses, timeout=90):
        """Return the run once it has one of the statuses, by default any ending."""

        def reached():
            latest = self.get(f"/runs/{run['id']}")
            wanted = latest["status"] in (statuses or ENDED)
            assert wanted or latest["status"] not in ENDED, latest
            return wanted and latest

        return until(reached, timeout)

    def chat(self, run):
        return [entry["body"] for entry in self.get(f"/chats/{run['chat_id']}/entries")]
