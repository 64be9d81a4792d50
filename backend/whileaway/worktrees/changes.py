"""What a run changed, whether its folder is there or only its snapshot."""

import asyncio
import hashlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from whileaway.model.changes import Assessment, Changes, ChangeSize, Checkout, Commit, FileChange, FileStatus
from whileaway.model.errors import Conflict, NotFound
from whileaway.worktrees import site, trees
from whileaway.worktrees.branches import read_branches
from whileaway.worktrees.callers import in_repository
from whileaway.worktrees.errors import GitError, WorkspaceError
from whileaway.worktrees.files import printable, some
from whileaway.worktrees.turns import turn
from whileaway.worktrees.work import PUSHED, Work, lock_key, read_work

DIFF = ("diff-tree", "-r", "--find-renames", "--ignore-submodules=none")
STATUSES: dict[str, FileStatus] = {"A": "added", "D": "deleted", "R": "renamed"}
REMEMBERED_RUNS = 8
MAX_SHOWN_MEGABYTES = 10


class Shown(NamedTuple):
    tree: str
    paths: dict[str, list[str]]  # by the name shown: its real path, after the old one if it was renamed


_shown: dict[tuple[str, str, str], Shown] = {}


async def inspect(checkout: Checkout) -> Changes:
    work = await _read(checkout)
    files = await _list_files(checkout, work)
    ignored = [f"Files that git ignores: {some(work.ignored)}."] if work.ignored else []
    others = ignored + await beside_the_diff(checkout, work)
    return Changes(size=_size(files), files=files, commits=await _commits(checkout, work), others=others)


async def assess(checkout: Checkout) -> Assessment:
    work = await _read(checkout)
    files, beside = await _list_files(checkout, work), await beside_the_diff(checkout, work)
    if not (files or beside or await _commits(checkout, work)):
        return Assessment(_size(files), None)
    # Its raw form names every file's content, however large that is.
    diff = await trees.differences(in_repository(checkout), work.base_tree, work.tree) if files else {}
    return Assessment(_size(files), hashlib.sha256(ascii((diff, beside)).encode()).hexdigest(), beside)


async def patch(checkout: Checkout, path: str | None = None) -> bytes:
    """The whole diff as it is now, or one file as `inspect` last listed it."""
    if path is None:
        work = await _read(checkout)
        return b"" if work.tree == work.base_tree else await _patch(checkout, work.tree, [])
    shown = _shown.get(_key(checkout))
    if shown and path in shown.paths:
        with suppress(GitError):  # no ref holds that tree, so git may have collected it
            return await _file_patch(checkout, shown.tree, shown.paths[path])
    await _list_files(checkout, await _read(checkout))
    shown = _shown[_key(checkout)]
    if path not in shown.paths:
        raise NotFound(f"The run did not change {path}.")
    return await _file_patch(checkout, shown.tree, shown.paths[path])


async def has_work(checkout: Checkout) -> bool:
    return (await _read(checkout)).exists(checkout)


async def is_merged(checkout: Checkout) -> bool:
    """By ancestry or by content, so a squashed merge counts. Never while there is work beside the diff."""
    try:
        return await _is_merged(checkout, await _read(checkout))
    except WorkspaceError:
        return False  # git is too old to tell, or the project's checkout is gone


async def _is_merged(checkout: Checkout, work: Work) -> bool:
    if not work.exists(checkout):
        return True
    if await beside_the_diff(checkout, work):
        return False
    git = in_repository(checkout)
    base = (await read_branches(Path(checkout.project))).named(checkout.base_branch)
    if base is None:
        return False
    fetched = await git.resolve(base.upstream.tracking_ref) if base.upstream else None
    proposals = [work.head, await git.resolve(site.refs_of(checkout) + PUSHED)]
    whole = [one for one in proposals if one and await git.resolve(f"{one}^{{tree}}") == work.tree]
    for target in filter(None, {base.local_commit, fetched}):
        if any([await trees.is_ancestor(git, one, target) for one in whole]):
            return True
        tree = await git("rev-parse", f"{target}^{{tree}}")
        same_content = await trees.merge(git, checkout.base_commit, tree, work.tree) == (tree, [])
        if same_content and work.tree != work.base_tree:
            return True
    return False


async def _read(checkout: Checkout) -> Work:
    async with turn(lock_key(checkout)):
        return await read_work(checkout)


def _key(checkout: Checkout) -> tuple[str, str, str]:
    return checkout.root, checkout.id, checkout.base_commit


def _size(files: list[FileChange]) -> ChangeSize:
    return ChangeSize(len(files), sum(file.added for file in files), sum(file.removed for file in files))


async def _commits(checkout: Checkout, work: Work) -> list[Commit]:
    base = checkout.base_commit
    return await trees.commits(in_repository(checkout), work.head, f"^{base}") if work.head != base else []


async def _file_patch(checkout: Checkout, tree: str, paths: list[str]) -> bytes:
    git = in_repository(checkout).using(GIT_LITERAL_PATHSPECS="1")
    sides = (
        git.fields("ls-tree", "-r", "-l", "-z", side, "--", *paths) for side in (checkout.base_commit, tree)
    )
    sizes = [line.split()[3] for listing in await asyncio.gather(*sides) for line in listing]
    if any(size.isdigit() and int(size) > MAX_SHOWN_MEGABYTES * 10**6 for size in sizes):
        raise Conflict(
            f"This file is too large to show: over {MAX_SHOWN_MEGABYTES} MB. Open it in your editor."
        )
    return await _patch(checkout, tree, paths)


async def _patch(checkout: Checkout, tree: str, paths: list[str]) -> bytes:
    git = in_repository(checkout).using(GIT_LITERAL_PATHSPECS="1")
    return await git.raw(*DIFF, "--patch", "--binary", checkout.base_commit, tree, "--", *paths)


async def _list_files(checkout: Checkout, work: Work) -> list[FileChange]:
    fields = []
    if work.tree != work.base_tree:
        fields = await in_repository(checkout).fields(
            *DIFF, "-z", "--raw", "--numstat", work.base_tree, work.tree
        )
    files, paths = await asyncio.to_thread(_parse, fields)
    _shown.pop(_key(checkout), None)
    _shown[_key(checkout)] = Shown(work.tree, paths)
    if len(_shown) > REMEMBERED_RUNS:
        del _shown[next(iter(_shown))]
    return files


def _parse(fields: list[str]) -> tuple[list[FileChange], dict[str, list[str]]]:
    """Every file's --raw record comes first, and then, in the same order, every --numstat record."""
    records: list[tuple[str, list[str]]] = []
    files: list[FileChange] = []
    rest = iter(fields)
    for field in rest:
        if field.startswith(":"):
            letter = field.rpartition(" ")[2][0]
            records.append((letter, [next(rest) for _ in range(2 if letter == "R" else 1)]))
            continue
        letter, names = records[len(files)]
        added, removed, _ = field.split("\t", 2)
        if letter == "R":
            names = [next(rest), next(rest)]
        binary = added == "-"
        files.append(
            FileChange(
                path=printable(names[-1]),
                old_path=printable(names[0]) if letter == "R" else None,
                status=STATUSES.get(letter, "modified"),
                added=0 if binary else int(added),
                removed=0 if binary else int(removed),
                binary=binary,
            )
        )
    return files, {printable(names[-1]): names for _, names in records}


async def beside_the_diff(checkout: Checkout, work: Work) -> list[str]:
    """Sentences about the work, ignored files apart, that neither Apply nor a pull request carries over."""
    git, strays = in_repository(checkout), set(work.strays)
    if strays:  # what Whileaway's own rebase replaced is in the diff
        rebased = f"--glob={site.refs_of(checkout)}before-rebase/*"
        strays -= set((await git("rev-list", rebased, f"^{checkout.base_commit}", "--")).split())
    only_staged: set[str] = set()
    if work.staged not in (work.tree, work.base_tree):
        staged = await trees.differences(git, work.head, work.staged)
        only_staged = staged.keys() & (await trees.differences(git, work.staged, work.tree)).keys()
        only_staged -= (await trees.differences(git, work.base_tree, work.tree)).keys()
    kinds = {
        "Commits left on a detached HEAD or another branch, or rewritten: {}.": [c[:10] for c in strays],
        "Changes that were staged and then undone in the file: {}.": only_staged,
        "Refs of the worktree's own: {}.": work.refs,
    }
    return [sentence.format(some(names)) for sentence, names in kinds.items() if names] + work.obstacles
