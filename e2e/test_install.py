"""Installs the last commit as a user would. Uncommitted changes are not seen."""

import json
import os
import re
import shutil
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import pytest

from tests.support.isolation import bare_environment
from tests.support.repositories import git, make_repository
from tests.support.waiting import until

ROOT = Path(__file__).parent.parent
OUTER_ENVIRONMENT = dict(os.environ)  # the install needs its package sources and caches


@pytest.fixture
def installed(tmp_path):
    uv = shutil.which(os.environ.get("UV", "uv")) or shutil.which("uv", path=ROOT / ".tools/bin")
    assert uv, "needs uv, which `make test` installs"
    places = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    source = f"git+{ROOT.as_uri()}@{git(ROOT, 'rev-parse', 'HEAD')}"
    command = [Path(uv).absolute(), "tool", "install", "--python", sys.executable, source]
    subprocess.run(command, cwd=tmp_path, env=OUTER_ENVIRONMENT | places, check=True)
    yield shutil.which("whileaway", path=tmp_path / "bin")
    shutil.rmtree(tmp_path / "tools", ignore_errors=True)  # most of a gigabyte


@pytest.mark.timeout(600)  # with empty caches it downloads everything
def test_an_install_from_git_serves_the_page_and_runs_a_scheduled_job(installed, tmp_path):
    shop = make_repository(tmp_path / "shop")
    data, script = tmp_path / "data", tmp_path / "script.json"
    actions = [{"write": {"path": "note.txt", "text": "Hello"}}, {"say": "Wrote it.\nOutcome: done"}]
    script.write_text(json.dumps([{"do": actions}]))
    agent = [sys.executable, "-I", "-S", str(shutil.copy(ROOT / "tests/support/scripted_agent.py", tmp_path))]
    data.mkdir(mode=0o700)
    (data / "config.toml").write_text(
        f"[agents.scripted]\ncommand = {json.dumps(agent)}\nenv.SCRIPT = {json.dumps(str(script))}\n"
    )
    env = bare_environment(tmp_path / "home") | {"WHILEAWAY_HOME": str(data)}
    outside = {"cwd": tmp_path, "env": env, "encoding": "utf-8", "stdout": subprocess.PIPE}

    def whileaway(*arguments, input=""):
        return json.loads(
            subprocess.run([installed, "--json", *arguments], input=input, check=True, **outside).stdout
        )

    def schedule(seconds):
        at = (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat(timespec="seconds")
        job = (
            'name = "Note"\nprompt = "Write a note."\nagent = "scripted"\nfolders = ["shop"]\n'
            f'triggers = [{{ type = "once", at = {at} }}]'
        )
        return subprocess.run([installed, "add", "-"], input=job, **outside).returncode == 0

    with subprocess.Popen([installed, "serve", "--json"], **outside) as backend:
        try:
            with httpx.Client(base_url=json.loads(backend.stdout.readline())["url"], trust_env=False) as web:
                page = web.get("/").raise_for_status().text
                assert (
                    "Whileaway" in web.get(re.search(r'src="([^"]+\.js)"', page)[1]).raise_for_status().text
                )
            assert len(whileaway("templates")) == 7
            assert any(map(schedule, [3, 10, 30]))  # on a busy machine a time may pass before it is saved
            [run] = until(lambda: [run for run in whileaway("runs") if run["finished_at"]])
        finally:
            backend.terminate()

    assert (run["status"], run["cause"]) == ("succeeded", "schedule"), run["error"]
    assert Path(run["workspace"], "note.txt").read_text() == "Hello"
    assert git(run["workspace"], "branch", "--show-current") == run["branch"]
    assert git(shop, "status", "--porcelain") == ""
