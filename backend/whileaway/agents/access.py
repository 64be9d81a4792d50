"""Which of an agent's requests go through, which are refused and which need the user."""

import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from whileaway.model.definition import Access
from whileaway.model.grants import covers, exact_grant, is_inside
from whileaway.model.transcript import Request

# Whoever can edit these can have a program run later, outside any run's access.
CONFIGURATION = frozenset(
    {".git", ".gitconfig", ".gitmodules", ".gitattributes"}
    | {".githooks", ".husky", ".pre-commit-config.yaml"}
    | {".agents", ".claude", ".codex", ".copilot", ".cursor", ".devin", ".gemini", ".goose", ".qwen"}
    | {".opencode", "opencode.json", "opencode.jsonc", ".mcp.json"}
)
LEFTHOOK = re.compile(r"\.?lefthook(-local)?(\.(ya?ml|toml|jsonc?))?")


def decide(
    request: Request, access: Access, grants: Sequence[str], workspace: Path
) -> Literal["allow", "deny", "ask"]:
    if request.kind == "question":
        return "ask"
    if access == "full":
        return "allow"
    if request.kind == "edit" and access == "read-only":
        return "deny"
    if request.command is not None:
        granted = covers(grants, _line(request, workspace), workspace)
    elif request.kind in ("read", "edit") and request.paths:
        granted = all(
            _path_granted(request, path, grants, workspace) for path in _guarded(request, workspace)
        )
    else:
        granted = request.kind == "think" or request.grant in grants
    return "allow" if granted else "ask"


def grant_for(request: Request, workspace: Path, *, tool: str, host: str | None) -> str | None:
    """The narrowest grant under which `decide` allows the request, if one grant can."""
    if request.command is not None:
        return exact_grant(_line(request, workspace), workspace)
    if request.kind in ("read", "edit") and request.paths:
        guarded = _guarded(request, workspace)
        roots = [root for root in guarded if all(is_inside(path, workspace / root) for path in guarded)]
        return f"{request.kind}:{_name(roots[0], workspace)}" if roots else None
    if host:
        return f"fetch:{host}"
    # Without its path or command, a grant for the tool would cover every path or command.
    return f"tool:{tool}" if tool and request.kind not in ("read", "edit", "execute") else None


def _line(request: Request, workspace: Path) -> str:
    """The command as if typed at the workspace's root. Its one path, if any, is the folder where it runs."""
    folder = _name(request.paths[0], workspace) if request.paths else "."
    return ("" if folder == "." else f"cd {shlex.quote(folder)} && ") + (request.command or "")


def _guarded(request: Request, workspace: Path) -> list[str]:
    return [
        path
        for path in request.paths
        if not is_inside(path, workspace) or (request.kind == "edit" and _is_configuration(path, workspace))
    ]


def _is_configuration(path: str, workspace: Path) -> bool:
    """By where it leads and by how it is spelt, since `.claude` may itself be a link."""
    parts = Path(_name(path, workspace)).parts
    for root in (workspace, _real(workspace)):
        if Path(path).is_relative_to(root):
            parts += Path(path).relative_to(root).parts
    # macOS and Windows ignore letter case, and Windows a name's closing dots and spaces.
    names = (part.lower().rstrip(". ") for part in parts)
    return any(name in CONFIGURATION or LEFTHOOK.fullmatch(name) for name in names)


def _path_granted(request: Request, path: str, grants: Sequence[str], workspace: Path) -> bool:
    prefixes = ("edit:",) if request.kind == "edit" else ("read:", "edit:")
    places = [grant.partition(":")[2] for grant in grants if grant.startswith(prefixes)]
    return any(is_inside(path, workspace / os.path.expanduser(place)) for place in places if place)  # noqa: PTH111


def _name(path: str, workspace: Path) -> str:
    """Relative inside the workspace, so that a grant holds in the next run's worktree too."""
    real, root = _real(workspace / path), _real(workspace)
    return real.relative_to(root).as_posix() if real.is_relative_to(root) else str(real)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
