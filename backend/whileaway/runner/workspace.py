"""Finds or makes the place where a run works."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from whileaway.ledger import progress
from whileaway.model.transcript import Note
from whileaway.runner.context import Context
from whileaway.worktrees.create import create
from whileaway.worktrees.errors import WorkspaceError
from whileaway.worktrees.names import branch_name, slug


@dataclass(frozen=True)
class Workspace:
    root: Path
    directory: Path  # the root, or the chosen subfolder of a worktree


async def prepare(context: Context) -> Workspace:
    run, definition = context.run, context.definition
    if run.workspace:
        if not await asyncio.to_thread(Path(run.workspace).is_dir):
            raise WorkspaceError(f"The workspace {run.workspace} is gone. Run the automation again.")
        return Workspace(Path(run.worktree or run.workspace), Path(run.workspace))
    if run.folder and definition.worktree:
        return await _worktree(context)
    folder = Path(run.folder) if run.folder else context.around.workspaces / "playgrounds" / run.automation_id
    if not run.folder:
        await asyncio.to_thread(folder.mkdir, parents=True, exist_ok=True)
    await context.transact(progress.place, run.id, str(folder))
    return Workspace(folder, folder)


async def _worktree(context: Context) -> Workspace:
    run, definition = context.run, context.definition
    destination = context.around.workspaces / "worktrees" / f"{slug(definition.name)}-{run.id}"
    branch = branch_name(definition.name, run.id)
    # Written first, so that a crash leaves nothing that the ledger does not know of.
    await context.transact(progress.place, run.id, None, str(destination), branch)
    try:
        made, note = await create(Path(run.folder), definition.base, destination, branch, run.id)
    except BaseException:
        await context.transact(progress.place, run.id, None)
        raise
    await context.transact(
        progress.place, run.id, made.directory, made.root, made.branch, made.base_commit
    )
    if note:
        context.transcript.add(Note(text=note))
    return Workspace(Path(made.root), Path(made.directory))
