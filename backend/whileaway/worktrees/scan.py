"""Every path in a worktree that differs from its index, those that `git status` hides included."""

import asyncio
import os
from dataclasses import dataclass, field
from pathlib import Path

from whileaway.worktrees import trees
from whileaway.worktrees.baseline import Baseline, is_cache
from whileaway.worktrees.callers import Git
from whileaway.worktrees.files import is_file, is_folder, parents, walk

STATUS = ("status", "--porcelain", "-z", "--no-renames", "--ignore-submodules=all")
GIT_BOOKKEEPING = {"index", "FETCH_HEAD"}  # a mere look at a repository rewrites these


@dataclass
class Scan:
    changed: list[str] = field(default_factory=list)  # edited, or new and not ignored
    deleted: list[str] = field(default_factory=list)
    intended: list[str] = field(default_factory=list)  # git add -N
    ignored: list[str] = field(default_factory=list)
    nested: dict[str, list[str]] = field(default_factory=dict)  # the files of repositories within, by folder

    @property
    def unseen(self) -> list[str]:
        """By git."""
        return [*self.ignored, *(path for paths in self.nested.values() for path in paths)]

    def leave_out(self, baseline: Baseline, root: Path) -> None:
        for paths in (self.changed, self.deleted, self.ignored, *self.nested.values()):
            paths[:] = [path for path in paths if not baseline.covers(root, path)]
        self.nested = {folder: paths for folder, paths in self.nested.items() if paths}


async def scan(index: Git, listing: trees.Listing, admin: Path) -> Scan:
    status = await index.fields(*STATUS, "--untracked-files=all", "--ignored=matching")
    return await asyncio.to_thread(_sort, index.folder, admin, listing, status)


def _sort(root: Path, admin: Path, listing: trees.Listing, status: list[str]) -> Scan:
    found = Scan()
    submodules = {path for path, entry in listing.entries.items() if entry.mode == trees.SUBMODULE}
    repositories = set(submodules)
    for line in status:
        code, path = line[:2], line[3:].removesuffix("/")
        if code == "!!":
            found.ignored += walk(root, path, lambda inner: is_cache(root, inner))
        elif code == "??" and line.endswith("/"):
            repositories.add(path)
        elif code[1] == " " or path in submodules or (code == "??" and "__pycache__" in path.split("/")):
            continue
        elif is_file(root, path):
            found.changed.append(path)
            if code[1] == "A":
                found.intended.append(path)
        else:
            found.deleted.append(path)
            if is_folder(root / path) and os.path.lexists(root / path / ".git"):
                repositories.add(path)

    # git says nothing of a .git in a folder that it tracks.
    direct = {path.rpartition("/")[0] for path in (*listing.entries, *found.changed, *found.ignored)}
    folders = direct.union(*map(parents, direct)) - {""}
    hidden = {f"{folder}/.git" for folder in folders if os.path.lexists(root / folder / ".git")}
    found.ignored = [path for path in found.ignored if ".git" not in path.split("/")]

    def files(base: Path, path: str) -> list[str]:
        everything = walk(base, path, lambda inner: base == root and is_cache(root, inner))
        return [inner for inner in everything if not _is_bookkeeping(base / inner)]

    found.nested = {path.removesuffix("/.git"): files(root, path) for path in hidden}
    found.nested |= {path: files(root, path) for path in repositories}
    # Submodules keep their commits here. Whole paths stand as they are beside any root.
    found.nested["a submodule's history"] = [str(admin / path) for path in files(admin, "modules")]
    return found


def _is_bookkeeping(file: Path) -> bool:
    return file.name in GIT_BOOKKEEPING and (file.parent / "HEAD").is_file()
