"""Turns a folder's files from one tree into another: all of them, or none."""

import asyncio
import os
import shutil
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from whileaway.processes.cancellation import uninterrupted
from whileaway.worktrees import trees
from whileaway.worktrees.callers import Git, listed, scratch
from whileaway.worktrees.files import is_file, is_folder, parents, remove_folder, walk

PART = ".whileaway-part"


def in_the_way(root: Path, path: str) -> list[str]:
    """The files that have to go before a new one can be at `path`."""
    for parent in reversed(list(parents(path))):
        if os.path.lexists(root / parent) and not is_folder(root / parent):
            return [parent]
    return list(walk(root, path))


def blocked(root: Path, changes: Mapping[str, trees.Difference], spare: Iterable[str] = ()) -> list[str]:
    """The new paths that would replace something which neither tree holds, and which is not `spare`."""
    leaving = {*spare, *(path for path, change in changes.items() if change.new is None)}
    folded = {path.casefold(): path for path in leaving}

    def leaves(path: str) -> bool:
        twin = folded.get(path.casefold())  # the same file, where case does not matter
        return path in leaving or (
            twin is not None
            and is_file(root, twin)
            and os.path.samestat((root / path).lstat(), (root / twin).lstat())
        )

    new = (path for path, change in changes.items() if change.old is None)
    return [path for path in new if not all(map(leaves, in_the_way(root, path)))]


async def write(
    git: Git,
    root: Path,
    tree: str,
    changes: Mapping[str, trees.Difference],
    last_check: Callable[[], None] = lambda: None,
) -> None:
    """`git` makes the files of `tree`, in a scratch folder, so its filters never run in `root`."""
    files = {
        path: change
        for path, change in changes.items()
        if trees.SUBMODULE not in (side.mode for side in change if side)
    }
    if not files:
        return
    async with scratch() as folder:
        index = await trees.index_from(git, tree, folder)
        wanted = listed(path for path, change in files.items() if change.new)
        await index("checkout-index", f"--prefix={folder.as_posix()}/new/", "-z", "--stdin", stdin=wanted)
        await asyncio.to_thread(last_check)
        await uninterrupted(asyncio.to_thread(_swap, root, folder / "new", folder / "old", files))


def _swap(root: Path, new: Path, old: Path, changes: Mapping[str, trees.Difference]) -> None:
    existing = {path for path in changes if is_file(root, path)}
    for path in existing:
        (old / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(root / path, old / path, follow_symlinks=False)
    done: list[str] = []
    try:
        for path, change in sorted(changes.items(), key=lambda item: item[1].new is not None):
            if change.new is None:
                delete(root, path)
            else:
                same_kind = path in existing and change.old and change.old.mode == change.new.mode != "120000"
                if same_kind and not (old / path).is_symlink():
                    shutil.copymode(old / path, new / path)  # a private file stays private
                _place(new / path, root, path)
            done.append(path)
    except OSError:
        for path in reversed(done):
            with suppress(OSError):  # the failure that led here is the one to report
                if path in existing:
                    _place(old / path, root, path)
                else:
                    delete(root, path)
        raise


def delete(root: Path, path: str) -> None:
    if is_file(root, path):
        (root / path).unlink()
        with suppress(OSError):
            for parent in parents(path):
                (root / parent).rmdir()


def _place(source: Path, root: Path, path: str) -> None:
    """By a rename, so that a crash never leaves half a file."""
    target = root / path
    if set(in_the_way(root, path)) - {path}:
        raise FileExistsError(0, "Something is in the way", str(target))
    if is_folder(target):
        remove_folder(target)  # it holds only empty folders
    target.parent.mkdir(parents=True, exist_ok=True)
    part = target.with_name(PART)
    part.unlink(missing_ok=True)
    try:
        shutil.copy(source, part, follow_symlinks=False)
        part.replace(target)
    finally:
        part.unlink(missing_ok=True)
