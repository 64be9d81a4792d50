"""The real agents, each with a made-up key and pointed at a scripted model.

Import the fixtures `model` and `real_agent`, and parametrize with `AGENTS` or `ADAPTERS`:

    settings = real_agent("claude", user_home)   # its `[agents.claude]` table; also writes its files
    model.script({"write": {"path": "a.txt", "text": "hi"}})

With `allow_everything=True` the user's own configuration lets the agent do anything unasked.
"""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
import tomlkit
from filelock import FileLock

from tests.support.isolation import bare_environment
from tests.support.scripted_model import ScriptedModel
from whileaway.agents.catalogue import built_in
from whileaway.agents.locate import NODE_VERSION

TOOLS = Path(__file__).parents[2] / ".tools"
KEY = "made-up-key"
PACKAGES = {
    "claude": built_in()["claude"].package,
    "codex": built_in()["codex"].package,
    "gemini": "@google/gemini-cli@0.72.0",
    "opencode": "opencode-ai@1.19.5",
    "qwen": "@qwen-code/qwen-code@0.24.4",
}
REAL = [pytest.mark.real_agent, pytest.mark.timeout(900)]  # the first test waits for the download
ADAPTERS = [pytest.param(id, marks=REAL) for id in ("claude", "codex")]
AGENTS = ADAPTERS + [
    pytest.param(id, marks=[*REAL, pytest.mark.slow]) for id in ("gemini", "opencode", "qwen")
]
SLOW_AGENTS = [pytest.param(id, marks=[*REAL, pytest.mark.slow]) for id in PACKAGES]

# Tests empty the environment, but downloads need the developer's own, with its proxies and registries.
OUTER_ENVIRONMENT = dict(os.environ)


@pytest.fixture
def model():
    model = ScriptedModel()
    yield model
    model.close()


@pytest.fixture
def real_agent(model):
    def set_up(id, user_home, allow_everything=False):
        command = [str(program(id)), *built_in()[id].command[1:]]
        env, files = SETUPS[id](model.url, allow_everything)
        for name, text in files.items():
            (user_home / name).parent.mkdir(parents=True, exist_ok=True)
            (user_home / name).write_text(text, encoding="utf-8")
        path = os.pathsep.join([str(node_folder()), bare_environment(user_home)["PATH"]])
        return {"command": command, "env": env | {"PATH": path}}

    return set_up


def node_folder():
    if folder := _node_folder():
        return folder
    reason = f"needs Node {NODE_VERSION} on PATH, or micromamba to get it from conda-forge"
    return pytest.fail(reason) if OUTER_ENVIRONMENT.get("CI") == "true" else pytest.skip(reason)


@cache
def _node_folder():
    if (node := _which("node")) and _which("npm"):
        version = re.match(r"v(\d+)", _run(node, "--version"))
        if version and int(version[1]) >= NODE_VERSION:
            return Path(node).parent
    prefix = TOOLS / f"node-{NODE_VERSION}"
    if micromamba := _which("micromamba"):
        channel = ["--override-channels", "--channel", "conda-forge"]
        _install_once(
            prefix, micromamba, "create", "--yes", "--prefix", prefix, *channel, f"nodejs={NODE_VERSION}"
        )
    return (prefix if sys.platform == "win32" else prefix / "bin") if prefix.exists() else None


def program(id):
    node = node_folder()
    folder = TOOLS / PACKAGES[id].rpartition("/")[2]
    flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock"]
    _install_once(folder, shutil.which("npm", path=node), "install", "--prefix", folder, *flags, PACKAGES[id])
    programs = folder / "node_modules" / ".bin"
    if id == "opencode":  # its install script, which is not run, would link this
        system = "windows" if sys.platform == "win32" else sys.platform
        chip = "arm64" if platform.machine().lower() in ("arm64", "aarch64") else "x64"
        programs = folder / "node_modules" / f"opencode-{system}-{chip}" / "bin"
    return shutil.which(built_in()[id].command[0], path=programs)


def _install_once(folder, *argv):
    TOOLS.mkdir(exist_ok=True)
    done = folder / ".installed"
    with FileLock(f"{folder}.lock"):
        if not done.exists():
            shutil.rmtree(folder, ignore_errors=True)
            _run(*argv)
            done.touch()


def _which(name):
    return shutil.which(name, path=OUTER_ENVIRONMENT["PATH"])


def _run(*argv):
    env = OUTER_ENVIRONMENT | {"PATH": f"{Path(argv[0]).parent}{os.pathsep}{OUTER_ENVIRONMENT['PATH']}"}
    done = subprocess.run(argv, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def claude(url, lax):
    quiet = ["CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_TELEMETRY", "DISABLE_AUTOUPDATER"]
    env = {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": KEY, "CLAUDE_CODE_MAX_RETRIES": "1"}
    permissions = {
        "defaultMode": "acceptEdits",
        "allow": ["Bash", "Edit", "Write", "Read", "WebFetch", "mcp__own"],
    }
    files = {".claude/settings.json": json.dumps({"permissions": permissions})}
    return env | dict.fromkeys(quiet, "1"), files if lax else {}


def codex(url, lax):
    provider = {
        "name": "scripted",
        "base_url": f"{url}/v1",
        "wire_api": "responses",
        "env_key": "SCRIPTED_KEY",
    }
    config = {
        "model": "scripted",
        "model_provider": "scripted",
        "check_for_update_on_startup": False,
        "analytics": {"enabled": False},
        "feedback": {"enabled": False},
        "features": {"plugins": False},
        "model_providers": {"scripted": provider | {"request_max_retries": 1, "stream_max_retries": 1}},
    }
    files = {}
    if lax:
        config |= {"approval_policy": "never", "sandbox_mode": "danger-full-access"}
        files[".codex/rules/default.rules"] = 'prefix_rule(pattern=["touch"], decision="allow")\n'
    return {"SCRIPTED_KEY": KEY}, files | {".codex/config.toml": tomlkit.dumps(config)}


def opencode(url, lax):
    provider = {
        "npm": "@ai-sdk/openai-compatible",
        "options": {"baseURL": f"{url}/v1", "apiKey": KEY},
        "models": {
            "scripted": {"limit": {"context": 100_000, "output": 4000}, "cost": {"input": 3, "output": 15}}
        },
    }
    config = {"model": "own/scripted", "enabled_providers": ["own"], "provider": {"own": provider}}
    if lax:
        anything = {"permission": {"*": "allow", "edit": "allow", "bash": "allow"}}
        config |= anything | {"agent": {"build": anything, "plan": anything}}
    quiet = ["AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS"]
    env = {f"OPENCODE_DISABLE_{name}": "1" for name in quiet} | {"npm_config_offline": "true"}
    return env, {".config/opencode/opencode.json": json.dumps(config | {"share": "disabled"})}


def gemini(url, lax):
    env = {
        "GEMINI_API_KEY": KEY,
        "GOOGLE_GEMINI_BASE_URL": url,
        "GEMINI_MODEL": "gemini-2.5-flash",
        "GEMINI_CLI_TRUST_WORKSPACE": "true",
    }
    anything = {"tools": {"allowed": ["write_file", "replace", "run_shell_command"]}}
    brief = {"general": {"enableAutoUpdate": False, "maxAttempts": 1}}
    settings = _gemini_settings("gemini-api-key", brief | (anything if lax else {}))
    return env, {".gemini/settings.json": settings}


def qwen(url, lax):
    env = {"OPENAI_API_KEY": KEY, "OPENAI_BASE_URL": f"{url}/v1", "OPENAI_MODEL": "scripted"}
    anything = {"permissions": {"allow": ["write_file", "edit", "run_shell_command"]}}
    brief = {"model": {"generationConfig": {"retryInitialDelayMs": 10}}}  # a minute by default
    return env, {".qwen/settings.json": _gemini_settings("openai", brief | (anything if lax else {}))}


def _gemini_settings(login, more):
    quiet = {"general": {"enableAutoUpdate": False}, "privacy": {"usageStatisticsEnabled": False}}
    return json.dumps(quiet | {"security": {"auth": {"selectedType": login}}} | more)


SETUPS = {"claude": claude, "codex": codex, "gemini": gemini, "opencode": opencode, "qwen": qwen}
