"""The commit that a run starts from."""

import itertools
from dataclasses import dataclass
from pathlib import Path

from whileaway.worktrees.branches import Base, Upstream
from whileaway.worktrees.errors import GitError, WorkspaceError
from whileaway.worktrees.git import git, git_or_none
from whileaway.worktrees.repository import Repository
from whileaway.worktrees.turns import turn

FETCH_SECONDS = 30.0


@dataclass(frozen=True)
class Fetch:
    began: int
    ended: int
    failure: str | None


_moments = itertools.count()
_last_fetches: dict[tuple[Path, Upstream], Fetch] = {}


async def starting_point(repository: Repository, base: Base) -> tuple[str, str | None]:
    """The commit, and a note if it may not be the newest."""
    root, local, upstream = repository.root, base.local_commit, base.upstream
    tip = note = None
    if upstream:
        if failure := await _fetch(repository, upstream):
            note = (
                f"{base.name} could not be fetched from {upstream.remote}, "
                f"so the run started from its last known commit. git said: {failure}."
            )
        tip = await git_or_none(root, "rev-parse", "--verify", "--quiet", upstream.tracking_ref)
    if upstream and local and tip and local != tip:
        # The fork point also knows the commits that the remote once had and has since rewritten.
        shared = await git_or_none(root, "merge-base", "--fork-point", upstream.tracking_ref, local)
        if local not in (shared, await git_or_none(root, "merge-base", tip, local)):
            return local, note
    if commit := tip or local:
        return commit, note
    raise WorkspaceError(f"The branch {base.name} is gone from {root}. Choose another base.")


async def _fetch(repository: Repository, upstream: Upstream) -> str | None:
    """Runs that start together share a fetch, so ten of them wait out a dead remote once."""
    asked = next(_moments)
    key = (repository.git_folder, upstream)
    async with turn(repository.git_folder):
        last = _last_fetches.get(key)
        if last and (last.ended if last.failure else last.began) > asked:
            return last.failure
        began, failure = next(_moments), None
        try:
            await git(
                repository.root,
                "fetch",
                "--quiet",
                "--no-tags",
                "--no-prune",
                "--no-recurse-submodules",
                "--no-write-fetch-head",
                "--refmap=",  # a configured refspec could move the user's branches
                "--",
                upstream.remote,
                f"+{upstream.ref}:{upstream.tracking_ref}",
                trusted=True,
                seconds=FETCH_SECONDS,
            )
        except GitError as error:
            failure = error.detail
        _last_fetches[key] = Fetch(began, next(_moments), failure)
        return failure
