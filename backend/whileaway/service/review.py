"""What the user does with a run's changes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from msgspec.structs import replace
from sqlalchemy.orm import Session

from whileaway.ledger import admission, automations, continuing, history, progress, reviews, transcripts
from whileaway.model.changes import Applied, Changes, Checkout, PullRequest, PullRequestPlan, Review
from whileaway.model.errors import Conflict
from whileaway.model.outcome import split_report
from whileaway.model.runs import LIVE, RESULTS, Run
from whileaway.model.transcript import Note, Prompt, Text, ToolCall
from whileaway.model.views import Opener
from whileaway.processes.openers import open_folder
from whileaway.runner import briefing
from whileaway.service import runs
from whileaway.service.parts import Parts
from whileaway.service.requests import require_chat
from whileaway.store.tables import RunRow
from whileaway.worktrees import apply as applying
from whileaway.worktrees import changes, pull_request
from whileaway.worktrees.changes import assess
from whileaway.worktrees.errors import WorkspaceError


async def listed(parts: Parts, run_id: str) -> Changes:
    return await changes.inspect(_checkout(await parts.transact(history.run_row, run_id)))


async def patch(parts: Parts, run_id: str, path: str | None) -> bytes:
    return await changes.patch(_checkout(await parts.transact(history.run_row, run_id)), path)


async def apply(parts: Parts, run_id: str) -> Applied:
    async with _ended(parts, run_id) as (run, checkout):
        assessment = await assess(checkout)
        if not assessment.size.files:
            raise Conflict("This run changed no file, so there is nothing to apply.")
        applied = await applying.apply(checkout)
        await parts.transact(reviews.assessed, run.id, assessment, None if applied.conflicts else "applied")
        return applied


async def rebase(parts: Parts, run_id: str) -> Run:
    """Whileaway moves the work, since an agent may not write to git's folder.

    The agent settles any conflicts, or the user does if the run had none.
    """

    def hand_over(session: Session, run: RunRow) -> None:
        transcripts.add(session, run, Note(text="The changes were moved onto the project as it is now."), now)
        if conflicts and run.agent:
            continuing.reopen(session, run, now, by_user=True, reply=briefing.rebased(conflicts))
        elif conflicts:
            reviews.hand_to_user(session, run.id)
            run.note = (
                f"The rebase left conflicts for you to settle in {checkout.root}: {', '.join(conflicts)}."
            )

    async with _ended(parts, run_id) as (run, _):
        if run.agent:
            await parts.transact(lambda session: require_chat(session, history.run_row(session, run.id)))
        checkout, conflicts = await applying.rebase(await parts.tidier.bring_back(run))
        await parts.transact(progress.in_worktree, run.id, checkout)
        await parts.transact(reviews.assessed, run.id, await assess(checkout))
        now = parts.clock.now()
        return await parts.transact(history.change, run.id, hand_over)


async def discard(parts: Parts, run_id: str) -> Run:
    """The work stays in git refs until the run itself goes, so that this can be undone."""
    async with _ended(parts, run_id) as (run, checkout):
        await parts.tidier.put_away(await _mark(parts, run, checkout, "discarded"))
    return await runs.mark_read(parts, run.id)


async def undo_discard(parts: Parts, run_id: str) -> Run:
    async with _ended(parts, run_id) as (run, checkout):
        if run.review != "discarded":
            raise Conflict("This run's changes were not discarded.")
        await _mark(parts, run, checkout, "unreviewed")
    return await runs.one(parts, run.id)


async def check_out(parts: Parts, run_id: str) -> Run:
    """From now on it is the user's to work in: tidying leaves it until they review it."""
    run = await parts.transact(history.run_row, run_id)
    if not run.workspace:
        raise Conflict("This run had no workspace.")
    if run.checkout:
        async with parts.tidier.holding(run.id) as held:
            await parts.tidier.bring_back(held)
            await parts.transact(reviews.hand_to_user, run.id)
    elif not await asyncio.to_thread(Path(run.workspace).is_dir):
        raise Conflict(f"{run.workspace} is no longer there. Whatever the run committed is on its branch.")
    return await runs.one(parts, run.id)


async def open_in(parts: Parts, run_id: str, opener: Opener) -> Run:
    run, settings = await check_out(parts, run_id), parts.settings.current()
    chosen = {"editor": settings.editor, "terminal": settings.terminal, "files": ""}[opener]
    await open_folder(Path(run.workspace or ""), opener, chosen)
    return run


async def plan_pull_request(parts: Parts, run_id: str) -> PullRequestPlan:
    return await pull_request.plan(_checkout(await parts.transact(history.run_row, run_id)))


async def open_pull_request(parts: Parts, run_id: str, wanted: PullRequest) -> Run:
    async with _ended(parts, run_id) as (run, checkout):
        unpushed = (await pull_request.plan(checkout)).unpushed
        if unseen := [commit for commit in unpushed if commit.id not in wanted.with_commits]:
            names = "; ".join(f"{commit.id[:10]} {commit.subject}" for commit in unseen[:10])
            raise Conflict(f"Your own unpushed commits would go with it: {names}.", "with_commits")
        title = wanted.title.strip() or (await runs.one(parts, run.id)).automation_name
        body = await _report(parts, run) if wanted.body is None else wanted.body
        url = await pull_request.open(checkout, title, body)
        await _mark(parts, run, checkout, "pushed")
    return await parts.transact(history.change, run.id, lambda _, row: setattr(row, "pull_request_url", url))


async def fix(parts: Parts, run_id: str) -> Run:
    """A new run, in a worktree, that goes on from a read-only report."""
    run = await parts.transact(history.run_row, run_id)
    report = await _report(parts, run) if run.status in RESULTS and run.folder else ""
    if not report:
        raise Conflict("Only an agent's report on a folder can be fixed.")

    def admit(session: Session) -> Run:
        automation = automations.find(session, run.automation_id)
        (fixing,) = admission.admit_manual(session, automation, [run.folder], parts.clock.now())
        reporting = history.run_row(session, run.id)
        fixing.cause, reporting.unread = "fix", False
        definition = reporting.definition or automation.definition
        fixing.definition = replace(
            definition,
            base=definition.base or ("" if definition.worktree else "HEAD"),  # what the report was about
            prompt=briefing.fix(report),
            steps=[],
            access="ask",
            worktree=True,
            gate="",
            only_if_changed=False,
            skip_while_unreviewed=False,
            reuse_chat=False,
            memory=False,
        )
        return history.one(session, fixing.id)

    return await parts.transact(admit)


@asynccontextmanager
async def _ended(parts: Parts, run_id: str) -> AsyncIterator[tuple[RunRow, Checkout]]:
    async with parts.tidier.holding((await runs.one(parts, run_id)).id) as run:
        if run.status in LIVE:
            raise Conflict("This run has not ended. Wait for it, or cancel it.")
        yield run, _checkout(run)


def _checkout(run: RunRow) -> Checkout:
    if not run.checkout:
        where = f"It worked directly in {run.workspace}." if run.workspace else "It had no workspace."
        raise Conflict(f"This run has no worktree to review. {where}")
    return run.checkout


async def _mark(parts: Parts, run: RunRow, checkout: Checkout, review: Review) -> RunRow:
    with suppress(WorkspaceError):  # its repository is away: the review is of what was last seen
        return await parts.transact(reviews.assessed, run.id, await assess(checkout), review)
    return await parts.transact(reviews.record, run.id, review)


async def _report(parts: Parts, run: RunRow) -> str:
    """The agent's closing reply, without its Outcome line."""
    entries = await parts.transact(transcripts.read, run.chat_id, 0) if run.chat_id else []
    said: list[str] = []
    for body in (entry.body for entry in entries):
        if isinstance(body, ToolCall) or (isinstance(body, Prompt) and body.text):
            said.clear()
        elif isinstance(body, Text):
            said.append(body.text)
    return split_report("\n\n".join(said))[1]
