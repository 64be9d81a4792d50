"""Make a run's worktree and branch, or leave nothing."""

import asyncio
import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from whileaway.processes.cancellation import uninterrupted
from whileaway.worktrees.base import starting_point
from whileaway.worktrees.branches import LOCAL, read_branches
from whileaway.worktrees.errors import GitError, WorkspaceError
from whileaway.worktrees.git import git
from whileaway.worktrees.repository import Repository, find_repository
from whileaway.worktrees.turns import turn

CHECKOUT_SECONDS = 900.0
SUBMODULES_NOTE = (
    "Submodules are empty in a new worktree. "
    "If the run needs them, add `git submodule update --init --recursive` to its setup."
)


@dataclass(frozen=True)
class Worktree:
    root: Path
    directory: Path  # where the run works: `root`, or the chosen subfolder of it
    branch: str
    base_commit: str
    git_folder: Path
    note: str | None


async def create(folder: Path, base: str, destination: Path, branch: str) -> Worktree:
    repository = await find_repository(folder)
    branches = await read_branches(repository.root)
    start = branches.find(base)
    commit, fetch_note = await starting_point(repository, start)
    if repository.subfolder.parts and not await _holds_subfolder(repository, commit):
        raise WorkspaceError(
            f"{start.name} has no folder {repository.subfolder.as_posix()}. "
            "Commit it there, choose another base, or turn the worktree off."
        )
    if LOCAL + branch.partition("/")[0] in branches.commits:
        branch = branch.replace("/", "-")  # git cannot keep `a/x` beside a branch `a`

    draft = _Draft(repository, await asyncio.to_thread(os.path.realpath, destination), branch, commit)
    try:
        async with turn(repository.git_folder):
            await uninterrupted(draft.register())
        await draft.check_out()  # the slow part, which other runs need not wait for
        has_submodules = await asyncio.to_thread((draft.root / ".gitmodules").exists)
    except BaseException:
        await uninterrupted(draft.undo())
        raise
    note = " ".join(filter(None, [fetch_note, SUBMODULES_NOTE if has_submodules else None]))
    return Worktree(
        draft.root, draft.root / repository.subfolder, branch, commit, repository.git_folder, note or None
    )


async def _holds_subfolder(repository: Repository, commit: str) -> bool:
    literally = f":(literal){repository.subfolder.as_posix()}"
    return (await git(repository.root, "ls-tree", commit, "--", literally)).startswith("040000 ")


class _Draft:
    """A worktree in the making. It remembers what it made, so that undoing removes nothing else."""

    def __init__(self, repository: Repository, root: str, branch: str, commit: str) -> None:
        self.repository = repository
        self.root = Path(root)
        self.branch = branch
        self.commit = commit
        self.made_folder = self.made_branch = self.registered = False

    async def register(self) -> None:
        try:
            self.made_folder = await asyncio.to_thread(_claim_folder, self.root)
        except OSError as error:
            raise WorkspaceError(
                f"{self.root} cannot be made: {error.strerror}. Check that folder."
            ) from error
        await git(self.repository.root, "branch", "--no-track", "--", self.branch, self.commit, trusted=True)
        self.made_branch = True
        await git(
            self.repository.root,
            "worktree",
            "add",
            "--no-checkout",
            "--",
            self.root,
            self.branch,
            trusted=True,
        )
        self.registered = True

    async def check_out(self) -> None:
        # A shared core.worktree would aim the reset below, and later the agent, at the user's own files.
        seen = await git(self.root, "rev-parse", "--show-toplevel")
        if not await asyncio.to_thread(self.root.samefile, seen):
            raise WorkspaceError(
                f"{self.repository.git_folder} sets core.worktree for all of its worktrees. "
                "Move that setting from `config` to `config.worktree` there, or turn the worktree off."
            )
        await git(self.root, "reset", "--hard", "--quiet", trusted=True, seconds=CHECKOUT_SECONDS)

    async def undo(self) -> None:
        if self.made_folder or self.registered:
            await asyncio.to_thread(shutil.rmtree, self.root, ignore_errors=True)
        if not self.made_branch:
            return
        async with turn(self.repository.git_folder):
            # The failure that led here is the one to report.
            if self.registered:
                with suppress(GitError):
                    await git(
                        self.repository.root, "worktree", "remove", "--force", "--", self.root, trusted=True
                    )
            with suppress(GitError):
                await git(
                    self.repository.root, "update-ref", "-d", LOCAL + self.branch, self.commit, trusted=True
                )


def _claim_folder(root: Path) -> bool:
    """Whether it had to be made."""
    if not root.exists():
        root.mkdir(parents=True)
        return True
    if any(root.iterdir()):
        raise WorkspaceError(f"{root} already holds files. Move them away and run again.")
    return False
