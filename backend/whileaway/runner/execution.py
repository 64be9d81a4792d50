"""One run, from its claim to its outcome."""

from contextlib import AsyncExitStack

from whileaway.ledger import progress
from whileaway.model import outcome
from whileaway.model.errors import Conflict
from whileaway.model.outcome import Outcome, failure
from whileaway.runner import briefing, conditions
from whileaway.runner.commands import run_in_chat
from whileaway.runner.context import Context, Ended
from whileaway.runner.conversation import Conversation
from whileaway.runner.workspace import Workspace, prepare


async def execute(context: Context) -> Outcome:
    try:
        await conditions.check(context)
        workspace = await prepare(context)
        async with AsyncExitStack() as agent:
            result = await _steps(context, workspace, Conversation(context, workspace, agent))
    except Ended as ended:
        return ended.outcome
    except Conflict as error:
        return failure("workspace", str(error))
    if context.definition.verify and result.status != "failed":
        context.limits.enter("running its verify command")
        return outcome.verified(
            result, await run_in_chat(context, context.definition.verify, workspace.directory)
        )
    return result


async def _steps(context: Context, workspace: Workspace, conversation: Conversation) -> Outcome:
    run, steps = context.run, context.definition.all_steps
    first, so_far = run.step, context.claim.so_far
    if message := run.reply or (run.request and briefing.decision(run.request)):
        # The answer takes the place of the prompt that it follows. A command is run again after it.
        context.limits.enter("answering your reply")
        so_far = outcome.combine(so_far, await conversation.carry_out(message))
        first += first < len(steps) and not steps[first].run
    elif first == len(steps):  # the reply to a finished run was itself cut off
        so_far = await conversation.carry_out(briefing.GO_ON)
    elif not context.claim.is_new and context.claim.chat.session_id:
        conversation.material.append(briefing.CUT_OFF)
    for index in range(first, len(steps)):
        if so_far and so_far.status == "failed":
            break
        if index > run.step:
            await context.transact(progress.begin_step, run.id, index, so_far)
        so_far = outcome.combine(so_far, await _step(context, workspace, conversation, index))
    assert so_far
    return so_far


async def _step(context: Context, workspace: Workspace, conversation: Conversation, index: int) -> Outcome:
    steps = context.definition.all_steps
    step, which = steps[index], f" of step {index + 1}" if len(steps) > 1 else ""
    if step.prompt:
        context.limits.enter(f"working on the prompt{which}")
        return await conversation.carry_out(step.prompt)
    context.limits.enter(f"running the command{which}")
    command = await run_in_chat(context, step.run, workspace.directory)
    conversation.material.append(briefing.command_result(command))
    return outcome.of_command(command, speaks=not context.definition.uses_agent)
