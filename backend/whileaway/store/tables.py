from datetime import datetime

from sqlalchemy import ForeignKey, Index, String, UniqueConstraint, func, text
from sqlalchemy.orm import DeclarativeBase, Mapped, column_property, mapped_column, relationship

from whileaway.model.changes import ChangeSize, Checkout, Review, SetupState, WorktreeState
from whileaway.model.definition import Access, Definition
from whileaway.model.events import Changed
from whileaway.model.ids import new_id
from whileaway.model.outcome import Outcome
from whileaway.model.runs import Cause, Reason, Status
from whileaway.model.schedule import next_due
from whileaway.model.transcript import Body, Request
from whileaway.store.columns import Instant, Json


class Row(DeclarativeBase):
    type_annotation_map = {datetime: Instant}  # noqa: RUF012  (SQLAlchemy's own spelling)

    def change(self) -> Changed | None:
        """What clients are told when this row is written."""
        return None


class AutomationRow(Row):
    __tablename__ = "automations"
    __table_args__ = (Index("live_names", "name_key", unique=True, sqlite_where=text("deleted_at IS NULL")),)

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    name: Mapped[str]
    name_key: Mapped[str]
    definition: Mapped[Definition] = mapped_column(Json(Definition))
    created_at: Mapped[datetime]
    deleted_at: Mapped[datetime | None]
    paused_until: Mapped[datetime | None]
    accounted_until: Mapped[datetime]  # every due time up to here has its row
    furthest: Mapped[datetime]  # later than that while the clock is set back
    zone: Mapped[str]  # the computer's, when `next_due_at` was worked out
    next_due_at: Mapped[datetime | None] = mapped_column(index=True)
    results: Mapped[int] = mapped_column(default=0)

    @property
    def is_used_up(self) -> bool:
        return self.definition.max_runs is not None and self.results >= self.definition.max_runs

    @property
    def coming_due_at(self) -> datetime | None:
        """Also after a pause that ends by itself."""
        if self.paused_until and not self.is_used_up:
            return next_due(self.definition, self.zone, self.paused_until)
        return self.next_due_at

    @property
    def is_active(self) -> bool:
        return self.definition.enabled and not self.deleted_at and not self.is_used_up

    def change(self) -> Changed:
        return Changed("automations")


class ChatRow(Row):
    __tablename__ = "chats"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    session_id: Mapped[str | None]  # the agent's own, to resume with
    length: Mapped[int] = mapped_column(default=0)
    revision: Mapped[int] = mapped_column(default=0)
    tokens: Mapped[int] = mapped_column(default=0)  # what its next prompt would carry
    user_wrote: Mapped[bool] = mapped_column(default=False)

    def change(self) -> Changed:
        return Changed("chat", self.id)


class EntryRow(Row):
    __tablename__ = "entries"
    __table_args__ = (Index("entries_by_revision", "chat_id", "revision"),)

    chat_id: Mapped[str] = mapped_column(ForeignKey("chats.id", ondelete="CASCADE"), primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    position: Mapped[int]
    revision: Mapped[int]
    at: Mapped[datetime]
    body: Mapped[Body] = mapped_column(Json(Body))


class RunRow(Row):
    __tablename__ = "runs"
    __table_args__ = (
        UniqueConstraint("automation_id", "folder", "firing", name="one_run_per_firing"),
        Index("runs_with_notices", "notice_at", sqlite_where=text("notice_at IS NOT NULL")),
        Index("runs_that_borrow", "borrowed", sqlite_where=text("borrowed IS NOT NULL")),
        Index("runs_by_number", "automation_id", "number"),
        Index("runs_by_due_time", "automation_id", "due_at"),
    )

    number: Mapped[int] = mapped_column(primary_key=True)  # an order that no clock change disturbs
    id: Mapped[str] = mapped_column(unique=True, default=new_id)
    automation_id: Mapped[str] = mapped_column(ForeignKey("automations.id", ondelete="CASCADE"))
    folder: Mapped[str]
    firing: Mapped[str]
    cause: Mapped[Cause] = mapped_column(String)
    catch_up: Mapped[bool] = mapped_column(default=False)
    count: Mapped[int] = mapped_column(default=1)
    first_due_at: Mapped[datetime | None]
    due_at: Mapped[datetime | None]
    created_at: Mapped[datetime]
    started_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]

    status: Mapped[Status] = mapped_column(String, index=True)
    reason: Mapped[Reason | None] = mapped_column(String)
    summary: Mapped[str | None]
    error: Mapped[str | None]
    nothing_to_report: Mapped[bool] = mapped_column(default=False)
    unread: Mapped[bool] = mapped_column(default=False, index=True)
    repeats: Mapped[int] = mapped_column(default=0)
    notice_at: Mapped[datetime | None]  # set until its notification is taken

    ungranted: Mapped[list[str]] = mapped_column(Json(list[str]), default=list)
    counted: Mapped[bool] = mapped_column(default=False)  # among its automation's results

    agent: Mapped[str] = mapped_column(default="")
    access: Mapped[Access | None] = mapped_column(String)
    stalled: Mapped[bool] = mapped_column(default=False)
    tokens: Mapped[int | None]
    cost: Mapped[float | None]

    workspace: Mapped[str | None]
    branch: Mapped[str | None]
    base_commit: Mapped[str | None]
    note: Mapped[str | None]
    worktree: Mapped[WorktreeState | None] = mapped_column(String, index=True)
    checkout: Mapped[Checkout | None] = mapped_column(Json(Checkout))
    opened: Mapped[bool] = mapped_column(default=False)  # by the user
    setup: Mapped[SetupState] = mapped_column(String, default="fresh")
    borrowed: Mapped[str | None]  # a checkout made of the user's own branch
    kept_because: Mapped[str | None]
    change_size: Mapped[ChangeSize | None] = mapped_column(Json(ChangeSize))
    changes_files: Mapped[bool] = column_property(
        func.json_extract(change_size, "$.files") > 0, deferred=True
    )
    left_behind: Mapped[list[str]] = mapped_column(Json(list[str]), default=list)
    digest: Mapped[str | None]
    review: Mapped[Review | None] = mapped_column(String, index=True)
    pull_request_url: Mapped[str | None]
    chat_id: Mapped[str | None] = mapped_column(ForeignKey("chats.id"), index=True)

    # With these a run can go on after its agent, or the app, has stopped.
    definition: Mapped[Definition | None] = mapped_column(Json(Definition), deferred=True)
    step: Mapped[int] = mapped_column(default=0)
    step_count: Mapped[int] = mapped_column(default=1)
    so_far: Mapped[Outcome | None] = mapped_column(Json(Outcome), deferred=True)
    request: Mapped[Request | None] = mapped_column(Json(Request))
    waiting_since: Mapped[datetime | None]
    reply: Mapped[str | None]  # with `material` and `prompted`: what the agent has yet to be told
    material: Mapped[list[str]] = mapped_column(Json(list[str]), default=list)
    prompted: Mapped[bool] = mapped_column(default=False)  # the present step's prompt has reached it
    by_user: Mapped[bool] = mapped_column(default=False)  # the user asked for it to start or go on
    work_begun: Mapped[bool] = mapped_column(default=False)  # its agent has used a tool
    continues_itself: Mapped[bool] = mapped_column(default=False, index=True)
    has_continued: Mapped[bool] = mapped_column(default=False)  # by itself, which it does once

    automation: Mapped[AutomationRow] = relationship()
    chat: Mapped[ChatRow | None] = relationship()

    @property
    def agent_needed(self) -> str:
        return self.agent if self.started_at else self.automation.definition.agent_in_use

    def change(self) -> Changed:
        return Changed("runs")


class HoldRow(Row):
    __tablename__ = "holds"

    agent: Mapped[str] = mapped_column(primary_key=True)
    reason: Mapped[Reason] = mapped_column(String)
    message: Mapped[str]
    until: Mapped[datetime]
    tries: Mapped[int]
    noticed: Mapped[bool]
    released: Mapped[bool]  # its runs now start one at a time

    def change(self) -> Changed:
        return Changed("status")


class DraftRow(Row):
    __tablename__ = "drafts"

    key: Mapped[str] = mapped_column(primary_key=True)
    text: Mapped[str]
