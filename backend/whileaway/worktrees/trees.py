"""Trees and commits, made and compared without touching any real index."""

import asyncio
import os
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from whileaway.model.changes import Commit
from whileaway.worktrees.callers import Git, listed, scratch
from whileaway.worktrees.errors import GitError, WorkspaceError
from whileaway.worktrees.files import printable

SUBMODULE = "160000"
OWN_IDENTITY = {
    f"GIT_{role}_{part}": value
    for role in ("AUTHOR", "COMMITTER")
    for part, value in (("NAME", "Whileaway"), ("EMAIL", "whileaway@localhost"))
}


class Entry(NamedTuple):
    mode: str
    id: str


class Difference(NamedTuple):
    old: Entry | None
    new: Entry | None


async def differences(git: Git, old: str, new: str) -> dict[str, Difference]:
    fields = await git.fields("diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", old, new)
    found = {}
    for header, path in zip(fields[::2], fields[1::2], strict=True):
        old_mode, new_mode, old_id, new_id, status = header.removeprefix(":").split()
        found[path] = Difference(
            None if status == "A" else Entry(old_mode, old_id),
            None if status == "D" else Entry(new_mode, new_id),
        )
    return found


async def commit(git: Git, tree: str, parents: Iterable[str], message: str, as_user: bool = False) -> str:
    options = [f"-p{parent}" for parent in dict.fromkeys(parents)]
    signer = git if as_user else git.using(**OWN_IDENTITY)
    return await signer("commit-tree", "--no-gpg-sign", *options, tree, stdin=message.encode() + b"\n")


async def commits(git: Git, *revisions: str) -> list[Commit]:
    listing = await git("rev-list", "--encoding=UTF-8", "--format=%x00%H %s", *revisions, "--")
    lines = (line[1:].partition(" ") for line in listing.split("\n") if line.startswith("\0"))
    return [Commit(commit_id, printable(subject)) for commit_id, _, subject in lines]


async def is_ancestor(git: Git, older: str, newer: str) -> bool:
    return await git.maybe("merge-base", "--is-ancestor", older, newer) is not None


async def merge(git: Git, base: str, ours: str, theirs: str) -> tuple[str, list[str]]:
    """Of two trees over a base commit: the result, markers and all, and the paths in conflict."""
    sides = await asyncio.gather(
        *(commit(git, tree, [base], "One side of a merge") for tree in (ours, theirs))
    )
    try:
        return (await git.fields("merge-tree", "--write-tree", "-z", *sides))[0], []
    except GitError as error:
        if error.code == 129 or "unknown rev --write-tree" in error.detail:
            raise WorkspaceError("This git is too old to merge. Install git 2.38 or later.") from error
        if error.code != 1 or not error.output:
            raise
        tree, *stages = os.fsdecode(error.output).partition("\0\0")[0].split("\0")
    paths = {stage.partition("\t")[2] for stage in stages if stage}
    # A file that had to make way for a folder is listed under the name that it was moved to.
    return tree, sorted(paths or await differences(git, base, theirs))


async def index_from(git: Git, tree: str, folder: Path) -> Git:
    index = git.using(GIT_INDEX_FILE=folder / "index")
    await index("read-tree", tree)
    return index


async def edited(git: Git, tree: str, entries: Mapping[str, Entry | None]) -> str:
    if not entries:
        return tree
    async with scratch() as folder:
        index = await index_from(git, tree, folder)
        await put(index, entries)
        return await index("write-tree")


async def put(index: Git, entries: Mapping[str, Entry | None]) -> None:
    if gone := [path for path, entry in entries.items() if entry is None]:
        await index("update-index", "--force-remove", "-z", "--stdin", stdin=listed(gone))
    if lines := [f"{entry.mode} {entry.id}\t{path}" for path, entry in entries.items() if entry]:
        await index("update-index", "--replace", "-z", "--index-info", stdin=listed(lines))


async def add(index: Git, paths: list[str]) -> None:
    """Ignored or not."""
    if paths:
        await index("update-index", "--add", "--replace", "-z", "--stdin", stdin=listed(paths))


class Listing(NamedTuple):
    entries: dict[str, Entry]
    assumed: list[str]  # assume-unchanged
    skipped: list[str]  # skip-worktree
    unmerged: list[str]


async def copy_index(git: Git, original: Path, folder: Path) -> tuple[Git, Listing]:
    """A copy in which no flag hides an edit."""
    if await asyncio.to_thread(original.exists):
        # With its time, by which git knows the files that changed too soon after it for their times to tell.
        await asyncio.to_thread(shutil.copy2, original, folder / "index")
    index = git.using(GIT_INDEX_FILE=folder / "index")
    listing = await asyncio.to_thread(_listing, await index.fields("ls-files", "--stage", "-v", "-z"))
    present = await asyncio.to_thread(lambda: [p for p in listing.skipped if os.path.lexists(git.folder / p)])
    for option, paths in (("--no-assume-unchanged", listing.assumed), ("--no-skip-worktree", present)):
        if paths:
            await index("update-index", option, "-z", "--stdin", stdin=listed(paths))
    return index, listing


def _listing(lines: list[str]) -> Listing:
    listing = Listing({}, [], [], [])
    for line in lines:
        header, _, path = line.partition("\t")
        tag, mode, object_id, stage = header.split()
        listing.entries[path] = Entry(mode, object_id)
        if stage != "0":
            listing.unmerged.append(path)
            continue
        if tag.islower():
            listing.assumed.append(path)
        if tag in "Ss":
            listing.skipped.append(path)
    return listing
