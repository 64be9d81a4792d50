"""A run: one execution in one folder, or the record of why there was none."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from whileaway.model.changes import ChangeSize, Review, WorktreeState
from whileaway.model.definition import Access, Line, Prose
from whileaway.model.transcript import Request

Status = Literal[
    "queued", "running", "needs_input", "succeeded", "unreported", "failed", "cancelled", "skipped"
]
LIVE: tuple[Status, ...] = ("queued", "running", "needs_input")
RESULTS: tuple[Status, ...] = ("succeeded", "unreported")

Reason = Literal[
    # Why nothing ran.
    "missed",
    "overlap",
    "folder_missing",
    "paused",
    "ended",
    "unchanged",
    "unreviewed",
    "gate",
    # Why it stopped.
    "user",
    "interrupted",
    "timeout",
    "unanswered",
    "budget",
    # What went wrong around the agent.
    "workspace",
    "setup",
    "command",
    "verify",
    "internal",
    # What went wrong with the agent.
    "agent_missing",
    "access",
    "option",
    "login",
    "usage_limit",
    "overloaded",
    "network",
    "agent_error",
    "crashed",
    "refusal",
    "token_limit",
    "empty_reply",
    "denied",
    "reported",
]

Cause = Literal["schedule", "manual", "fix"]
RunOrder = Literal["newest", "started", "duration", "cause", "summary"]


def went_wrong(status: Status, reason: Reason | None) -> bool:
    return status == "failed" or reason == "folder_missing"


class Run(Struct, kw_only=True):
    id: str
    automation_id: str
    automation_name: str
    folder: str  # blank for the playground
    cause: Cause
    status: Status
    reason: Reason | None
    summary: str | None
    error: str | None  # for failed, cancelled and skipped: what happened and what to do
    nothing_to_report: bool
    unread: bool
    repeats: int  # how many runs just before it failed in the same way
    catch_up: bool
    count: int  # due times that a skipped row stands for, from `first_due_at` to `due_at`
    first_due_at: datetime | None
    due_at: datetime | None
    created_at: datetime
    started_at: datetime | None
    finished_at: datetime | None
    workspace: str | None
    branch: str | None
    chat_id: str | None
    step: int  # the current step, from 0; `step_count` once all are done
    step_count: int
    request: Request | None  # what it waits for while it needs input
    ungranted: list[str]  # grants that it asked for and went without; they can still be given
    agent: str  # blank until it starts, and for commands alone
    access: Access | None
    by_user: bool  # the user asked for it to start or go on, so no hold applies
    stalled: bool  # silent for ten minutes
    continues_itself: bool  # once its agent's hold ends
    tokens: int | None
    cost: float | None  # US dollars
    note: str | None  # about its workspace, such as a failed fetch
    worktree: WorktreeState | None  # None if it worked in a folder or the playground
    kept_because: str | None  # why its worktree could not be tidied
    change_size: ChangeSize | None
    review: Review | None  # None if it left no work
    left_behind: list[str]  # sentences about work that no diff carries; it keeps the run until discarded
    pull_request_url: str | None


class Approval(Struct, forbid_unknown_fields=True):
    request_id: str | None = None  # guards against answering a request that the user has not seen
    always: bool = False
    # With `always`: a wider grant than the request offers or, once the run has ended, one of `ungranted`.
    grant: str | None = None


class Denial(Struct, forbid_unknown_fields=True):
    request_id: str | None = None


class Reply(Struct, forbid_unknown_fields=True):
    text: Prose


class Notice(Struct):
    """A notification. A later one for the same run replaces it."""

    run_id: str
    title: str
    body: str


class Relocation(Struct, forbid_unknown_fields=True):
    folder: Line
