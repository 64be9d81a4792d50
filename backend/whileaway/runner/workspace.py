"""Finds or makes the place where a run works."""

import asyncio
import os
from dataclasses import dataclass
from pathlib import Path

from whileaway.ledger import history, progress
from whileaway.model import outcome
from whileaway.model.changes import Checkout
from whileaway.model.paths import playground
from whileaway.model.transcript import Note
from whileaway.runner.commands import run_in_chat
from whileaway.runner.context import Context, Ended
from whileaway.worktrees import furnish, tidy
from whileaway.worktrees.base import starting_point
from whileaway.worktrees.branches import checkout_holding, read_branches
from whileaway.worktrees.create import create, on_branch
from whileaway.worktrees.errors import WorkspaceError
from whileaway.worktrees.git import git_or_none
from whileaway.worktrees.names import branch_name, slug
from whileaway.worktrees.repository import find_repository


@dataclass(frozen=True)
class Workspace:
    root: Path
    directory: Path  # the root, or the chosen subfolder of a worktree
    commit: str | None


async def prepare(context: Context) -> Workspace:
    context.limits.enter("making its workspace")
    if context.run.folder and context.definition.worktree:
        checkout = await (_same_worktree(context) if context.run.checkout else _new_worktree(context))
        await _set_up(context, Path(checkout.directory), checkout)
        return Workspace(Path(checkout.root), Path(checkout.directory), checkout.base_commit)
    workspace = await _plain_folder(context)
    await _set_up(context, workspace.directory)
    return workspace


async def starting_commit(context: Context) -> str | None:
    """The commit that the run would work on."""
    folder, definition = Path(context.run.folder), context.definition
    if not context.run.folder:
        return None
    if not definition.worktree:
        return await _head(await checkout_holding(folder, definition.base or "HEAD") or folder)
    repository = await find_repository(folder)
    commit, _ = await starting_point(repository, (await read_branches(repository.root)).find(definition.base))
    return commit


async def _plain_folder(context: Context) -> Workspace:
    run, note = context.run, None
    if run.folder and context.definition.base:
        folder, note = await _on_its_branch(context)
    elif run.workspace or run.folder:
        folder = Path(run.workspace or run.folder)
    else:
        folder = playground(context.around.workspaces, run.automation_id)
        await asyncio.to_thread(folder.mkdir, parents=True, exist_ok=True)
    if str(folder) == run.workspace:
        if not await asyncio.to_thread(os.path.isdir, folder):
            raise WorkspaceError(f"The workspace {folder} is gone. Bring it back, or run again.")
        return Workspace(folder, folder, run.base_commit)
    commit = await _head(folder) if run.folder else None
    await context.transact(progress.in_folder, run.id, str(folder), commit, note)
    _show(context, note)
    return Workspace(folder, folder, commit)


async def _on_its_branch(context: Context) -> tuple[Path, str | None]:
    """The user's folder is never switched to another branch."""
    folder, base, note = Path(context.run.folder), context.definition.base, None
    branches = await asyncio.to_thread((context.around.workspaces / "branches").resolve)
    async with context.around.tidier.borrowing:
        run = await context.transact(history.run_row, context.run.id)
        if run.workspace and (run.borrowed or not Path(run.workspace).is_relative_to(branches)):
            return Path(run.workspace), None
        directory = await checkout_holding(folder, base)
        if directory is None:
            destination = branches / slug(f"{folder.name} {base} {folder}")
            directory = await on_branch(folder, base, destination)
            note = f"No checkout was on {base}, so one was made in {destination}."
        if directory.is_relative_to(branches):
            root = branches / directory.relative_to(branches).parts[0]
            await context.transact(progress.borrows, run.id, str(root))
        await context.transact(progress.setup_is, run.id, "fresh")
    return directory, note


async def _new_worktree(context: Context) -> Checkout:
    run, definition = context.run, context.definition
    folder, branch = Path(run.folder), branch_name(definition.name, run.id)
    if run.workspace and run.branch:  # a crash cut the first try off
        async with context.around.tidier.holding(run.id):
            await tidy.clear_unfinished(folder, Path(run.workspace), run.branch)
    destination = await _reserve(context, branch)
    try:
        checkout, note = await create(folder, definition.base, destination, branch, run.id)
    except WorkspaceError:
        await context.transact(progress.made_no_worktree, run.id)
        raise
    checkout = await furnish.copy_files(checkout, definition.copy_for(run.folder))
    await context.transact(progress.in_worktree, run.id, checkout, note)
    _show(context, note)
    return checkout


async def _reserve(context: Context, branch: str) -> Path:
    run, worktrees = context.run, await asyncio.to_thread((context.around.workspaces / "worktrees").resolve)
    if context.definition.reuse_chat:  # most agents resume a chat only at the path where it began
        shared = worktrees / slug(f"{Path(run.folder).name} {run.automation_id} {run.folder}")
        if await context.around.tidier.reserve(shared, run.id, branch):
            return shared
    own = worktrees / f"{slug(context.definition.name)}-{run.id}"
    await context.transact(progress.making_worktree, run.id, str(own), branch)
    return own


async def _same_worktree(context: Context) -> Checkout:
    tidier = context.around.tidier
    async with tidier.holding(context.run.id) as run:
        return await tidier.bring_back(run)


async def _set_up(context: Context, directory: Path, checkout: Checkout | None = None) -> None:
    """Until it has once finished in this workspace. In a worktree, what it makes is no work to review."""
    run = await context.transact(history.run_row, context.run.id)
    if run.setup == "done" or not (line := context.definition.setup_for(run.folder)):
        return
    context.limits.enter("running its setup")
    if checkout and run.setup == "due":
        await furnish.note_work(checkout)
    command = await run_in_chat(context, line, directory)
    if checkout:
        await context.transact(progress.in_worktree, run.id, await furnish.note_setup(checkout))
    if command.exit_code != 0:
        raise Ended(outcome.command_failure("setup", command))
    await context.transact(progress.setup_is, run.id, "done")


async def _head(folder: Path) -> str | None:
    try:
        return await git_or_none(folder, "rev-parse", "--verify", "--quiet", "HEAD")
    except WorkspaceError:
        return None  # a plain folder needs no git


def _show(context: Context, note: str | None) -> None:
    if note:
        context.transcript.add(Note(text=note))
