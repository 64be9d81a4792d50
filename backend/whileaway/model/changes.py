"""A run's worktree, and the work in it."""

from typing import Literal

from msgspec import Struct

Review = Literal["unreviewed", "applied", "pushed", "merged", "discarded"]
WorktreeState = Literal["making", "present", "saved", "removed"]
# Until it is done: "fresh" while nothing but `setup` has been in the workspace, and "due" after that.
SetupState = Literal["fresh", "due", "done"]


class Copied(Struct, frozen=True):
    size: int
    digest: str  # the id that git would give its bytes


class Checkout(Struct, kw_only=True, frozen=True):
    id: str  # the run's; its refs lie under refs/whileaway/<id>/
    project: str  # the root of the user's checkout
    root: str
    directory: str  # where the run works: `root`, or the chosen subfolder of it
    git_folder: str  # shared by all of the repository's worktrees
    branch: str
    base_commit: str
    base_branch: str  # "HEAD" when the run started from a detached one
    copied: dict[str, Copied] = {}  # by path from the root
    filters: dict[str, str] = {}  # the repository's own filter settings, from before any agent ran
    base_is_uncommitted: bool = False  # a rebase put the user's uncommitted files into `base_commit`
    conflicts: list[str] = []  # what the last rebase left to resolve


class ChangeSize(Struct, frozen=True):
    files: int
    added: int
    removed: int


FileStatus = Literal["added", "modified", "deleted", "renamed"]


class FileChange(Struct, kw_only=True):
    path: str
    old_path: str | None
    status: FileStatus
    added: int
    removed: int
    binary: bool


class Commit(Struct):
    id: str
    subject: str


class Changes(Struct, kw_only=True):
    size: ChangeSize
    files: list[FileChange]
    commits: list[Commit]  # newest first
    others: list[str]  # sentences about work that is no part of the diff


class Applied(Struct):
    conflicts: list[str]  # empty on success; otherwise nothing was changed
    behind: bool = False  # the project has yet to pull the run's base, which may be all that conflicts


class PullRequestPlan(Struct, kw_only=True):
    remote: str | None
    base_branch: str
    tool: Literal["gh", "glab"] | None
    unpushed: list[Commit]  # the user's own, which would go with it
    problem: str | None


class PutAway(Struct):
    state: Literal["removed", "saved", "kept"]
    reason: str | None = None  # why it was kept


class Suggestions(Struct, kw_only=True):
    copy: list[str]
    setup: str  # blank when there is nothing to suggest


class Assessment(Struct):
    size: ChangeSize
    digest: str | None  # of all that wants a review, which ignored files do not; None when there is none
    beside: list[str] = []  # sentences about the part of it that no diff carries


class PullRequest(Struct, forbid_unknown_fields=True):
    title: str = ""  # blank: the automation's name
    body: str | None = None  # None: the run's report
    with_commits: list[str] = []  # the user's own unpushed commits that they agree to send along
