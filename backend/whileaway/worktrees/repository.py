"""What can be learnt about the user's folder without changing it or reaching a remote."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from whileaway.model.views import Folder
from whileaway.worktrees.branches import read_branches
from whileaway.worktrees.errors import GitError, WorkspaceError
from whileaway.worktrees.git import git
from whileaway.worktrees.names import BRANCH_PREFIX


@dataclass(frozen=True)
class Repository:
    root: Path  # of the checkout that holds the folder
    subfolder: Path  # from `root` to the folder
    git_folder: Path  # shared by all of the repository's worktrees


async def find_repository(path: Path) -> Repository:
    folder = await asyncio.to_thread(_existing_folder, path)
    try:
        answer = await git(
            folder,
            "rev-parse",
            "--path-format=absolute",
            "--show-toplevel",
            "--git-common-dir",
            "--show-prefix",
        )
    except GitError as error:
        if error.detail.startswith("not a git repository (or any"):
            raise WorkspaceError(
                f"{path} is not in a git repository. Run `git init` there and commit, "
                "or turn the worktree off."
            ) from error
        if "must be run in a work tree" in error.detail:
            raise WorkspaceError(f"{path} holds git's own data. Choose a checkout of it instead.") from error
        raise WorkspaceError(f"git cannot read {path}: {error.detail}") from error
    lines = answer.split("\n")
    if len(lines) != 3:
        raise WorkspaceError(f"{str(path)!r} has a line break in its path. Rename the folder.")
    return Repository(root=Path(lines[0]), git_folder=Path(lines[1]), subfolder=Path(lines[2]))


async def git_folder(path: Path) -> Path | None:
    try:
        return (await find_repository(path)).git_folder
    except WorkspaceError:
        return None


async def describe_folder(path: Path) -> Folder:
    try:
        branches = await read_branches((await find_repository(path)).root)
    except WorkspaceError as error:
        return Folder(path=str(path), problem=str(error), branches=[], default_branch=None)
    names = [name for name in branches.names() if not name.startswith(BRANCH_PREFIX)]
    return Folder(path=str(path), problem=None, branches=names, default_branch=branches.default)


async def base_problem(path: Path, base: str) -> str | None:
    try:
        (await read_branches((await find_repository(path)).root)).find(base)
    except WorkspaceError as error:
        return str(error)
    return None


def _existing_folder(path: Path) -> Path:
    try:
        folder = path.expanduser().resolve(strict=True)
    except FileNotFoundError:
        raise WorkspaceError(f"{path} does not exist. Put it back, or choose another folder.") from None
    except (OSError, RuntimeError, ValueError) as error:
        raise WorkspaceError(f"{path} cannot be opened ({error}). Choose another folder.") from error
    if not folder.is_dir():
        raise WorkspaceError(f"{path} is a file. Choose a folder.")
    return folder
