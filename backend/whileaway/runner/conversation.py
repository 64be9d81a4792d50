"""A run's side of its chat with the agent."""

from contextlib import AsyncExitStack
from pathlib import Path

from msgspec.structs import replace

from whileaway.agents.session import Launch, Session
from whileaway.ledger import progress, transcripts
from whileaway.model import outcome
from whileaway.model.agents import Turn, Usage
from whileaway.model.excerpt import Excerpt
from whileaway.model.ids import new_id
from whileaway.model.outcome import Outcome
from whileaway.model.transcript import Note, Plan, Prompt, Request, Text, Thought, ToolCall
from whileaway.runner import briefing
from whileaway.runner.approvals import Approvals
from whileaway.runner.context import Context
from whileaway.runner.workspace import Workspace
from whileaway.worktrees.repository import git_folder

CARRIED_LENGTH = 20_000


class Conversation:
    def __init__(self, context: Context, workspace: Workspace, cleanup: AsyncExitStack) -> None:
        self.material: list[str] = []  # goes with the next prompt
        self._context = context
        self._workspace = workspace
        self._cleanup = cleanup
        self._approvals = Approvals(context, workspace.root)
        self._session: Session | None = None

    async def carry_out(self, text: str) -> Outcome:
        """One prompt, through any questions, to its outcome."""
        while (result := await self._exchange(text)).status == "needs_input":
            question = Request(
                id=new_id(), kind="question", title=result.summary or "The agent needs your input."
            )
            text = (await self._approvals.ask(question)).reply or ""
        return result

    def update(self, part: Text | Thought | ToolCall | Plan | Note | Usage) -> None:
        if not isinstance(part, Usage):
            self._context.transcript.add(part)

    async def permit(self, request: Request) -> bool:
        return await self._approvals.permit(request)

    async def _exchange(self, text: str) -> Outcome:
        session = self._session = self._session or await self._open()
        added, self.material = "\n\n".join([*self.material, briefing.CLOSING]), []
        denials = len(self._approvals.denied)
        turn = await self._send(session, Prompt(text=text, added=added))
        result = outcome.decide(turn, denied=len(self._approvals.denied) > denials)
        if result.status != "unreported":
            return result
        second = await self._send(session, Prompt(text="", added=briefing.ASK_AGAIN))
        return outcome.decide(replace(second, reply=f"{turn.reply}\n\n{second.reply}"))

    async def _send(self, session: Session, prompt: Prompt) -> Turn:
        self._context.transcript.add(prompt)
        turn = await session.prompt("\n\n".join(filter(None, [prompt.text, prompt.added])))
        await self._approvals.end_turn()
        return turn

    async def _open(self) -> Session:
        context = self._context
        definition, earlier = context.definition, context.claim.chat.session_id
        launch = Launch(
            agent=definition.agent,
            cwd=self._workspace.directory,
            workspace=self._workspace.root,
            access=definition.access,
            model=definition.model,
            effort=definition.effort,
            resume=earlier,
            protected=await _project_paths(context.run.folder),
        )
        session = await self._cleanup.enter_async_context(context.around.agents.open(launch, self))
        await context.transact(progress.remember_session, context.run.id, session.id)
        if not session.resumed:
            self.material.insert(0, briefing.opening(definition.access, definition.grants))
        if earlier and not session.resumed:
            await self._carry_over()
        return session

    async def _carry_over(self) -> None:
        context = self._context
        entries = await context.transact(transcripts.read, context.claim.chat.id, 0)
        said = (
            f"{'User' if isinstance(entry.body, Prompt) else 'You'}: {entry.body.text}"
            for entry in entries
            if isinstance(entry.body, Prompt | Text)
        )
        self.material.append(briefing.carried_over(Excerpt(CARRIED_LENGTH, "\n\n".join(said)).text))
        context.transcript.add(
            Note(text="The agent could not resume this chat, so it was told what had been said.")
        )


async def _project_paths(folder: str) -> list[Path]:
    return list(filter(None, [Path(folder), await git_folder(Path(folder))])) if folder else []
