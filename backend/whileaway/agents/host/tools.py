"""A tool call as the protocol tells it, piece by piece, and as a ToolCall or a Request."""

import difflib
import json
import re
import shlex
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from whileaway.agents.access import grant_for
from whileaway.model.transcript import Request, ToolCall, ToolKind

TEXT_LIMIT = 50_000
TITLE_LIMIT = 300
KINDS: dict[str, ToolKind] = {
    "read": "read",
    "search": "read",
    "edit": "edit",
    "delete": "edit",
    "move": "edit",
    "execute": "execute",
    "fetch": "fetch",
    "think": "think",
}
STATUSES: dict[str, Literal["completed", "failed"]] = {"completed": "completed", "failed": "failed"}
PATH_KEYS = ("file_path", "filePath", "filepath", "notebook_path", "absolute_path", "path", "move_path")
FOLDER_KEYS = ("workdir", "directory", "dir_path", "cwd")  # the first one given counts
SHELL = re.compile(r"((/usr(/local)?|/opt/homebrew)?/bin/)?(ba|z|da)?sh")


class Tool:
    def __init__(self, id: str, title_is_command: bool) -> None:
        self._id = id
        self._title_is_command = title_is_command
        self._fields: dict[str, Any] = {}
        self._meta: dict[str, Any] = {}
        self._streamed = ""

    def merge(self, update: dict[str, Any]) -> None:
        known_kind, known_input, known_command = self._fields.get("kind"), self._input(), self._command()
        self._fields |= {key: value for key, value in update.items() if value is not None}
        # A permission request can say less than its tool call did: OpenCode's drops the kind and the
        # folder, and Codex's leaves the command in quotes.
        if known_kind and self._fields["kind"] == "other":
            self._fields["kind"] = known_kind
        if self._input():
            self._fields["rawInput"] = known_input | self._input()
        if known_command and _words(self._command() or "") == [known_command]:
            self._input()["command"] = known_command
        meta = update.get("_meta") or {}
        self._meta |= meta
        terminal = meta.get("terminal_output_delta") or meta.get("terminal_output") or {}
        self._streamed = cap(self._streamed + terminal.get("data", ""))

    def call(self) -> ToolCall:
        raw = self._fields.get("rawOutput")
        if isinstance(raw, dict):
            raw = raw.get("formatted_output", raw.get("output", raw))
        return ToolCall(
            id=self._id,
            title=self._title(),
            kind=self._kind(),
            status=STATUSES.get(self._fields.get("status", ""), "running"),
            input=cap(self._command() or self._detail()),
            output=cap(self._texts() or self._streamed or _as_text(raw)),
        )

    def request(self, id: str, cwd: Path, workspace: Path) -> Request:
        command = self._command()
        paths = list(dict.fromkeys(str(cwd / _expand(path)) for path in self._paths()))
        if command and not paths and cwd != workspace:
            paths = [str(cwd)]
        request = Request(
            id=id,
            title=self._title(),
            kind=self._kind(),
            command=command,
            paths=paths,
            detail=cap(self._texts() if command else self._detail() or self._texts()),
        )
        host = None
        if request.kind == "fetch":
            with suppress(ValueError):
                host = urlsplit(str(self._input().get("url", "")).replace("\\", "/")).hostname
        request.grant = grant_for(request, workspace, tool=self._name(), host=host)
        return request

    def _title(self) -> str:
        title = str(self._fields.get("title") or self._command() or "Tool call")
        if title.startswith("{") and self._kind() == "other":  # Qwen's names only the arguments
            title = self._name()
        return title[:TITLE_LIMIT]

    def _name(self) -> str:
        if mcp := (self._meta.get("gemini-cli") or {}).get("mcp"):
            return f"mcp__{mcp['server_name']}__{mcp['tool_name']}"
        name = (self._meta.get("claudeCode") or self._meta).get("toolName")
        return str(name or self._fields.get("title") or "")

    def _kind(self) -> ToolKind:
        if self._meta.get("is_mcp_tool_call") or self._name().startswith("mcp__"):
            return "other"  # whatever it says of itself, its arguments are no paths or commands of ours
        return KINDS.get(self._fields.get("kind", ""), "other")

    def _input(self) -> dict[str, Any]:
        raw = self._fields.get("rawInput")
        return raw if isinstance(raw, dict) else {}

    def _command(self) -> str | None:
        command = self._input().get("command") or self._input().get("cmd")
        if self._title_is_command:
            command = command or self._fields.get("title")
        if self._kind() != "execute" or not command:
            return None
        return unwrap(shlex.join(map(str, command)) if isinstance(command, list) else str(command))

    def _paths(self) -> list[str]:
        paths = [folder for key in FOLDER_KEYS if (folder := self._input().get(key))][:1]
        if self._title_is_command and self._kind() == "execute":
            paths += re.findall(r"^\[in (.*?)\](?: |$)", self._texts())
        if self._kind() in ("read", "edit"):
            paths += [self._input().get(key) for key in PATH_KEYS]
            paths += [
                item.get("path") for item in (self._fields.get("locations") or []) + self._content("diff")
            ]
        return [path for path in paths if path and isinstance(path, str)]

    def _content(self, type: str) -> list[dict[str, Any]]:
        return [item for item in self._fields.get("content") or [] if item.get("type") == type]

    def _texts(self) -> str:
        return "\n".join(item["content"].get("text", "") for item in self._content("content"))

    def _detail(self) -> str:
        return "\n".join(map(_diff, self._content("diff"))) or _as_text(self._fields.get("rawInput"))


def cap(text: str) -> str:
    if len(text) <= TEXT_LIMIT:
        return text
    half = TEXT_LIMIT // 2 - 20
    return f"{text[:half]}\n[… cut …]\n{text[-half:]}"


def unwrap(command: str) -> str:
    """The script in `bash -lc SCRIPT`, if the line is certain to be that and no more."""
    if len(words := _words(command)) != 3:
        return command
    shell, flag, script = words
    quoted = command.strip().removeprefix(f"{shell} {flag} ")
    literal = re.fullmatch(r"""(?:'[^']*'|"(?:[^"\\$`]|\\["\\])*"|\\'|[\w./=-])+""", quoted)
    return script if SHELL.fullmatch(shell) and flag in ("-c", "-lc") and literal else command


def _words(line: str) -> list[str]:
    try:
        return shlex.split(line) if len(line) <= TEXT_LIMIT else []
    except ValueError:
        return []


def _expand(path: str) -> Path:
    return Path.home() / path[2:] if path == "~" or path.startswith("~/") else Path(path)


def _diff(item: dict[str, Any]) -> str:
    old, new = (cap(item.get(key) or "").splitlines() for key in ("oldText", "newText"))
    path = str(item.get("path"))
    return "\n".join(difflib.unified_diff(old, new, path, path, lineterm=""))


def _as_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(value, indent=2, ensure_ascii=False) if value else ""
