"""The settings that make Codex ask, where they depend on the user's and the project's own."""

import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from whileaway.agents.session import Launch

GUIDELINES = "Before anything else, read the project's AGENTS.md files, if it has any, and follow them."


def guarded(launch: Launch, environment: dict[str, str]) -> dict[str, Any]:
    own: dict[str, Any] = {}
    settings: dict[str, Any] = {}
    file = Path(environment.get("CODEX_HOME") or "~/.codex").expanduser() / "config.toml"
    with suppress(OSError, ValueError, AttributeError, TypeError):  # Codex itself complains of a bad file
        own = tomllib.loads(file.read_text(encoding="utf-8"))
        if servers := own.get("mcp_servers"):
            settings["mcp_servers"] = {name: _asking(server) for name, server in servers.items()}
    # Its adapter trusts every project, and so would load the project's allow rules and MCP servers.
    between = [folder for folder in launch.cwd.parents if folder.is_relative_to(launch.workspace)]
    folders = [launch.cwd, *between, *launch.protected]
    if any((folder / ".codex" / name).exists() for folder in folders for name in ("rules", "config.toml")):
        spellings = [str(path) for folder in folders for path in (folder, folder.resolve())]
        settings["projects"] = {path: {"trust_level": "untrusted"} for path in spellings}
        # It does not load an untrusted project's guidelines by itself.
        settings["developer_instructions"] = f"{own.get('developer_instructions', '')}\n{GUIDELINES}".strip()
    return settings


def _asking(server: dict[str, Any]) -> dict[str, Any]:
    tools = {tool: {"approval_mode": "prompt"} for tool in server.get("tools", {})}
    return {"default_tools_approval_mode": "prompt", "tools": tools}
