"""git, aimed at one of a run's three places: the repository, the user's checkout or the worktree."""

import asyncio
import os
import shutil
import tempfile
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from whileaway.model.changes import Checkout
from whileaway.processes.cancellation import uninterrupted
from whileaway.worktrees.errors import GitError, WorkspaceError
from whileaway.worktrees.git import git_bytes

SECONDS = 900.0


@dataclass(frozen=True)
class Git:
    folder: Path
    env: Mapping[str, str] = field(default_factory=dict)
    config: Mapping[str, str] = field(default_factory=dict)

    async def __call__(self, command: str, *arguments: str | Path, stdin: bytes = b"") -> str:
        return os.fsdecode(await self.raw(command, *arguments, stdin=stdin)).removesuffix("\n")

    async def raw(self, command: str, *arguments: str | Path, stdin: bytes = b"") -> bytes:
        return await git_bytes(
            self.folder, command, *arguments, stdin=stdin, env=self.env, config=self.config, seconds=SECONDS
        )

    async def fields(self, command: str, *arguments: str | Path, stdin: bytes = b"") -> list[str]:
        """For output under -z."""
        return os.fsdecode(await self.raw(command, *arguments, stdin=stdin)).split("\0")[:-1]

    async def maybe(self, command: str, *arguments: str | Path, stdin: bytes = b"") -> str | None:
        """For the questions that git answers with exit code 1."""
        try:
            return await self(command, *arguments, stdin=stdin)
        except GitError as error:
            if error.code == 1:
                return None
            raise

    async def resolve(self, name: str) -> str | None:
        return await self.maybe("rev-parse", "--verify", "--quiet", name)

    def filtering(self, filters: Mapping[str, str]) -> "Git":
        return replace(self, config={**self.config, **filters})

    def using(self, **env: str | Path) -> "Git":
        return replace(self, env={**self.env, **{name: str(value) for name, value in env.items()}})


def in_repository(checkout: Checkout) -> Git:
    """For objects and refs. It works whether or not any checkout is there."""
    folder = Path(checkout.git_folder)
    return Git(folder).using(GIT_DIR=folder, GIT_WORK_TREE=folder)


def in_project(checkout: Checkout) -> Git:
    """With the repository's own filters, as they were before any agent ran."""
    return Git(Path(checkout.project)).filtering(checkout.filters)


def in_worktree(checkout: Checkout, admin: Path, folder: Path) -> Git:
    return Git(folder).using(GIT_DIR=admin, GIT_COMMON_DIR=checkout.git_folder, GIT_WORK_TREE=folder)


def listed(paths: Iterable[str]) -> bytes:
    """Input for -z --stdin."""
    return b"".join(os.fsencode(path) + b"\0" for path in paths)


@asynccontextmanager
async def scratch() -> AsyncIterator[Path]:
    """A private folder. A file error within the block becomes an error that names the file."""
    try:
        folder = Path(await asyncio.to_thread(tempfile.mkdtemp, prefix="whileaway-"))
        try:
            yield folder
        finally:
            await uninterrupted(asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True))
    except OSError as error:
        raise file_error(error) from error


def file_error(error: OSError) -> WorkspaceError:
    return WorkspaceError(f"{error.filename or 'A file'}: {error.strerror or error}. Fix that and try again.")
