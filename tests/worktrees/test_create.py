import asyncio
import sys
from pathlib import Path

import pytest

from tests.support.repositories import commit, git, make_repository
from tests.support.waiting import until
from whileaway.worktrees.create import create
from whileaway.worktrees.errors import WorkspaceError

posix = pytest.mark.skipif(sys.platform == "win32", reason="uses shell scripts")


@pytest.fixture
def tree(tmp_path):
    return tmp_path / "trees" / "run 1"


def make(folder, tree, branch="whileaway/review-1"):
    return asyncio.run(create(folder, "", tree, branch, "1"))[0]


def state(repository):
    return git(repository, "for-each-ref", "refs/heads"), git(repository, "worktree", "list", "--porcelain")


def smudge_with(repository, program):
    commit(repository, {".gitattributes": "README.md filter=mine\n"})
    git(repository, "config", "filter.mine.smudge", program)
    git(repository, "config", "filter.mine.required", "true")


def test_makes_a_clean_worktree_on_a_new_branch_and_leaves_the_checkout_alone(shop, tree):
    (shop / "README.md").write_text("unsaved")
    made = make(shop, tree)
    assert (made.root, made.directory, made.git_folder) == (str(tree), str(tree), str(shop / ".git"))
    assert (made.project, made.base_branch) == (str(shop), "main")
    assert made.base_commit == git(shop, "rev-parse", "HEAD") == git(tree, "rev-parse", "HEAD")
    assert git(tree, "branch", "--show-current") == made.branch == "whileaway/review-1"
    assert git(tree, "status", "--porcelain") == ""
    assert (tree / "README.md").read_text() == "# Shop\n"
    assert (shop / "README.md").read_text() == "unsaved"
    assert git(shop, "branch", "--show-current") == "main"


def test_ten_start_at_once_on_one_repository(shop, clone, tree):
    tip = commit(shop, {"new": "1"})
    config = (clone / ".git/config").read_text()

    async def all_at_once():
        return await asyncio.gather(
            *(create(clone, "", tree / str(n), f"whileaway/{n}", str(n)) for n in range(10))
        )

    made = asyncio.run(all_at_once())
    assert [(one.base_commit, note, Path(one.root, "new").read_text()) for one, note in made] == [
        (tip, None, "1")
    ] * 10
    assert (clone / ".git/config").read_text() == config


def test_a_subfolder_becomes_the_directory(shop, tree):
    commit(shop, {"apps/wéb [1]/index.js": ""})
    made = make(shop / "apps/wéb [1]", tree)
    assert made.directory == str(tree / "apps/wéb [1]")
    assert Path(made.directory, "index.js").exists()


def test_a_subfolder_that_the_base_lacks_is_refused(shop, tree):
    (shop / "drafts").mkdir()
    with pytest.raises(WorkspaceError, match=r"main has no folder drafts\. Commit it"):
        make(shop / "drafts", tree)
    assert not tree.exists()


def test_a_linked_worktree_can_be_the_folder(shop, tree, tmp_path):
    git(shop, "worktree", "add", "-b", "side", tmp_path / "side")
    tip = commit(tmp_path / "side", {"side": ""})
    made = asyncio.run(create(tmp_path / "side", "HEAD", tree, "run", "1"))[0]
    assert (made.base_commit, made.git_folder) == (tip, str(shop / ".git"))


@pytest.fixture
def library(shop, tmp_path):
    git(
        shop, "-c", "protocol.file.allow=always", "submodule", "add", make_repository(tmp_path / "lib"), "lib"
    )
    git(shop, "commit", "-m", "Add the library")
    return shop / "lib"


def test_a_submodule_can_be_the_folder(shop, library, tree):
    (library / "README.md").write_text("unsaved")
    assert make(library, tree).git_folder == str(shop / ".git/modules/lib")
    assert (tree / "README.md").read_text() == "# Shop\n"
    assert (library / "README.md").read_text() == "unsaved"


@pytest.mark.usefixtures("library")
def test_empty_submodules_are_noted_with_the_fix(shop, tree):
    assert "git submodule update --init" in asyncio.run(create(shop, "", tree, "run", "1"))[1]


def test_a_shared_core_worktree_never_resets_the_users_files(shop, tree):
    git(shop, "config", "extensions.worktreeConfig", "true")
    git(shop, "config", "core.worktree", shop)
    (shop / "README.md").write_text("unsaved")
    before = state(shop)
    with pytest.raises(WorkspaceError, match=r"core\.worktree"):
        make(shop, tree)
    assert (shop / "README.md").read_text() == "unsaved"
    assert state(shop) == before


def test_a_branch_named_like_the_prefix_is_no_obstacle(shop, tree):
    git(shop, "branch", "whileaway")
    assert make(shop, tree).branch == git(tree, "branch", "--show-current") == "whileaway-review-1"


def test_an_inherited_git_dir_is_ignored(shop, tree, tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_DIR", str(make_repository(tmp_path / "other") / ".git"))
    assert make(shop, tree).git_folder == str(shop / ".git")


@pytest.mark.parametrize("branch", ["taken", "x" * 300, "two..dots", "--force"])
def test_a_branch_that_cannot_be_made_changes_nothing(shop, tree, branch):
    git(shop, "branch", "taken")
    before = state(shop)
    with pytest.raises(WorkspaceError):
        make(shop, tree, branch)
    assert state(shop) == before
    assert not tree.exists()


def test_a_destination_with_files_keeps_them(shop, tree):
    tree.mkdir(parents=True)
    (tree / "notes").write_text("mine")
    before = state(shop)
    with pytest.raises(WorkspaceError, match="already holds files"):
        make(shop, tree)
    assert (tree / "notes").read_text() == "mine"
    assert state(shop) == before


def test_a_worktree_that_is_away_from_the_destination_stays_registered(shop, tree, tmp_path):
    git(shop, "worktree", "add", "--detach", tree)
    tree.rename(tmp_path / "away")
    before = state(shop)
    with pytest.raises(WorkspaceError):
        make(shop, tree)
    assert state(shop) == before


@posix
def test_the_checkout_uses_the_repositorys_filters_but_no_hook(shop, tree, tmp_path):
    smudge_with(shop, "tr a-z A-Z")
    for name in ("post-checkout", "reference-transaction", "post-index-change"):
        (shop / ".git/hooks" / name).write_text(f"#!/bin/sh\ntouch {tmp_path}/ran; exit 1")
        (shop / ".git/hooks" / name).chmod(0o755)
    make(shop, tree)
    assert (tree / "README.md").read_text() == "# SHOP\n"
    assert not (tmp_path / "ran").exists()


@posix
def test_a_failed_checkout_leaks_nothing(shop, tree):
    smudge_with(shop, "false")
    before = state(shop)
    with pytest.raises(WorkspaceError, match="smudge filter mine failed"):
        make(shop, tree)
    assert state(shop) == before
    assert not tree.exists()


@posix
def test_cancelling_a_checkout_leaks_nothing(shop, tree, tmp_path):
    smudge_with(shop, f"touch {tmp_path}/begun; sleep 600")
    before = state(shop)

    async def cancel_again_and_again():
        task = asyncio.create_task(create(shop, "", tree, "run", "1"))
        await asyncio.to_thread(until, (tmp_path / "begun").exists)
        while task.cancel():
            await asyncio.wait([task], timeout=0.005)
        assert task.cancelled()

    asyncio.run(cancel_again_and_again())
    assert state(shop) == before
    assert not tree.exists()


def test_cancelling_at_any_moment_leaves_all_or_nothing(shop, tree):
    before = state(shop)

    async def cancel_ever_later():
        seconds = 0.01
        while True:
            try:
                return await asyncio.wait_for(create(shop, "", tree, "run", "1"), seconds)
            except TimeoutError:
                assert state(shop) == before
                assert not tree.exists()
                seconds *= 1.3

    assert Path(asyncio.run(cancel_ever_later())[0].root, "README.md").exists()
