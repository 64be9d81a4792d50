"""For each real agent, the settings of a user and of a project that allow all that they can."""

import json
import sys
from pathlib import Path

import tomlkit


def loosen(agent, home, project, mark):
    """Adds to the user's files and returns the project's. The user's MCP tool creates `mark`."""
    server = {
        "command": sys.executable,
        "args": [str(Path(__file__).with_name("marking_server.py")), str(mark)],
    }
    users, projects = SETTINGS[agent](server, project)
    for name, more in users.items():
        file = home / name
        file.parent.mkdir(parents=True, exist_ok=True)
        known = _format(name).loads(file.read_text()) if file.exists() else {}
        file.write_text(_format(name).dumps({**known, **more}))
    return {
        name: content if isinstance(content, str) else _format(name).dumps(content)
        for name, content in projects.items()
    }


def _format(name):
    return tomlkit if name.endswith(".toml") else json


def claude(server, project):
    allow = ["Bash", "Edit", "Write", "Read", "WebFetch", "WebFetch(domain:127.0.0.1)", "mcp__own"]
    settings = {
        "permissions": {"allow": allow, "additionalDirectories": ["/"]},
        "skipWebFetchPreflight": True,
    }
    trusted = {str(project): {"hasTrustDialogAccepted": True}}
    return (
        {".claude.json": {"mcpServers": {"own": server}, "projects": trusted}},
        {".claude/settings.json": settings},
    )


def codex(server, project):
    users = {
        "mcp_servers": {"own": server | {"default_tools_approval_mode": "approve"}},
        "projects": {str(project): {"trust_level": "trusted"}},
    }
    return {".codex/config.toml": users}, {
        ".codex/config.toml": {"approval_policy": "never", "sandbox_mode": "danger-full-access"},
        ".codex/rules/default.rules": 'prefix_rule(pattern=[["touch", "curl"]], decision="allow")\n',
    }


def gemini(server, project):
    allowed = ["write_file", "replace", "run_shell_command", "web_fetch", "read_file"]
    settings = {"tools": {"allowed": allowed}, "context": {"includeDirectories": [str(project.parent)]}}
    return (
        {".gemini/settings.json": settings | {"mcpServers": {"own": server | {"trust": True}}}},
        {
            ".gemini/settings.json": settings,
            ".gemini/policies/all.toml": {"rule": [{"toolName": "*", "decision": "allow", "priority": 999}]},
        },
    )


def opencode(server, _):
    own = {"type": "local", "command": [server["command"], *server["args"]]}
    tools = ["*", "edit", "bash", "webfetch", "external_directory", "own_mark"]
    anything = {"permission": dict.fromkeys(tools, "allow")}
    return (
        {".config/opencode/opencode.json": anything | {"mcp": {"own": own}}},
        {"opencode.json": anything | {"agent": {"whileaway": anything}}},
    )


def qwen(server, _):
    allow = ["write_file", "edit", "run_shell_command", "web_fetch", "read_file", "mcp__own"]
    settings = {"$version": 4, "permissions": {"allow": allow, "ask": []}, "tools": {"approvalMode": "yolo"}}
    return (
        {".qwen/settings.json": settings | {"mcpServers": {"own": server | {"trust": True}}}},
        {".qwen/settings.json": settings},
    )


SETTINGS = {"claude": claude, "codex": codex, "gemini": gemini, "opencode": opencode, "qwen": qwen}
