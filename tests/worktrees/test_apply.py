import random
from asyncio import run
from pathlib import Path

import pytest

from tests.support.repositories import commit, git
from tests.worktrees.folders import collect_garbage, contents, edit, encrypt_vault, posix, write
from whileaway.worktrees import changes, tidy, writing
from whileaway.worktrees.apply import apply, rebase
from whileaway.worktrees.errors import WorkspaceError


def gits_own(project):
    return (project / ".git/index").read_bytes(), git(project, "rev-parse", "HEAD", "main")


def test_merges_onto_committed_staged_unstaged_and_untracked_work(shop, checkout, root):
    edit(root, "line 10", "agent")
    write(root, {"new/logo.png": b"\0\1"})
    (root / "src/old.py").unlink()
    run(tidy.put_away(checkout))
    edit(shop, "line 0", "committed")
    git(shop, "commit", "-am", "Mine")
    edit(shop, "line 5", "staged")
    git(shop, "add", "src")
    git(shop, "update-index", "--assume-unchanged", "src/app.py")
    edit(shop, "line 15", "unstaged")
    write(shop, {"notes": "untracked"})
    before = gits_own(shop)
    assert run(apply(checkout)).conflicts == []
    after = contents(shop)
    assert after["src/app.py"][0].decode().splitlines()[::5] == ["committed", "staged", "agent", "unstaged"]
    assert set(after) == {".gitignore", "README.md", "new/logo.png", "notes", "src/app.py"}
    assert run(apply(checkout)).conflicts == []
    assert (contents(shop), gits_own(shop)) == (after, before)


@pytest.mark.parametrize(
    ("agents", "users"),
    [("README.md", "README.md"), ("new", "new"), ("a.log", "a.log"), ("x", "x/inner"), ("x/inner", "x")],
)
def test_a_conflict_changes_nothing(shop, checkout, root, agents, users):
    write(root, {agents: "agent\n", "harmless": "1"})
    git(root, "add", "--force", agents)
    write(shop, {users: "user\n"})
    before = contents(shop), gits_own(shop)
    assert run(apply(checkout)).conflicts == [agents]
    assert (contents(shop), gits_own(shop)) == before


@posix
def test_never_writes_through_a_link(shop, checkout, root, tmp_path):
    (tmp_path / "outside").mkdir()
    (shop / "docs").symlink_to(tmp_path / "outside")
    write(root, {"docs/page": "1"})
    assert run(apply(checkout)).conflicts == ["docs/page"]
    assert contents(tmp_path / "outside") == {}


def test_a_failure_half_way_is_rolled_back(shop, checkout, root, monkeypatch):
    write(root, {"README.md": "agent", "a/new": "1", "z": "1"})
    (root / "src/old.py").unlink()
    before, place = contents(shop), writing._place

    def fill_the_disk(source, folder, path):
        if path == "z":
            raise OSError(28, "No space left on device")
        place(source, folder, path)

    monkeypatch.setattr(writing, "_place", fill_the_disk)
    with pytest.raises(WorkspaceError, match="No space"):
        run(apply(checkout))
    assert contents(shop) == before


@posix
def test_a_filtered_file_arrives_readable(shop, begin):
    encrypt_vault(shop)
    checkout = begin(shop)
    write(Path(checkout.root), {"vault/key": "marlin\n"})
    assert run(apply(checkout)).conflicts == []
    assert (shop / "vault/key").read_text() == "marlin\n"


def scribble(folder, who, dice):
    """Returns the words that it wrote."""
    for number in range(dice.randint(1, 4)):
        word, name = f"{who}-{number}", dice.choice(["README.md", "src/old.py", "new", "dir/new", "a.log"])
        action = dice.choice(["edit", "edit", "write", "delete", "rename", "stage", "commit"])
        if action == "edit":
            edit(folder, f"line {dice.randrange(20)}", word)
        elif action == "write":
            write(folder, {name: f"{word}\n"})
        elif action == "delete":
            (folder / name).unlink(missing_ok=True)
        elif action == "rename" and (folder / name).exists():
            (folder / name).rename(folder / f"moved-{who}")
        else:
            git(folder, "add", "--all", "--force")
            if action == "commit":
                git(folder, "commit", "--allow-empty", "-m", word)


def words(files, who):
    return {word for text, _ in files.values() for word in text.decode().split() if word.startswith(who)}


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(n, marks=pytest.mark.slow) for n in range(6, 80))]
)
def test_whatever_both_sides_did_nothing_is_lost(shop, checkout, root, seed):
    dice = random.Random(seed)
    scribble(root, "agent", dice)
    scribble(shop, "user", dice)
    users, agents, before = contents(shop), contents(root), gits_own(shop)
    conflicts = run(apply(checkout)).conflicts
    after = contents(shop)
    assert (gits_own(shop), contents(root)) == (before, agents)
    if conflicts:
        assert after == users
    else:
        agents.pop("a.log", None)
        assert (words(after, "user"), words(after, "agent") >= words(agents, "agent")) == (
            words(users, "user"),
            True,
        )


def test_after_a_rebase_is_resolved_it_applies(shop, checkout, root):
    earlier = commit(root, {"README.md": "agent\n"})
    write(root, {"new": "agent\n", "notes.log": "ignored"})
    commit(shop, {"later": "1"})
    write(shop, {"README.md": "user\n", "new": "user\n"})
    users = contents(shop), gits_own(shop)
    moved, conflicts = run(rebase(checkout))
    assert conflicts == ["README.md", "new"]
    assert {"user", "=======", "agent"} < set((root / "README.md").read_text().split())
    assert git(root, "branch", "--show-current") == checkout.branch
    assert run(apply(moved)).conflicts == conflicts
    assert (contents(shop), gits_own(shop)) == users

    write(root, {"README.md": "both\n", "new": "both\n"})
    assert run(rebase(checkout)) == (moved, conflicts)  # as after a crash before the result was stored
    assert [file.path for file in run(changes.inspect(moved)).files] == conflicts
    assert run(apply(moved)).conflicts == []
    assert contents(shop) | {"notes.log": (b"ignored", 0)} == contents(root)
    assert (shop / "new").read_text() == "both\n"
    collect_garbage(shop)
    assert git(shop, "show", f"{earlier}:README.md") == "agent"


def test_a_rebase_never_overwrites_an_ignored_file(shop, checkout, root):
    write(root, {"a.log": "agent", "README.md": "agent"})
    write(shop, {"a.log": "user"})
    git(shop, "add", "--force", "a.log")
    before = contents(root)
    with pytest.raises(WorkspaceError, match=r"a\.log"):
        run(rebase(checkout))
    assert contents(root) == before


def test_a_conflict_says_when_the_project_is_merely_behind(shop, clone, begin):
    commit(shop, {"README.md": "upstream"})
    checkout = begin(clone)
    write(Path(checkout.root), {"README.md": "the run's"})
    assert run(apply(checkout)).behind
    commit(clone, {"README.md": "mine"})
    assert not run(apply(checkout)).behind


def test_commits_that_a_rebase_folded_in_are_not_left_behind(shop, checkout, root):
    commit(root, {"one": "1"})
    commit(shop, {"two": "2"})
    rebased, _ = run(rebase(checkout))
    assert (run(apply(rebased)).conflicts, run(changes.assess(rebased)).beside) == ([], [])
