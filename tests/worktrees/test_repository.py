import asyncio

import pytest

from tests.support.repositories import commit, git
from whileaway.worktrees.create import create
from whileaway.worktrees.errors import WorkspaceError
from whileaway.worktrees.repository import base_problem, describe_folder, git_folder


def test_lists_local_and_remote_branches_with_the_default_first_and_no_runs(shop, tmp_path):
    git(shop, "branch", "alpha")
    git(shop, "switch", "-c", "next")
    git(tmp_path, "clone", shop, "clone")
    git(tmp_path / "clone", "switch", "-c", "mine")
    git(tmp_path / "clone", "branch", "whileaway/review-1")
    folder = asyncio.run(describe_folder(tmp_path / "clone"))
    assert (folder.problem, folder.default_branch) == (None, "next")
    assert folder.branches == ["next", "alpha", "main", "mine"]


def test_with_no_usual_name_the_default_is_the_current_branch(shop):
    git(shop, "branch", "-m", "mainline")
    assert asyncio.run(describe_folder(shop)).default_branch == "mainline"


@pytest.mark.parametrize(
    ("name", "fix"),
    [
        ("missing", "does not exist"),
        ("plain", "git init"),
        ("plain/file", "Choose a folder"),
        ("plain/file/below", "another folder"),
        ("empty", "Make a first commit"),
        ("empty/.git", "Choose a checkout"),
        ("bare", "Choose a checkout"),
    ],
)
def test_a_folder_that_cannot_have_a_worktree_says_why_everywhere(name, fix, tmp_path):
    (tmp_path / "plain").mkdir()
    (tmp_path / "plain/file").touch()
    git(tmp_path, "init", "empty")
    git(tmp_path, "init", "--bare", "bare")
    assert fix in asyncio.run(describe_folder(tmp_path / name)).problem
    assert fix in asyncio.run(base_problem(tmp_path / name, ""))
    with pytest.raises(WorkspaceError, match=fix):
        asyncio.run(create(tmp_path / name, "", tmp_path / "tree", "run", "1"))
    assert not (tmp_path / "tree").exists()


def test_every_way_into_a_repository_has_the_same_git_folder(shop, tmp_path):
    commit(shop, {"src/app.py": ""})
    git(shop, "worktree", "add", tmp_path / "side")
    for path in (shop, shop / "src", tmp_path / "side/src"):
        assert asyncio.run(git_folder(path)) == shop / ".git"
    assert asyncio.run(git_folder(tmp_path)) is None
    assert asyncio.run(git_folder(tmp_path / "missing")) is None


def test_only_an_unknown_base_is_a_problem(clone):
    for base in ("", "HEAD", "main", "origin/main"):
        assert asyncio.run(base_problem(clone, base)) is None
    assert "no branch named mian" in asyncio.run(base_problem(clone, "mian"))


def test_a_current_branch_with_no_commit_is_no_base(shop):
    git(shop, "switch", "--orphan", "fresh")
    assert "has no commit" in asyncio.run(base_problem(shop, "HEAD"))
    assert asyncio.run(base_problem(shop, "")) is None
