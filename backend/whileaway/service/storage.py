"""Gives disk space back."""

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from whileaway.ledger import history
from whileaway.model.paths import workspaces_folder
from whileaway.model.runs import Run
from whileaway.model.views import Storage
from whileaway.service import runs
from whileaway.service.parts import Parts
from whileaway.store.tables import RunRow
from whileaway.worktrees.tidy import disk_used


async def storage(parts: Parts) -> Storage:
    def read(session: Session) -> tuple[int, list[Run]]:
        present = RunRow.worktree == "present"
        kept = history.fetch(session, history.runs_where(RunRow.kept_because.is_not(None)))
        return session.scalar(select(func.count()).where(present)) or 0, kept

    worktrees, kept = await parts.transact(read)
    folder = workspaces_folder(parts.home)
    return Storage(
        workspaces_folder=str(folder),
        workspaces_bytes=await disk_used(folder),
        data_bytes=await disk_used(parts.home),
        worktrees=worktrees,
        kept=kept,
    )


async def tidy(parts: Parts) -> Storage:
    await parts.retention.sweep()
    await parts.tidier.tidy(retry=True)
    return await storage(parts)


async def delete_run(parts: Parts, run_id: str, discard_changes: bool) -> None:
    await parts.retention.delete_run((await runs.one(parts, run_id)).id, discard_changes=discard_changes)
