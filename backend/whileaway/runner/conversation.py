"""A run's side of its chat with the agent."""

import asyncio
from contextlib import AsyncExitStack

from msgspec.structs import replace

from whileaway.agents.session import AgentFailure, Session
from whileaway.ledger import progress
from whileaway.model import outcome
from whileaway.model.agents import Turn, Usage
from whileaway.model.ids import new_id
from whileaway.model.outcome import Outcome
from whileaway.model.transcript import Note, Plan, Prompt, Request, Text, Thought, ToolCall
from whileaway.runner import briefing
from whileaway.runner.approvals import Approvals
from whileaway.runner.context import Context, Ended
from whileaway.runner.opening import open_agent
from whileaway.runner.workspace import Workspace

PASSING = ("network", "overloaded")
RETRY_SECONDS = (3, 10, 20, 60)
CHARACTERS_PER_TOKEN = 4


class Conversation:
    def __init__(self, context: Context, workspace: Workspace, agent: AsyncExitStack) -> None:
        self.material = list(context.run.material)  # goes with the next prompt
        self._context = context
        self._workspace = workspace
        self._agent = agent
        self._approvals = Approvals(context, workspace.root)
        self._session: Session | None = None
        self._reports_size = False

    async def carry_out(self, text: str) -> Outcome:
        """One prompt, through any questions, to its outcome."""
        while (result := await self._exchange(text)).status == "needs_input":
            question = Request(
                id=new_id(), kind="question", title=result.summary or "The agent needs your input."
            )
            text = (await self._approvals.ask(question)).reply or ""
        return result

    def update(self, part: Text | Thought | ToolCall | Plan | Note | Usage) -> None:
        if isinstance(part, Usage):
            self._reports_size |= part.context_tokens is not None
            self._context.limits.spend(part)
            return
        self._context.transcript.add(part)
        self._context.work_begun |= isinstance(part, ToolCall)
        if isinstance(part, Text):
            self._estimate_size(part.text)
        elif isinstance(part, ToolCall) and part.status != "running":
            self._estimate_size(part.input + part.output)

    async def permit(self, request: Request) -> bool:
        return await self._approvals.permit(request)

    async def _exchange(self, text: str) -> Outcome:
        denials = self._approvals.denials
        turn = await self._first_try_that_lands(text)
        # Some agents stop at a refusal. They are told once to go on without it.
        if outcome.decide(turn, denied=self._approvals.denials > denials).reason == "denied":
            turn = await self._send(Prompt(text="", added=briefing.GO_ON_WITHOUT))
        result = outcome.decide(turn, denied=self._approvals.denials > denials)
        if result.status != "unreported":
            return result
        second = await self._send(Prompt(text="", added=briefing.ASK_AGAIN))
        return outcome.decide(replace(second, reply=f"{turn.reply}\n\n{second.reply}"))

    async def _first_try_that_lands(self, text: str) -> Turn:
        """A passing fault is tried again, but only while the agent has done nothing."""
        context, tries = self._context, 0
        while True:
            turn = await self._open() or await self._send(
                Prompt(text=text, added="\n\n".join([*self.material, briefing.CLOSING]))
            )
            passing = turn.fault and turn.fault.reason in PASSING and not turn.used_tools
            if not (turn.fault and passing and tries < context.around.settings().retries):
                self.material = []
                return turn
            delay = RETRY_SECONDS[min(tries, len(RETRY_SECONDS) - 1)]
            context.transcript.add(Note(text=f"{turn.fault.message} Trying again in {delay} seconds."))
            await asyncio.sleep(delay)
            tries += 1

    async def _open(self) -> Turn | None:
        """Returns a turn only if the agent could not be started."""
        if not self._session:
            try:
                self._session, opening = await open_agent(self._context, self._workspace, self, self._agent)
            except AgentFailure as error:
                return Turn(stop="error", fault=error.fault)
            self.material[:0] = opening
        return None

    async def _send(self, prompt: Prompt) -> Turn:
        assert self._session
        if verdict := self._context.limits.over_budget():
            raise Ended(verdict)
        text = "\n\n".join(filter(None, [prompt.text, prompt.added]))
        self._context.transcript.add(prompt)
        self._estimate_size(text)
        transact, run_id = self._context.transact, self._context.run.id
        was_prompted = await transact(progress.prompted, run_id, True)  # first, in case of a crash
        turn = await self._session.prompt(text)
        if turn.used_tools or not turn.fault:
            await transact(progress.delivered, run_id)
        else:
            await transact(progress.prompted, run_id, was_prompted)
        await self._approvals.end_turn()
        return turn

    def _estimate_size(self, text: str) -> None:
        if not self._reports_size:
            self._context.limits.chat_tokens += len(text) // CHARACTERS_PER_TOKEN + 1
