import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "automations",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("name_key", sa.String(), nullable=False),
        sa.Column("definition", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("deleted_at", sa.DateTime(), nullable=True),
        sa.Column("paused_until", sa.DateTime(), nullable=True),
        sa.Column("accounted_until", sa.DateTime(), nullable=False),
        sa.Column("furthest", sa.DateTime(), nullable=False),
        sa.Column("zone", sa.String(), nullable=False),
        sa.Column("next_due_at", sa.DateTime(), nullable=True),
        sa.Column("results", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_automations_next_due_at", "automations", ["next_due_at"])
    op.create_index(
        "live_names", "automations", ["name_key"], unique=True, sqlite_where=sa.text("deleted_at IS NULL")
    )
    op.create_table(
        "chats",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("session_id", sa.String(), nullable=True),
        sa.Column("length", sa.Integer(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("tokens", sa.Integer(), nullable=False),
        sa.Column("user_wrote", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "drafts",
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_table(
        "holds",
        sa.Column("agent", sa.String(), nullable=False),
        sa.Column("reason", sa.String(), nullable=False),
        sa.Column("message", sa.String(), nullable=False),
        sa.Column("until", sa.DateTime(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("noticed", sa.Boolean(), nullable=False),
        sa.Column("released", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("agent"),
    )
    op.create_table(
        "entries",
        sa.Column("chat_id", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("chat_id", "key"),
    )
    op.create_index("entries_by_revision", "entries", ["chat_id", "revision"])
    op.create_table(
        "runs",
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("automation_id", sa.String(), nullable=False),
        sa.Column("folder", sa.String(), nullable=False),
        sa.Column("firing", sa.String(), nullable=False),
        sa.Column("cause", sa.String(), nullable=False),
        sa.Column("catch_up", sa.Boolean(), nullable=False),
        sa.Column("count", sa.Integer(), nullable=False),
        sa.Column("first_due_at", sa.DateTime(), nullable=True),
        sa.Column("due_at", sa.DateTime(), nullable=True),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=True),
        sa.Column("finished_at", sa.DateTime(), nullable=True),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("reason", sa.String(), nullable=True),
        sa.Column("summary", sa.String(), nullable=True),
        sa.Column("error", sa.String(), nullable=True),
        sa.Column("nothing_to_report", sa.Boolean(), nullable=False),
        sa.Column("unread", sa.Boolean(), nullable=False),
        sa.Column("repeats", sa.Integer(), nullable=False),
        sa.Column("notice_at", sa.DateTime(), nullable=True),
        sa.Column("ungranted", sa.Text(), nullable=False),
        sa.Column("counted", sa.Boolean(), nullable=False),
        sa.Column("agent", sa.String(), nullable=False),
        sa.Column("access", sa.String(), nullable=True),
        sa.Column("stalled", sa.Boolean(), nullable=False),
        sa.Column("tokens", sa.Integer(), nullable=True),
        sa.Column("cost", sa.Double(), nullable=True),
        sa.Column("workspace", sa.String(), nullable=True),
        sa.Column("branch", sa.String(), nullable=True),
        sa.Column("base_commit", sa.String(), nullable=True),
        sa.Column("note", sa.String(), nullable=True),
        sa.Column("worktree", sa.String(), nullable=True),
        sa.Column("checkout", sa.Text(), nullable=True),
        sa.Column("opened", sa.Boolean(), nullable=False),
        sa.Column("setup", sa.String(), nullable=False),
        sa.Column("borrowed", sa.String(), nullable=True),
        sa.Column("kept_because", sa.String(), nullable=True),
        sa.Column("change_size", sa.Text(), nullable=True),
        sa.Column("left_behind", sa.Text(), nullable=False),
        sa.Column("digest", sa.String(), nullable=True),
        sa.Column("review", sa.String(), nullable=True),
        sa.Column("pull_request_url", sa.String(), nullable=True),
        sa.Column("chat_id", sa.String(), nullable=True),
        sa.Column("definition", sa.Text(), nullable=True),
        sa.Column("step", sa.Integer(), nullable=False),
        sa.Column("step_count", sa.Integer(), nullable=False),
        sa.Column("so_far", sa.Text(), nullable=True),
        sa.Column("request", sa.Text(), nullable=True),
        sa.Column("waiting_since", sa.DateTime(), nullable=True),
        sa.Column("reply", sa.String(), nullable=True),
        sa.Column("material", sa.Text(), nullable=False),
        sa.Column("prompted", sa.Boolean(), nullable=False),
        sa.Column("by_user", sa.Boolean(), nullable=False),
        sa.Column("work_begun", sa.Boolean(), nullable=False),
        sa.Column("continues_itself", sa.Boolean(), nullable=False),
        sa.Column("has_continued", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["automation_id"], ["automations.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["chat_id"],
            ["chats.id"],
        ),
        sa.PrimaryKeyConstraint("number"),
        sa.UniqueConstraint("automation_id", "folder", "firing", name="one_run_per_firing"),
        sa.UniqueConstraint("id"),
    )
    op.create_index("ix_runs_chat_id", "runs", ["chat_id"])
    op.create_index("ix_runs_continues_itself", "runs", ["continues_itself"])
    op.create_index("ix_runs_review", "runs", ["review"])
    op.create_index("ix_runs_status", "runs", ["status"])
    op.create_index("ix_runs_unread", "runs", ["unread"])
    op.create_index("ix_runs_worktree", "runs", ["worktree"])
    op.create_index("runs_by_due_time", "runs", ["automation_id", "due_at"])
    op.create_index("runs_by_number", "runs", ["automation_id", "number"])
    op.create_index("runs_that_borrow", "runs", ["borrowed"], sqlite_where=sa.text("borrowed IS NOT NULL"))
    op.create_index("runs_with_notices", "runs", ["notice_at"], sqlite_where=sa.text("notice_at IS NOT NULL"))
