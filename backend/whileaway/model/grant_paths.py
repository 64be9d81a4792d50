"""Where a path or a glob leads once links are followed."""

import fnmatch
import os
import re
from pathlib import Path

MAX_GLOB_ENTRIES = 5000


def stays_inside(path: str, folder: str, workspace: str) -> bool:
    try:
        expanded = os.path.expanduser(path)  # noqa: PTH111  # Path would drop the "./" of "./~"
        if expanded.startswith("~") or "\0" in expanded:
            return False
        root, start = os.path.realpath(workspace), os.path.realpath(folder)
        # Some programs tidy `..` away before they follow links, and some after. A quoted `~` stays as it is.
        wholes = {Path(start, path), Path(start, expanded)}
        readings = {*map(str, wholes), *map(os.path.normpath, wholes)}
        return all(Path(os.path.realpath(reading)).is_relative_to(root) for reading in readings)
    except (OSError, ValueError, RecursionError):
        return False


def possible_matches(pattern: str, folder: str, workspace: str) -> list[str] | None:
    """At least what any shell would expand it to. None if that means looking outside, or at too much."""
    if pattern.startswith("~") or "***" in pattern:
        return None
    matches = ["/" if pattern.startswith("/") else ""]
    budget = MAX_GLOB_ENTRIES
    for component in filter(None, pattern.split("/")):
        if not re.search(r"[*?[]", component):
            matches = [f"{match}{component}/" for match in matches]
            continue
        loose = re.sub(r"\[.*", "*", component).lower()  # shells differ on brackets and on case
        if loose.startswith(".") and fnmatch.fnmatchcase("..", loose):
            return None
        parents, matches = matches, list(matches) if component == "**" else []
        for parent in parents:
            if not stays_inside(f"./{parent}" if parent.startswith("~") else parent, folder, workspace):
                return None
            names = _names_in(Path(folder, parent))
            if (budget := budget - len(names)) < 0:
                return None
            found = [f"{parent}{name}/" for name in names if fnmatch.fnmatchcase(name.lower(), loose)]
            matches += found
            if component == "**":
                parents += [path for path in found if not Path(folder, path).is_symlink()]
    return matches


def _names_in(folder: Path) -> list[str]:
    try:
        return [entry.name for entry in folder.iterdir()]
    except OSError:
        return []
