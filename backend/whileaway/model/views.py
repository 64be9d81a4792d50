"""What the API shows of automations and of the app."""

from datetime import datetime, timedelta
from typing import Literal

from msgspec import Struct

from whileaway.model.definition import Definition
from whileaway.model.runs import Reason, Run

TRASH_LIFE = timedelta(days=30)

Opener = Literal["editor", "terminal", "files"]


class Automation(Definition, kw_only=True):
    id: str
    next_due_at: datetime | None


class Tally(Struct):
    """Runs that are unread or need input, and how many of them went wrong."""

    count: int
    failures: int


class Hold(Struct):
    """An agent's automatic runs wait until then. Run now does not."""

    agent: str
    reason: Reason
    message: str
    until: datetime


class Card(Struct, kw_only=True):
    automation: Automation
    schedule: str  # in words
    last_run: Run | None  # the newest that has ended
    live_run: Run | None  # the one that needs input, else the one at work, else one that waits its turn
    needs_setup: str | None  # what is missing, and the fix
    paused_until: datetime | None
    ended: bool  # its schedule has no due time left
    inbox: Tally
    hold: Hold | None
    deleted_at: datetime | None
    purge_at: datetime | None  # in the past while something holds the purge back


class Detail(Struct, kw_only=True):
    card: Card
    usual_seconds: float | None  # the median of recent results
    last_failure: Run | None
    latest_result: Run | None
    results: int  # over its lifetime, as `max_runs` counts them
    tokens_in_30_days: int | None
    cost_in_30_days: float | None


class Preview(Struct, kw_only=True):
    words: str
    next_times: list[datetime]  # each with its own trigger's offset
    runs_per_week: float | None  # None for a schedule that does not repeat


class Upcoming(Struct):
    """An automation's due times in the next 24 hours."""

    automation_id: str
    name: str
    count: int
    times: list[datetime]  # evenly thinned out where there are too many to draw


class Pause(Struct, forbid_unknown_fields=True):
    until: datetime | None = None


class GrantChange(Struct, forbid_unknown_fields=True):
    grant: str
    revoke: bool = False


class Folder(Struct, kw_only=True):
    """What the form needs to know about a folder."""

    path: str
    problem: str | None  # why it cannot have a worktree
    branches: list[str]
    default_branch: str | None


class Check(Struct):
    name: str
    ok: bool
    detail: str
    required: bool = True  # False for an agent that no automation uses


class KeepAwakeState(Struct, kw_only=True):
    wanted: bool
    held: bool
    problem: str | None  # why it is wanted but not held


class NextRun(Struct):
    automation_id: str
    name: str
    due_at: datetime


class AppStatus(Struct, kw_only=True):
    version: str
    data_folder: str
    home_folder: str  # the user's, to shorten paths to ~
    timezone: str  # the computer's
    default_agent: str  # the setting, or what a blank one comes to
    running_runs: int
    waiting_runs: int  # those that need input
    unread_failures: int
    inbox: Tally
    holds: list[Hold]
    urgent_run_id: str | None  # the run that has waited longest for input, else the newest unread failure
    next_run: NextRun | None  # None too while Running is off
    keep_awake: KeepAwakeState
    problem: str | None  # a fault of the app itself, such as a broken config.toml or a full disk


class Storage(Struct, kw_only=True):
    workspaces_folder: str
    workspaces_bytes: int
    data_bytes: int
    worktrees: int
    kept: list[Run]  # those whose worktree could not be tidied, each with its `kept_because`


class Draft(Struct, forbid_unknown_fields=True):
    """Typing that is not saved yet, kept for a window that may close."""

    text: str | None
