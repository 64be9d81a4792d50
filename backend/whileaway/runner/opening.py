"""Starts a run's agent, in a new chat or the one that it goes on with."""

from contextlib import AsyncExitStack
from pathlib import Path

from whileaway.agents.session import Launch, Listener, Session
from whileaway.ledger import progress, transcripts
from whileaway.model.transcript import Note
from whileaway.runner import briefing
from whileaway.runner.context import Context
from whileaway.runner.workspace import Workspace
from whileaway.store.tables import ChatRow
from whileaway.worktrees.git import git_or_none
from whileaway.worktrees.repository import git_folder

MOST_REUSED_TOKENS = 100_000


async def open_agent(
    context: Context, workspace: Workspace, listener: Listener, agent: AsyncExitStack
) -> tuple[Session, list[str]]:
    """The session, and what its first prompt has to carry."""
    definition, own = context.definition, context.claim.chat
    chat = own if own.session_id else _chat_to_reuse(context, workspace)
    launch = Launch(
        agent=definition.agent,
        cwd=workspace.directory,
        workspace=workspace.root,
        access=definition.access,
        model=definition.model,
        effort=definition.effort,
        options=definition.options,
        subagents=definition.subagents,
        resume=chat.session_id if chat else None,
        protected=await _project_paths(context),
    )
    phase = context.limits.phase
    context.limits.enter("starting its agent")
    context.limits.begin_session()
    session = await agent.enter_async_context(context.around.agents.open(launch, listener))
    context.limits.enter(phase)
    context.limits.chat_tokens = chat.tokens if chat and session.resumed else 0
    await context.transact(progress.remember_session, context.run.id, session.id)
    if chat is own and session.resumed:
        return session, []
    opening = briefing.opening(
        context.run, definition, context.claim.earlier, workspace.commit, context.now()
    )
    if chat and session.resumed:
        context.transcript.add(Note(text="The agent goes on with the chat of the run before."))
    elif chat is own:
        opening.append(briefing.carried_over(await context.transact(transcripts.read, own.id, 0)))
        context.transcript.add(
            Note(text="The agent could not resume this chat, so it was told what had been said.")
        )
    elif chat:
        context.transcript.add(
            Note(text="The agent could not resume the chat of the run before, and starts afresh.")
        )
    return session, opening


def _chat_to_reuse(context: Context, workspace: Workspace) -> ChatRow | None:
    last = context.claim.earlier.last_chat
    if not (last and last.chat and last.finished_at):
        return None
    if (last.agent, last.workspace) != (context.definition.agent, str(workspace.directory)):
        return None
    if last.chat.tokens > MOST_REUSED_TOKENS:
        context.transcript.add(
            Note(text=f"The chat had grown past {MOST_REUSED_TOKENS:,} tokens, so it starts afresh.")
        )
        return None
    return last.chat


async def _project_paths(context: Context) -> list[Path]:
    if not context.run.folder:
        return []
    folder = Path(context.run.folder)
    if not (repository := await git_folder(folder)):
        return [folder]
    return [Path(await git_or_none(folder, "rev-parse", "--show-toplevel") or folder), repository]
