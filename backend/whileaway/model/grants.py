"""Whether an automation's grants cover a command line. When unsure, they do not. See docs/grants.md."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from whileaway.model.grant_builtins import USAGES, paths_read
from whileaway.model.grant_options import paths_named
from whileaway.model.grant_paths import possible_matches, stays_inside
from whileaway.model.shell_lines import Part, Word, parse

EXACT = "exact:"
WORKSPACE = "{workspace}"
BLANKS = " \t\n"
MAX_WORDS = 400
MAX_GLOBS = 20
MAX_FOLDERS = 8
SHELL_WRAPPER = re.compile(r"((/usr)?/bin/)?(ba|z)?sh -l?c")
HARMLESS_GIT_OPTIONS = ("--no-pager", "-P", "--no-optional-locks")


def exact_grant(command: str, workspace: Path | None = None) -> str:
    """Covers `command` and no further argument. Given its workspace, it also holds in later runs' own."""
    if workspace is not None and WORKSPACE not in command:
        command = re.sub(rf"(?<![^\s'\"=]){re.escape(str(workspace))}(?![^\s'\"/\\;&|])", WORKSPACE, command)
    return EXACT + command.strip(BLANKS)


def is_inside(path: str, workspace: Path) -> bool:
    """A relative path starts from the workspace."""
    return stays_inside(path, str(workspace), str(workspace))


def covers(grants: Sequence[str], command: str, workspace: Path) -> bool:
    plain = [grant for grant in grants if not re.match(r"\s*[\w-]+:", grant) and grant.strip()]
    exact = [grant.removeprefix(EXACT) for grant in grants if grant.startswith(EXACT)]
    exact += [line.replace(WORKSPACE, str(workspace)) for line in exact if WORKSPACE in line]
    lines = {line.strip(BLANKS) for line in (*plain, *exact)}
    coverage = _Coverage(str(workspace), lines, _simple_commands(plain), _simple_commands(exact))
    return coverage.of_line(command, {coverage.workspace})


@dataclass(frozen=True)
class _Coverage:
    workspace: str
    lines: set[str]
    prefixes: list[list[Word]]
    exact_commands: list[list[Word]]

    def of_line(self, line: str, folders: set[str]) -> bool:
        """`folders` holds everywhere that the shell may be, since a `cd` can fail or be skipped."""
        if line.strip(BLANKS) in self.lines and self._is_at_root(folders):
            return True
        visited = set(folders)
        parts = parse(line) or []
        words = [word for part in parts for word in part.words]
        if not 0 < len(words) <= MAX_WORDS or sum(word.is_glob for word in words) > MAX_GLOBS:
            return False
        for part in parts:
            if part.before in (";", "||"):
                folders = set(visited)
            if part.words[0].text == "cd":
                if not (targets := self._after_cd(part, folders)):
                    return False
                folders = targets | folders if part.before == "||" else targets
                visited |= targets
            elif not self._of_part(part, folders):
                return False
            if len(visited) > MAX_FOLDERS:
                return False
        return True

    def _is_at_root(self, folders: set[str]) -> bool:
        return set(map(os.path.realpath, folders)) == {os.path.realpath(self.workspace)}

    def _after_cd(self, part: Part, folders: set[str]) -> set[str] | None:
        if len(part.words) != 2 or "|" in (part.before, part.after):
            return None
        target = part.words[1]
        if target.is_glob or not re.match(r"[^-+~]", target.text):
            return None
        # The shell takes `..` off the path that it came by, where a program takes the real parent.
        reached = {folder: os.path.normpath(Path(folder, target.text)) for folder in folders}
        for folder, logical in reached.items():
            same = os.path.realpath(logical) == os.path.realpath(Path(folder, target.text))
            if not same or not stays_inside(target.text, folder, self.workspace):
                return None
        return set(reached.values())

    def _of_part(self, part: Part, folders: set[str]) -> bool:
        words = part.words
        is_fed = part.before == "|"  # input can change what a command does, as for `python`
        if words in self.exact_commands and not is_fed and self._is_at_root(folders):
            return True
        if len(words) == 3 and SHELL_WRAPPER.fullmatch(f"{words[0].text} {words[1].text}"):
            return not is_fed and not words[2].is_glob and self.of_line(words[2].text, folders)
        return all(self._of_command(words, folder) for folder in folders)

    def _of_command(self, words: list[Word], folder: str) -> bool:
        readings = [(words, folder)]
        if words[0].text == "git":
            readings.append(self._without_git_options(words, folder))
        prefixes = [*self.prefixes, *([words[:1]] if words[0].text in USAGES else [])]
        return any(
            self._of_arguments(prefix, command[len(prefix) :], start, folder)
            for command, start in readings
            for prefix in prefixes
            if _spelling(command[: len(prefix)]) == _spelling(prefix)
        )

    def _without_git_options(self, words: list[Word], folder: str) -> tuple[list[Word], str]:
        rest = words[1:]
        while len(rest) > 1:
            if rest[0].text in HARMLESS_GIT_OPTIONS:
                rest = rest[1:]
            elif rest[0].text == "-C" and not rest[1].is_glob and not rest[1].text.startswith("~"):
                folder, rest = os.path.realpath(Path(folder, rest[1].text)), rest[2:]
            else:
                break
        return [words[0], *rest], folder

    def _of_arguments(self, prefix: list[Word], rest: list[Word], folder: str, shell_folder: str) -> bool:
        granted = [word.text for word in prefix]
        globs = [word for word in rest if word.is_glob]
        paths = (
            _builtin_paths(granted, rest)
            if granted[0] in USAGES
            else paths_named(granted, [w.text for w in rest])
        )
        if paths is None or (granted[0] == "git" and self._is_in_nested_repository(folder)):
            return False
        if not all(stays_inside(path, folder, self.workspace) for path in {".", *paths}):
            return False
        return all(self._glob_stays_inside(word.text, shell_folder, folder) for word in globs)

    def _is_in_nested_repository(self, folder: str) -> bool:
        """An agent can write one, with a configuration that makes `git log` run a program."""
        here, root = Path(os.path.realpath(folder)), Path(os.path.realpath(self.workspace))
        between = [parent for parent in (here, *here.parents) if root in parent.parents]
        return any(os.path.lexists(parent / name) for parent in between for name in (".git", "HEAD"))

    def _glob_stays_inside(self, pattern: str, shell_folder: str, folder: str) -> bool:
        matches = possible_matches(pattern, shell_folder, self.workspace)
        return matches is not None and all(
            not match.startswith("-") and stays_inside(match, folder, self.workspace) for match in matches
        )


def _builtin_paths(granted: list[str], rest: list[Word]) -> list[str] | None:
    usage = USAGES[granted[0]]
    paths = paths_read(granted[0], granted[1:] + [word.text for word in rest], granted)
    if paths is None:
        return None
    # A glob may become several words, which would push a script or a pattern into the place of a file.
    counted = rest if usage.max_paths is not None else rest[: max(len(rest) - len(paths), 0)]
    if granted[0] not in ("echo", "find") and any(w.is_glob and not w.text.startswith("-") for w in counted):
        return None
    return [path for path in paths if path not in granted[1:]]


def _simple_commands(grants: list[str]) -> list[list[Word]]:
    return [parts[0].words for parts in map(parse, grants) if parts and len(parts) == 1]


def _spelling(words: list[Word]) -> list[tuple[str, bool]]:
    return [(word.text, word.is_glob) for word in words]
