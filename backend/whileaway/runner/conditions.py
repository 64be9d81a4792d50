"""Reasons not to start, looked at before a worktree is made or a token spent."""

import asyncio
import os
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from whileaway.model import outcome
from whileaway.model.errors import NotFound
from whileaway.model.outcome import Outcome, failure
from whileaway.model.paths import playground
from whileaway.model.runs import Reason
from whileaway.model.settings import FULL_ACCESS_FORBIDDEN
from whileaway.runner.commands import run_in_chat
from whileaway.runner.context import Context, Ended
from whileaway.runner.workspace import starting_commit
from whileaway.store.tables import RunRow
from whileaway.worktrees.errors import WorkspaceError


async def check(context: Context) -> None:
    run, definition = context.run, context.definition
    if (
        definition.uses_agent
        and definition.access == "full"
        and not context.around.settings().allow_full_access
    ):
        raise Ended(failure("access", FULL_ACCESS_FORBIDDEN))
    if not context.claim.is_new:
        return
    if run.folder and not await asyncio.to_thread(os.path.isdir, run.folder):
        _skip(
            "folder_missing",
            f"The folder {run.folder} is gone. Bring it back, or point the automation at another.",
        )
    if definition.skip_while_unreviewed:
        await _check_proposals(context)
    if definition.only_if_changed:
        await _check_commits(context)
    if definition.gate:
        await _check_gate(context)


async def _check_proposals(context: Context) -> None:
    for proposal in context.claim.earlier.proposals:
        if proposal.review == "unreviewed" and await _is_still_unreviewed(context, proposal):
            _skip(
                "unreviewed", f"The changes of run {proposal.id} still wait for you. Apply or discard them."
            )


async def _is_still_unreviewed(context: Context, proposal: RunRow) -> bool:
    tidier = context.around.tidier
    with suppress(NotFound, WorkspaceError):
        async with tidier.holding(proposal.id) as run:
            proposal.review = (await tidier.reassess(run)).review
    return proposal.review == "unreviewed"


async def _check_commits(context: Context) -> None:
    results = context.claim.earlier.results
    if results and (seen := results[0].base_commit) and seen == await starting_commit(context):
        _skip(
            "unchanged",
            f"There is no new commit since the last success, at {seen[:10]}. Nothing needs doing.",
        )


async def _check_gate(context: Context) -> None:
    run = context.run
    folder = Path(run.folder) if run.folder else playground(context.around.workspaces, run.automation_id)
    await asyncio.to_thread(folder.mkdir, parents=True, exist_ok=True)
    context.limits.enter("running its gate")
    if verdict := outcome.of_gate(await run_in_chat(context, context.definition.gate, folder)):
        raise Ended(verdict)


def _skip(reason: Reason, error: str) -> NoReturn:
    raise Ended(Outcome("skipped", reason, error))
