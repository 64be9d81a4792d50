"""Calls to the user's own git: each has a deadline, never prompts, runs no hook and leaves no process."""

import asyncio
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from whileaway.processes.children import start
from whileaway.processes.environment import REPOSITORY_VARIABLES, user_environment
from whileaway.worktrees import restraints
from whileaway.worktrees.errors import GitError, WorkspaceError

DEFAULT_SECONDS = 60.0
MAX_DETAIL = 600


async def git(
    folder: Path,
    command: str,
    *arguments: str | Path,
    trusted: bool = False,
    seconds: float = DEFAULT_SECONDS,
    stdin: bytes = b"",
    env: Mapping[str, str] | None = None,
) -> str:
    """The output less its last newline; `os.fsencode` gives the bytes back. Raises GitError on failure."""
    output = await git_bytes(
        folder, command, *arguments, trusted=trusted, seconds=seconds, stdin=stdin, env=env
    )
    return os.fsdecode(output).removesuffix("\n")


async def git_or_none(folder: Path, command: str, *arguments: str | Path) -> str | None:
    """For the questions that git answers with exit code 1, such as whether a ref exists."""
    try:
        return await git(folder, command, *arguments)
    except GitError as error:
        if error.code == 1:
            return None
        raise


async def git_bytes(
    folder: Path,
    command: str,
    *arguments: str | Path,
    trusted: bool = False,
    seconds: float = DEFAULT_SECONDS,
    stdin: bytes = b"",
    env: Mapping[str, str] | None = None,
    config: Mapping[str, str] | None = None,
) -> bytes:
    """Runs no program from the repository's configuration and reaches no remote, unless `trusted`.

    `trusted` is for the user's own folder, and for a worktree before any agent has been in it.
    """
    environment = await user_environment() | restraints.NO_PROMPTS | dict(env or {})
    settings = dict(restraints.ALWAYS)
    if not trusted:
        environment |= restraints.NO_TRANSPORT
        settings |= restraints.UNTRUSTED
        if command in restraints.SHOWS_DIFFS:
            arguments = (*restraints.DIFF_OPTIONS, *arguments)
    try:
        async with asyncio.timeout(seconds):
            if command not in restraints.INERT:
                shallow = trusted or command in restraints.SHALLOW
                settings |= await _overrides(folder, environment, trusted, None if shallow else set())
            return await _call(
                folder, [command, *arguments], environment, settings | dict(config or {}), stdin
            )
    except TimeoutError:
        raise GitError(command, f"no answer within {seconds:g} seconds") from None


async def _overrides(
    folder: Path, env: dict[str, str], trusted: bool, seen: set[str] | None
) -> dict[str, str]:
    """`seen` holds the submodules looked at so far. With None, none is."""
    listing = await _call(folder, ["config", "--list", "--show-scope", "-z"], env, restraints.ALWAYS)
    settings = restraints.overrides(os.fsdecode(listing), trusted)
    if seen is None:
        return settings
    # status, diff and add start git inside each submodule, where that one's configuration applies.
    inner_env = {name: value for name, value in env.items() if name not in REPOSITORY_VARIABLES}
    for submodule in await _submodules(folder, env) - seen:
        seen.add(submodule)
        settings |= await _overrides(Path(submodule), inner_env, trusted, seen)
    return settings


async def _submodules(folder: Path, env: dict[str, str]) -> set[str]:
    try:
        index = await _call(folder, ["ls-files", "--stage", "-z", "--", ":/"], env, restraints.ALWAYS)
    except GitError as error:
        if error.detail.startswith("not a git repository"):
            return set()
        raise

    def populated() -> set[str]:
        paths = (
            folder / os.fsdecode(name) for name in re.findall(rb"\x00160000 [^\t]*\t([^\0]*)", b"\0" + index)
        )
        return {os.path.realpath(path) for path in paths if os.path.lexists(path / ".git")}

    return await asyncio.to_thread(populated)


async def _call(
    folder: Path,
    arguments: Sequence[str | Path],
    env: Mapping[str, str],
    settings: Mapping[str, str],
    stdin: bytes = b"",
) -> bytes:
    # Unlike -c, --config-env can name a driver that has "=" in its name.
    values = {f"WHILEAWAY_GIT_{number}": value for number, value in enumerate(settings.values())}
    options = [f"--config-env={key}={variable}" for key, variable in zip(settings, values, strict=True)]
    argv = ["git", "--no-pager", *options, *arguments]
    may_fetch = arguments[0] != "config" and not restraints.NO_TRANSPORT.items() <= env.items()
    solitary = arguments[0] in restraints.SOLITARY and not may_fetch
    try:
        child = await start(argv, cwd=folder, env={**env, **values}, solitary=solitary)
    except OSError as error:
        if error.filename == "git":
            raise WorkspaceError("git was not found. Install it, or add its folder to PATH.") from error
        raise WorkspaceError(f"git cannot be started in {folder}: {error.strerror or error}.") from error
    try:
        child.send_all(stdin)
        output, complaint, code = await asyncio.gather(child.stdout.read(), child.stderr.read(), child.wait())
    finally:
        await child.stop()
    if b"unknown option: --config-env" in complaint:
        raise WorkspaceError("This git is too old. Install git 2.31 or later.")
    if code:
        raise GitError(str(arguments[0]), detail(complaint) or f"exit code {code}", code, output)
    return output


def detail(complaint: bytes) -> str:
    text = re.sub(r"(?m)^(fatal|error): |^hint:.*", "", complaint.decode(errors="replace"))
    without_passwords = re.sub(r"(?<=://)[^/@\s]+@", "", text)
    return " ".join(without_passwords.split())[:MAX_DETAIL].rstrip(".")
