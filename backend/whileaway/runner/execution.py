"""One run, from its claim to its outcome."""

from contextlib import AsyncExitStack

from msgspec.structs import replace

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
    if result.status != "failed" and (verdict := context.limits.over_budget()):
        return replace(verdict, summary=result.summary)
    if context.definition.verify and result.status != "failed":
        context.limits.enter("running its verify command")
        return outcome.verified(
            result, await run_in_chat(context, context.definition.verify, workspace.directory)
        )
    return result


async def _steps(context: Context, workspace: Workspace, conversation: Conversation) -> Outcome:
    run, steps = context.run, context.definition.all_steps
    so_far = context.claim.so_far
    message = run.reply or (briefing.decision(run.request) if run.request else None)
    if run.step == len(steps) or steps[run.step].run:
        # No step's prompt is open, so this is a chat: a new message, or one that did not end well.
        if message or run.prompted or (not so_far and run.step == len(steps)):
            context.limits.enter("answering your reply")
            answered = await conversation.carry_out(message or briefing.GO_ON)
            if answered.status == "failed":
                return answered
            so_far, message = outcome.combine(so_far, answered), None
            await context.transact(progress.prompted, run.id, False)
    elif run.prompted:
        conversation.material.append(briefing.STILL_THE_TASK if message else briefing.CUT_OFF)
    for index in range(run.step, len(steps)):
        prompt = steps[index].prompt
        if message:  # it stands in for a prompt that the agent has already been given
            prompt, message = message if run.prompted else f"{prompt}\n\n{message}", None
        so_far = outcome.combine(so_far, await _step(context, workspace, conversation, index, prompt))
        if so_far.status == "failed":
            if steps[index].run:  # for a reply that asks the agent to fix it
                await context.transact(progress.keep_material, run.id, list(conversation.material))
            break
        await context.transact(progress.end_step, run.id, index, so_far, list(conversation.material))
    assert so_far
    return so_far


async def _step(
    context: Context, workspace: Workspace, conversation: Conversation, index: int, prompt: str
) -> Outcome:
    steps = context.definition.all_steps
    step, which = steps[index], f" of step {index + 1}" if len(steps) > 1 else ""
    if prompt:
        context.limits.enter(f"working on the prompt{which}")
        return await conversation.carry_out(prompt)
    context.limits.enter(f"running the command{which}")
    command = await run_in_chat(context, step.run, workspace.directory)
    if context.definition.uses_agent:
        conversation.material.append(briefing.command_result(command))
    return outcome.of_command(command, speaks=not context.definition.uses_agent)
