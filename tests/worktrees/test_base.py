import asyncio
import sys

import psutil
import pytest

from tests.support.repositories import commit, git
from whileaway.worktrees.create import create
from whileaway.worktrees.errors import WorkspaceError

posix = pytest.mark.skipif(sys.platform == "win32", reason="uses shell scripts")


@pytest.fixture
def start(tmp_path):
    names = (f"run-{number}" for number in range(100))

    def start(folder, base=""):
        name = next(names)
        return asyncio.run(create(folder, base, tmp_path / name, name, name))[0]

    return start


@pytest.mark.parametrize("base", ["", "HEAD", "main", " main ", "origin/main"])
def test_a_branch_that_is_behind_starts_from_the_fetched_tip_and_does_not_move(shop, clone, start, base):
    behind = git(clone, "rev-parse", "main")
    tip = commit(shop, {"new": ""})
    made, note = asyncio.run(create(clone, base, clone.parent / "tree", "run", "1"))
    assert (made.base_commit, note) == (tip, None)
    assert git(clone, "rev-parse", "main") == behind


def test_each_run_fetches_anew(shop, clone, start):
    start(clone)
    tip = commit(shop, {"new": ""})
    assert start(clone).base_commit == tip


@pytest.mark.parametrize("diverged", [False, True])
def test_a_branch_with_commits_of_its_own_is_used(shop, clone, start, diverged):
    mine = commit(clone, {"mine": ""})
    tip = commit(shop, {"theirs": ""}) if diverged else git(shop, "rev-parse", "HEAD")
    assert start(clone).base_commit == mine
    assert start(clone, "origin/main").base_commit == tip


def test_commits_that_the_remote_rewrote_are_not_the_users_own(shop, clone, start):
    git(shop, "commit", "--amend", "-m", "Reworded")
    assert start(clone).base_commit == start(clone).base_commit == git(shop, "rev-parse", "HEAD")


def test_blank_is_the_default_branch_and_head_the_current_one(shop, start):
    main = git(shop, "rev-parse", "HEAD")
    git(shop, "switch", "-c", "feature")
    feature = commit(shop, {"feature": ""})
    git(shop, "tag", "main")
    assert (start(shop).base_commit, start(shop, "HEAD").base_commit) == (main, feature)


def test_head_may_be_detached(shop, start):
    git(shop, "switch", "--detach")
    detached = commit(shop, {"loose": ""})
    assert start(shop, "HEAD").base_commit == detached


def test_a_branch_that_only_the_remote_has_is_fetched(shop, clone, start):
    git(shop, "switch", "-c", "release/2")
    git(clone, "fetch")
    tip = commit(shop, {"fix": ""})
    assert start(clone, "release/2").base_commit == tip
    assert git(clone, "branch", "--list", "release/2") == ""


def test_a_mirroring_refspec_moves_no_branch(shop, clone, start):
    git(clone, "config", "--add", "remote.origin.fetch", "+refs/heads/*:refs/heads/*")
    git(clone, "switch", "--detach")
    behind = git(clone, "rev-parse", "main")
    tip = commit(shop, {"new": ""})
    assert start(clone).base_commit == tip
    assert git(clone, "rev-parse", "main") == behind


@pytest.mark.parametrize("base", ["nope", "--all", "main~1"])
def test_an_unknown_base_is_named(shop, start, base):
    with pytest.raises(WorkspaceError, match=f"no branch named {base}"):
        start(shop, base)


def test_a_failed_fetch_is_noted_and_the_last_known_tip_used(shop, clone, start, tmp_path):
    known = commit(shop, {"new": ""})
    git(clone, "fetch")
    shop.rename(tmp_path / "gone")
    made, note = asyncio.run(create(clone, "", clone.parent / "tree", "run", "1"))
    assert made.base_commit == known
    assert "main could not be fetched from origin" in note


@posix
def test_runs_wait_out_a_hanging_fetch_once_and_leave_no_process(clone, tmp_path, monkeypatch):
    monkeypatch.setattr("whileaway.worktrees.base.FETCH_SECONDS", 4)
    git(
        clone, "config", "remote.origin.uploadpack", f"trap '' TERM; echo $$ >> {tmp_path}/pids; sleep 600; :"
    )

    async def three():
        return await asyncio.gather(*(create(clone, "", tmp_path / name, name, name) for name in "abc"))

    assert all("no answer within 4 seconds" in note for _, note in asyncio.run(three()))
    [pid] = (tmp_path / "pids").read_text().split()
    assert not psutil.pid_exists(int(pid))
