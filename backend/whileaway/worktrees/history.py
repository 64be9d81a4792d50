"""The commits and refs that only a worktree knows of."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from whileaway.model.changes import Checkout
from whileaway.worktrees.branches import LOCAL
from whileaway.worktrees.callers import Git

OWN_REFS = ("refs/worktree/", "refs/bisect/", "refs/rewritten/")
UNDER_WAY = {
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    "MERGE_HEAD": "merge",
    "MERGE_AUTOSTASH": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "sequencer": "cherry-pick or revert",
    "BISECT_LOG": "bisect",
}


@dataclass(frozen=True)
class History:
    head: str | None  # None on a branch with no commit
    on: str | None  # the branch's full name; None when detached
    tip: str | None  # of the run's branch, if no one moved it from outside the worktree
    refs: dict[str, str]
    strays: list[str]  # commits that HEAD has left behind
    under_way: str | None


async def read_history(checkout: Checkout, git: Git, admin: Path) -> History:
    branch, base = LOCAL + checkout.branch, checkout.base_commit
    head, on, listing, under_way = await asyncio.gather(
        git.resolve("HEAD"),
        git.maybe("symbolic-ref", "--quiet", "HEAD"),
        git("for-each-ref", "--format=%(refname) %(objectname)", branch, *OWN_REFS),
        asyncio.to_thread(lambda: next((v for k, v in UNDER_WAY.items() if (admin / k).exists()), None)),
    )
    refs = dict(line.split(" ") for line in listing.split("\n") if line)
    tip = refs.pop(branch, None)
    reflog = await git("log", "--walk-reflogs", "--format=%H %gs", "HEAD", "--") if head else ""
    moves = [line.partition(" ") for line in reflog.split("\n") if line]
    visited = {commit for commit, _, _ in moves}
    made = {commit for commit, _, action in moves if action.startswith("commit")}
    known = {base, head or base}

    async def beyond(commits: set[str], *others: str) -> set[str]:
        if not commits - known:
            return set()
        found = await git("rev-list", "--stdin", "--not", *known, *others, "--", stdin=_lines(commits))
        return commits.intersection(found.split())

    others = (f"--exclude={checkout.branch}", "--branches", "--tags", "--remotes")
    strays = await beyond(made) | await beyond(visited - made, *others)
    return History(head, on, tip if tip in visited | known else None, refs, sorted(strays), under_way)


def _lines(commits: set[str]) -> bytes:
    return "".join(f"{commit}\n" for commit in commits).encode()
