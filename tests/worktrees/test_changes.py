import subprocess
from asyncio import run
from pathlib import Path

import msgspec
import pytest

from tests.support.repositories import commit, git
from tests.worktrees.folders import collect_garbage, contents, edit, posix, write
from whileaway.model.changes import ChangeSize
from whileaway.model.errors import Conflict, NotFound
from whileaway.worktrees import apply, changes, tidy


def test_an_untouched_worktree_has_no_changes(checkout):
    found = run(changes.inspect(checkout))
    assert (found.size, found.commits, found.others) == (ChangeSize(0, 0, 0), [], [])
    assert (run(changes.has_work(checkout)), run(changes.patch(checkout))) == (False, b"")


def test_lists_every_kind_of_change_the_same_once_put_away(shop, checkout, root):
    commit(root, {"done.txt": "a\nb\n"}, "Do it")
    (root / "src/old.py").rename(root / "src/[new].py")
    (root / "README.md").unlink()
    edit(root, "line 3", "three")
    write(root, {"logo.png": b"\0\1\2", "run.log": "ignored"})
    index = Path(git(root, "rev-parse", "--absolute-git-dir"), "index")
    before = index.read_bytes()
    found, whole = run(changes.inspect(checkout)), run(changes.patch(checkout))
    assert [msgspec.structs.astuple(file) for file in found.files] == [
        ("README.md", None, "deleted", 0, 1, False),
        ("done.txt", None, "added", 2, 0, False),
        ("logo.png", None, "added", 0, 0, True),
        ("src/[new].py", "src/old.py", "renamed", 0, 0, False),
        ("src/app.py", None, "modified", 1, 1, False),
    ]
    assert (found.size, [one.subject for one in found.commits]) == (ChangeSize(5, 3, 2), ["Do it"])
    assert found.others == ["Files that git ignores: run.log."]
    assert index.read_bytes() == before
    subprocess.run(["git", "apply"], cwd=shop, input=whole, check=True)
    assert contents(shop) | {"run.log": (b"ignored", 0)} == contents(root)
    run(tidy.put_away(checkout))
    assert run(changes.inspect(checkout)) == found
    assert b"".join(run(changes.patch(checkout, file.path)) for file in found.files) == whole


def test_one_file_survives_a_collection_and_an_unchanged_one_is_refused(shop, checkout, root):
    write(root, {"new": "hello\n"})
    run(changes.inspect(checkout))
    collect_garbage(shop)
    assert b"+hello" in run(changes.patch(checkout, "new"))
    with pytest.raises(NotFound):
        run(changes.patch(checkout, "README.md"))


@posix
def test_a_name_that_is_not_text_can_be_served_and_asked_for(checkout, root):
    write(root, {"caf\udce9": "hello\n"})
    found = msgspec.json.decode(msgspec.json.encode(run(changes.inspect(checkout))))
    assert b"+hello" in run(changes.patch(checkout, found["files"][0]["path"]))


def test_a_commit_left_on_another_branch_is_named(checkout, root):
    git(root, "switch", "-c", "other")
    made = commit(root, {"new": "1"})
    git(root, "switch", "-")
    assert made[:10] in run(changes.inspect(checkout)).others[0]


def test_the_worktrees_git_file_is_not_believed(checkout, root):
    (root / ".git").unlink()
    write(root, {".git": "gitdir: nowhere", "new": "1"})
    assert [file.path for file in run(changes.inspect(checkout)).files] == ["new"]


@posix
def test_no_program_that_the_agent_configured_runs(checkout, root, tmp_path):
    for key in ("filter.new.clean", "filter.new.smudge", "diff.new.textconv", "core.fsmonitor"):
        git(root, "config", key, f"touch '{tmp_path}/ran'; cat")
    write(root, {".gitattributes": "* filter=new diff=new\n", "README.md": "changed"})
    assert b"+changed" in run(changes.patch(checkout))
    for call in (tidy.put_away, tidy.bring_back, apply.apply):
        run(call(checkout))
    assert not (tmp_path / "ran").exists()


def test_it_is_merged_once_the_base_branch_has_all_of_it(shop, checkout, root):
    commit(root, {"one": "1"})
    assert not run(changes.is_merged(checkout))
    git(shop, "merge", checkout.branch)
    commit(shop, {"one": "changed since"})
    assert run(changes.is_merged(checkout))
    write(root, {"findings.log": "only here"})
    assert run(changes.is_merged(checkout))
    git(root, "update-ref", "refs/worktree/aside", "HEAD")
    assert not run(changes.is_merged(checkout))


def test_a_squashed_merge_counts_once_it_is_fetched(shop, clone, begin):
    checkout = begin(clone)
    write(Path(checkout.root), {"one": "1"})
    commit(shop, {"one": "1", "other": "2"})
    assert not run(changes.is_merged(checkout))
    git(clone, "fetch")
    assert run(changes.is_merged(checkout))


def test_it_is_not_merged_when_nobody_can_tell(stocked, begin, tmp_path):
    git(stocked, "worktree", "add", tmp_path / "linked")
    checkout = begin(tmp_path / "linked")
    write(Path(checkout.root), {"one": "1"})
    git(stocked, "worktree", "remove", tmp_path / "linked")
    assert not run(changes.is_merged(checkout))
    assert run(tidy.put_away(checkout)).state == "saved"


def test_ignored_files_want_no_review(checkout, root):
    write(root, {"dist/out": "1"})
    assert run(changes.assess(checkout)).digest is None


def test_a_huge_file_is_not_shown_but_is_in_the_whole_patch(checkout, root):
    write(root, {"huge": "x" * (changes.MAX_SHOWN_MEGABYTES * 10**6 + 1)})
    with pytest.raises(Conflict, match="over 10 MB"):
        run(changes.patch(checkout, "huge"))
    assert b"+xxx" in run(changes.patch(checkout))
