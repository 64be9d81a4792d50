"""One run, from its claim to its outcome."""

import asyncio
from contextlib import AsyncExitStack
from pathlib import Path

from whileaway.agents.session import AgentFailure
from whileaway.ledger import progress
from whileaway.model import outcome
from whileaway.model.outcome import Outcome, failure
from whileaway.runner import briefing
from whileaway.runner.commands import run_in_chat
from whileaway.runner.context import Context
from whileaway.runner.conversation import Conversation
from whileaway.runner.workspace import Workspace, prepare
from whileaway.worktrees.errors import WorkspaceError


async def execute(context: Context) -> Outcome:
    run = context.run
    if run.folder and not run.workspace and not await asyncio.to_thread(Path(run.folder).is_dir):
        error = f"The folder {run.folder} is gone. Bring it back, or point the automation at another."
        return Outcome("skipped", "folder_missing", error)
    try:
        workspace = await prepare(context)
        async with AsyncExitStack() as cleanup:
            return await _steps(context, workspace, Conversation(context, workspace, cleanup))
    except WorkspaceError as error:
        return failure("workspace", str(error))
    except AgentFailure as error:
        return failure(error.fault.reason, error.fault.message)


async def _steps(context: Context, workspace: Workspace, conversation: Conversation) -> Outcome:
    run, steps = context.run, context.definition.all_steps
    so_far = context.claim.so_far
    for index in range(run.step, len(steps)):
        step = steps[index]
        if index > run.step:
            await context.transact(progress.begin_step, run.id, index, so_far)
        if step.run:
            command = await run_in_chat(context, step.run, workspace.directory)
            conversation.material.append(briefing.command_result(command))
            result = outcome.of_command(command, speaks=not context.definition.uses_agent)
        elif index == run.step and run.request:
            result = await conversation.carry_out(run.reply or briefing.decision(run.request))
        else:
            result = await conversation.carry_out(step.prompt)
        so_far = outcome.combine(so_far, result)
        if so_far.status == "failed":
            break
    assert so_far is not None
    return so_far
