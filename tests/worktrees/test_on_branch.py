from asyncio import run

from tests.support.repositories import commit, git
from tests.worktrees.folders import write
from whileaway.worktrees import tidy
from whileaway.worktrees.branches import checkout_holding
from whileaway.worktrees.create import on_branch


def test_a_branch_gets_a_checkout_once_and_the_users_folder_is_not_switched(stocked, tmp_path):
    git(stocked, "branch", "release")
    assert run(checkout_holding(stocked / "src", "main")) == stocked / "src"
    assert run(checkout_holding(stocked / "src", "release")) is None
    made = run(on_branch(stocked / "src", "release", tmp_path / "tree"))
    assert made == tmp_path / "tree/src" == run(checkout_holding(stocked / "src", "release"))
    assert [git(folder, "branch", "--show-current") for folder in (made, stocked)] == ["release", "main"]


def test_a_branch_that_is_only_on_the_remote_gets_a_local_one(shop, clone, tmp_path):
    git(shop, "switch", "-c", "release")
    tip = commit(shop, {"new": "1"})
    git(clone, "fetch")
    made = run(on_branch(clone, "release", tmp_path / "tree"))
    assert (git(made, "branch", "--show-current"), git(made, "rev-parse", "HEAD")) == ("release", tip)


def test_the_checkout_is_given_back_once_its_branch_has_all_that_it_holds(stocked, tmp_path):
    git(stocked, "branch", "release")
    made = run(on_branch(stocked, "release", tmp_path / "tree"))
    tip = commit(made, {"new": "1"})
    write(made, {"run.log": "only here", "node_modules/a": ""})
    assert "holds files" in run(tidy.give_back(stocked, made))
    (made / "run.log").unlink()
    assert run(tidy.give_back(stocked, made)) is None
    git(stocked, "switch", "release")
    assert (git(stocked, "rev-parse", "HEAD"), made.exists()) == (tip, False)
