"""Make a run's worktree and branch, or leave nothing."""

import asyncio
import os
import shutil
from contextlib import suppress
from pathlib import Path

from whileaway.model.changes import Checkout
from whileaway.processes.cancellation import uninterrupted
from whileaway.worktrees import restraints, site
from whileaway.worktrees.base import starting_point
from whileaway.worktrees.branches import LOCAL, read_branches
from whileaway.worktrees.errors import GitError, WorkspaceError
from whileaway.worktrees.git import git, git_or_none
from whileaway.worktrees.repository import Repository, find_repository
from whileaway.worktrees.turns import turn

CHECKOUT_SECONDS = 900.0
SUBMODULES_NOTE = (
    "Submodules are empty in a new worktree. "
    "If the run needs them, add `git submodule update --init --recursive` to its setup."
)


async def create(
    folder: Path, base: str, destination: Path, branch: str, run_id: str
) -> tuple[Checkout, str | None]:
    """The checkout, whose branch and root may be spelt differently than asked, and a note for the run."""
    repository = await find_repository(folder)
    branches = await read_branches(repository.root)
    start = branches.find(base)
    commit, fetch_note = await starting_point(repository, start)
    await _require_subfolder(repository, start.name, commit)
    if LOCAL + branch.partition("/")[0] in branches.commits:
        branch = branch.replace("/", "-")  # git cannot keep `a/x` beside a branch `a`

    filters = await _own_filters(repository)
    draft = _Draft(repository, await asyncio.to_thread(os.path.realpath, destination), branch, commit)
    await draft.make(run_id, new_branch=True)
    has_submodules = await asyncio.to_thread((draft.root / ".gitmodules").exists)
    checkout = Checkout(
        id=run_id,
        project=str(repository.root),
        root=str(draft.root),
        directory=str(draft.root / repository.subfolder),
        git_folder=str(repository.git_folder),
        branch=branch,
        base_commit=commit,
        base_branch=start.name,
        filters=filters,
    )
    return checkout, " ".join(filter(None, [fetch_note, SUBMODULES_NOTE if has_submodules else None])) or None


async def on_branch(folder: Path, branch: str, destination: Path) -> Path:
    """Makes a checkout of the user's own branch, and returns the directory in it that matches `folder`."""
    repository = await find_repository(folder)
    start = (await read_branches(repository.root)).find(branch)
    commit, name = start.local_commit, start.name
    if commit is None:
        assert start.upstream is not None
        name = start.upstream.ref.removeprefix(LOCAL)
        commit, _ = await starting_point(repository, start)
    await _require_subfolder(repository, name, commit)
    root = await asyncio.to_thread(os.path.realpath, destination)
    draft = _Draft(repository, root, name, commit)
    await draft.make(draft.root.name, new_branch=False)
    return draft.root / repository.subfolder


async def _own_filters(repository: Repository) -> dict[str, str]:
    listing = await git(repository.root, "config", "--list", "--show-scope", "-z")
    return restraints.own_filters(listing)


async def _require_subfolder(repository: Repository, branch: str, commit: str) -> None:
    if not repository.subfolder.parts:
        return
    subfolder = repository.subfolder.as_posix()
    if not (await git(repository.root, "ls-tree", commit, "--", f":(literal){subfolder}")).startswith(
        "040000 "
    ):
        raise WorkspaceError(
            f"{branch} has no folder {subfolder}. "
            "Commit it there, choose another base, or turn the worktree off."
        )


class _Draft:
    """A worktree in the making. It remembers what it made, so that undoing removes nothing else."""

    def __init__(self, repository: Repository, root: str, branch: str, commit: str) -> None:
        self.repository = repository
        self.root = Path(root)
        self.branch = branch
        self.commit = commit
        self.made_folder = self.made_branch = self.registered = False

    async def make(self, owner: str, *, new_branch: bool) -> None:
        """Without `new_branch`, a branch that exists is used as it is."""
        try:
            async with turn(self.repository.git_folder):
                await uninterrupted(self.register(owner, new_branch))
            await self.check_out()  # the slow part, which other runs need not wait for
        except BaseException:
            await uninterrupted(self.undo())
            raise

    async def register(self, owner: str, new_branch: bool) -> None:
        try:
            self.made_folder = await asyncio.to_thread(_claim_folder, self.root)
        except OSError as error:
            raise WorkspaceError(
                f"{self.root} cannot be made: {error.strerror}. Check that folder."
            ) from error
        project = self.repository.root
        ref = LOCAL + self.branch
        if new_branch or not await git_or_none(project, "rev-parse", "--verify", "--quiet", ref):
            await git(project, "branch", "--no-track", "--", self.branch, self.commit, trusted=True)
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
        if admin := await asyncio.to_thread(site.claimed_admin, self.root):
            await asyncio.to_thread(site.mark, admin, owner)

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
        if not self.made_branch and not self.registered:
            return
        async with turn(self.repository.git_folder):
            # The failure that led here is the one to report.
            if self.registered:
                with suppress(GitError):
                    await git(
                        self.repository.root, "worktree", "remove", "--force", "--", self.root, trusted=True
                    )
            if self.made_branch:
                with suppress(GitError):
                    ref = LOCAL + self.branch
                    await git(self.repository.root, "update-ref", "-d", ref, self.commit, trusted=True)


def _claim_folder(root: Path) -> bool:
    """Whether it had to be made."""
    if not root.exists():
        root.mkdir(parents=True)
        return True
    if any(root.iterdir()):
        raise WorkspaceError(f"{root} already holds files. Move them away and run again.")
    return False
