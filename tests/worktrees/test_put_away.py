import shutil
from asyncio import run
from pathlib import Path

import pytest

from tests.support.repositories import commit, git, make_repository
from tests.worktrees.folders import (
    collect_garbage,
    contents,
    edit,
    encrypt_vault,
    every_object,
    failing_git,
    posix,
    write,
)
from whileaway.model.changes import PutAway
from whileaway.worktrees import changes, furnish, snapshot, tidy
from whileaway.worktrees.create import create
from whileaway.worktrees.errors import WorkspaceError


def state(root):
    questions = ["status --porcelain -uall", "ls-files -sv", "rev-parse HEAD", "branch --show-current"]
    return contents(root), [git(root, *q.split()) for q in [*questions, "for-each-ref refs/worktree"]]


def clutter(repository):
    return git(repository, "for-each-ref", "--format=%(refname)").split(), len(
        git(repository, "worktree", "list").split("\n")
    )


def ignored_files(root):
    write(root, {"dist/report.bin": b"\0\xff", "run.log": "log"})


def hidden_untracked_files(root):
    git(root, "config", "status.showUntrackedFiles", "no")
    write(root, {"notes/new.md": "new"})


def flagged_edits(root):
    git(root, "update-index", "--assume-unchanged", "README.md")
    git(root, "update-index", "--skip-worktree", "src/old.py")
    write(root, {"README.md": "assumed", "src/old.py": "skipped"})


def detached_commit(root):
    git(root, "switch", "--detach")
    made = commit(root, {"lost.txt": "lost"})
    git(root, "switch", "-")
    return made


def worktree_ref(root):
    made = git(root, "commit-tree", "HEAD^{tree}", "-m", "Aside")
    git(root, "update-ref", "refs/worktree/aside", made)
    return made


def staged_then_undone(root):
    write(root, {"README.md": "staged"})
    git(root, "add", "README.md")
    write(root, {"README.md": "# Shop\n"})


def on_another_branch(root):
    commit(root, {"one": "1"})
    git(root, "switch", "-c", "other")
    return commit(root, {"two": "2"})


def a_bit_of_everything(root):
    commit(root, {".gitattributes": "* text=auto\n", "done.txt": "done"})
    git(root, "mv", "src/old.py", "src/new.py")
    (root / "README.md").unlink()
    write(
        root, {"README.md/inner": "x", "dos.txt": b"a\r\nb\r\n", ":odd\n*é": "", "run.sh": "", "\udcff": "?"}
    )
    git(root, "add", "-N", "dos.txt")
    (root / "run.sh").chmod(0o755)
    (root / "link").symlink_to("nowhere")
    edit(root, "line 3", "three")


@pytest.mark.parametrize(
    "make",
    [
        ignored_files,
        hidden_untracked_files,
        flagged_edits,
        detached_commit,
        worktree_ref,
        staged_then_undone,
        on_another_branch,
        pytest.param(a_bit_of_everything, marks=posix),
    ],
)
def test_work_is_saved_and_comes_back_whole(shop, checkout, root, make):
    made = make(root)
    before = state(root)
    assert run(tidy.put_away(checkout)) == PutAway("saved")
    assert list(root.parent.iterdir()) == []
    assert git(shop, "branch", "--list", checkout.branch) == ""
    collect_garbage(shop)
    run(tidy.bring_back(checkout))
    assert state(root) == before
    if made:
        assert made in git(root, "rev-list", "--reflog", "--glob=refs/worktree")
    git(shop, "fsck")


def stopped_rebase(root):
    commit(root, {"README.md": "mine"})
    write(root, {"src/old.py": "stashed"})
    failing_git(root, "rebase", "--autostash", "--exec", "false", "HEAD~")


def nested_in_a_tracked_folder(root):
    git(root / "src", "init")


def nested_in_an_ignored_folder(root):
    make_repository(root / "dist/lib")


def nested_and_untracked(root):
    make_repository(root / "lib")


def files_in_an_empty_submodule(root):
    git(root, "update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},lib")
    write(root, {"lib/notes": "mine"})


def locked(root):
    git(root, "worktree", "lock", root)


def relinked(root):
    (root / ".git").unlink()
    write(root, {".git": "gitdir: nowhere"})


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (stopped_rebase, "A rebase is under way"),
        (nested_in_a_tracked_folder, "(src)"),
        (nested_in_an_ignored_folder, "(dist/lib)"),
        (nested_and_untracked, "(lib)"),
        (files_in_an_empty_submodule, "(lib)"),
        (locked, "git worktree unlock"),
        (relinked, "git worktree repair"),
    ],
)
def test_what_cannot_be_saved_whole_keeps_its_folder(checkout, root, make, reason):
    make(root)
    before = contents(root)
    result = run(tidy.put_away(checkout))
    assert result.state == "kept"
    assert reason in result.reason
    assert contents(root) == before


def test_a_submodule_from_setup_is_not_work_until_it_gets_a_commit(shop, begin, tmp_path):
    local = ("-c", "protocol.file.allow=always", "submodule")
    git(shop, *local, "add", make_repository(tmp_path / "library"), "lib")
    git(shop, "commit", "-m", "Add lib")
    checkout = begin(shop)
    root = Path(checkout.root)
    git(root, *local, "update", "--init")
    run(furnish.note_setup(checkout))
    git(root / "lib", "status")
    assert not run(changes.has_work(checkout))
    git(root / "lib", "commit", "--allow-empty", "-m", "Only here")
    assert "submodule" in run(tidy.put_away(checkout)).reason


@posix
def test_a_worktree_without_work_leaves_nothing_and_can_come_back(shop, checkout, root):
    write(root, {"node_modules/a/index.js": "", "src/__pycache__/app.pyc": ""})
    (root / "node_modules/a").chmod(0o500)
    assert run(tidy.put_away(checkout)) == run(tidy.put_away(checkout)) == PutAway("removed")
    assert clutter(shop) == (["refs/heads/main"], 1)
    assert list(root.parent.iterdir()) == []
    run(tidy.bring_back(checkout))
    assert contents(root) == contents(shop)
    assert git(root, "branch", "--show-current") == checkout.branch


def test_the_users_absent_worktree_is_not_pruned(shop, checkout, tmp_path):
    git(shop, "worktree", "add", tmp_path / "usb")
    (tmp_path / "usb").rename(tmp_path / "unplugged")
    run(tidy.put_away(checkout))
    (tmp_path / "unplugged").rename(tmp_path / "usb")
    assert git(tmp_path / "usb", "branch", "--show-current") == "usb"


def test_it_is_kept_while_the_repository_is_away(shop, checkout, root):
    shop.rename(shop.with_name("away"))
    assert "is not there" in run(tidy.put_away(checkout)).reason
    assert (root / "README.md").exists()


def test_too_much_to_save_is_kept(checkout, root):
    with (root / "huge.log").open("wb") as file:
        file.truncate((snapshot.MAX_MEBIBYTES << 20) + 1)
    assert "huge.log" in run(tidy.put_away(checkout)).reason


def test_commits_outlive_a_folder_deleted_by_hand(shop, checkout, root):
    made = commit(root, {"new": "1"})
    shutil.rmtree(root)
    run(tidy.bring_back(checkout))
    assert (git(root, "rev-parse", "HEAD"), git(root, "status", "--porcelain")) == (made, "")


def test_saved_files_outlive_a_folder_that_was_brought_back_and_deleted_by_hand(checkout, root):
    write(root, {"new": "1", "run.log": "log", "README.md": "older"})
    (root / "src/old.py").unlink()
    run(tidy.put_away(checkout))
    run(tidy.bring_back(checkout))
    write(root, {"README.md": "newer"})
    git(root, "commit", "-m", "Since", "README.md")
    before, diff = state(root), run(changes.patch(checkout))
    shutil.rmtree(root)
    assert run(changes.patch(checkout)) == diff
    run(tidy.bring_back(checkout))
    assert state(root) == before


def test_an_edit_made_during_the_save_keeps_the_folder(checkout, root, monkeypatch):
    write(root, {"run.log": "log"})
    save = snapshot.save

    async def save_and_edit(*arguments):
        await save(*arguments)
        write(root, {"run.log": "later"})

    monkeypatch.setattr(snapshot, "save", save_and_edit)
    assert "changed while" in run(tidy.put_away(checkout)).reason
    assert ((root / "run.log").read_text(), list(root.parent.iterdir())) == ("later", [root])


def test_a_stranger_at_the_same_path_is_left_alone(checkout, root):
    run(tidy.put_away(checkout))
    write(root, {"mine": "1"})
    assert run(tidy.put_away(checkout)).state == "kept"
    assert "does not know" in run(tidy.forget(checkout))
    assert list(contents(root)) == ["mine"]


@posix
def test_files_under_the_repositorys_filter_are_never_stored_plain(shop, begin):
    encrypt_vault(shop)
    checkout = begin(shop)
    root = Path(checkout.root)
    (root / "vault/key").touch()
    assert not run(changes.has_work(checkout))
    write(root, {"vault/key": "marlin\n"})
    assert "vault/key" in run(tidy.put_away(checkout)).reason
    assert b"marlin" not in every_object(shop)
    git(root, "commit", "-am", "Rotate")
    assert run(tidy.put_away(checkout)).state == "saved"
    run(tidy.bring_back(checkout))
    assert (root / "vault/key").read_text() == "marlin\n"


@pytest.mark.parametrize(
    ("call", "step"),
    [
        (tidy.put_away, "_take_down"),
        (tidy.put_away, "holders"),
        (tidy.put_away, "_remove_admin"),
        (tidy.bring_back, "_move_in"),
    ],
)
def test_a_call_that_is_cut_off_can_be_repeated(shop, checkout, root, monkeypatch, call, step):
    commit(root, {"one": "1"})
    write(root, {"two": "2"})
    before = state(root)
    if call is tidy.bring_back:
        run(tidy.put_away(checkout))
    with monkeypatch.context() as patch:
        patch.setattr(tidy, step, lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            run(call(checkout))
    run(call(checkout))
    run(tidy.bring_back(checkout))
    assert state(root) == before
    assert (list(root.parent.iterdir()), clutter(shop)[1]) == ([root], 2)


@pytest.mark.parametrize("saved_first", [False, True])
def test_forgetting_leaves_nothing(shop, checkout, root, saved_first):
    commit(root, {"one": "1"})
    if saved_first:
        run(tidy.put_away(checkout))
    assert run(tidy.forget(checkout)) is run(tidy.forget(checkout)) is None
    assert (clutter(shop), list(root.parent.iterdir())) == ((["refs/heads/main"], 1), [])


@pytest.mark.parametrize("committed", [False, True])
def test_a_branch_that_the_user_took_over_stays(shop, checkout, root, committed):
    git(root, "switch", "--detach")
    git(shop, "switch", checkout.branch)
    if committed:
        commit(shop, {"mine": "1"})
        git(shop, "switch", "main")
    tip = git(shop, "rev-parse", checkout.branch)
    run(tidy.put_away(checkout))
    run(tidy.forget(checkout))
    assert git(shop, "rev-parse", checkout.branch) == tip
    assert not root.exists()


def test_an_unfinished_create_is_cleared_but_not_what_was_there_before(shop, checkout, root, tmp_path):
    run(tidy.clear_unfinished(shop, root, checkout.branch))
    assert (clutter(shop), root.exists()) == ((["refs/heads/main"], 1), False)
    write(root, {"mine": "1"})
    git(shop, "branch", checkout.branch)
    run(tidy.clear_unfinished(shop, root, checkout.branch))
    assert (root / "mine").exists()
    assert git(shop, "branch", "--list", checkout.branch)


def test_a_later_run_at_the_same_path_is_left_alone(shop, checkout, root):
    write(root, {"earlier": "1"})
    run(tidy.put_away(checkout))
    later, _ = run(create(shop, "", root, "whileaway/run-2", "2"))
    write(root, {"later": "2"})
    before = state(root)
    run(tidy.clear_unfinished(shop, root, "whileaway/run-0"))
    assert run(tidy.put_away(checkout)).state == "saved"
    assert [[file.path for file in run(changes.inspect(one)).files] for one in (checkout, later)] == [
        ["earlier"],
        ["later"],
    ]
    with pytest.raises(WorkspaceError, match="Another run"):
        run(tidy.bring_back(checkout))
    assert run(tidy.forget(checkout)) is None
    assert (state(root), git(shop, "for-each-ref", "refs/whileaway")) == (before, "")
