from pathlib import Path

import pytest

from tests.support.repositories import commit, git, make_repository
from tests.support.waiting import until
from whileaway.service import requests, review, storage


def test_listed_files_are_copied_and_then_setup_runs(app, repository, tmp_path):
    commit(repository, {".gitignore": ".env\nsecret.key\nvendor/\n"})
    (repository / ".env").write_text("TOKEN=hunter2")
    (repository / "secret.key").write_text("key")
    other = make_repository(tmp_path / "other")
    automation = app.add(
        folders=[repository, other],
        copy=[".env"],
        setup="mkdir vendor && cp .env vendor/ready && echo made > made.txt",
        per_folder={str(other): {"setup": "echo no lock file; exit 4"}},
        steps=[{"run": "cat vendor/ready; test ! -e secret.key; test ! -L .env"}],
    )

    failed, ran = (app.wait(run) for run in app.post(f"/automations/{automation['id']}/run"))

    assert (ran["status"], ran["summary"], ran["review"]) == ("succeeded", "TOKEN=hunter2", None)
    assert (failed["reason"], "no lock file" in failed["error"], len(app.chat(failed))) == ("setup", True, 1)


def test_a_failed_fetch_is_noted_on_the_run(app, repository, tmp_path):
    git(tmp_path, "clone", repository, "clone")
    git(tmp_path / "clone", "remote", "set-url", "origin", tmp_path / "away")

    run = app.run(app.add(folders=[tmp_path / "clone"], steps=[{"run": "true"}]))

    assert run["status"] == "succeeded"
    assert "fetch" in run["note"].lower()


def test_a_folder_that_stopped_being_a_repository_is_never_used_itself(app, repository):
    automation = app.add(folders=[repository], steps=[{"run": "touch ran"}])
    (repository / ".git").rename(repository.with_name("moved.git"))

    run = app.run(automation)

    assert (run["status"], run["reason"], run["workspace"]) == ("failed", "workspace", None)
    assert not (repository / "ran").exists()


def test_without_a_worktree_a_named_branch_never_switches_the_users_folder(app, repository):
    git(repository, "branch", "docs")
    steps = [{"run": "git branch --show-current"}]

    on_main = app.run(app.add("Main", folders=[repository], worktree=False, base="main", steps=steps))
    automation = app.add("Docs", folders=[repository], worktree=False, base="docs", steps=steps)
    first, second = app.run(automation), app.run(automation)

    assert (on_main["summary"], Path(on_main["workspace"])) == ("main", repository)
    assert (first["summary"], first["workspace"]) == ("docs", second["workspace"])
    assert git(repository, "branch", "--show-current") == "main"
    until(lambda: len(git(repository, "worktree", "list").splitlines()) == 1)


def test_a_branchs_checkout_that_holds_files_is_listed_as_kept(working_world, repository):
    world = working_world
    git(repository, "branch", "docs")
    job = world.add(folders=[str(repository)], worktree=False, base="docs", steps=[{"run": "touch new"}])
    run = world.run(job)
    assert [kept.id for kept in world.act(storage.tidy).kept] == [run.id]

    Path(run.workspace, "new").unlink()

    assert (world.act(storage.tidy).kept, Path(run.workspace).exists()) == ([], False)


@pytest.mark.parametrize("worktree", [True, False])
def test_continue_repeats_a_setup_that_failed(working_world, repository, tmp_path, worktree):
    world, setup = working_world, f"test -e {tmp_path}/go && touch ready"
    job = world.add(folders=[str(repository)], worktree=worktree, setup=setup, steps=[{"run": "ls ready"}])
    run = world.run(job)
    world.act(requests.go_on, run.id)
    assert world.wait(run.id).reason == "setup"
    (tmp_path / "go").touch()

    world.act(requests.go_on, run.id)

    run = world.wait(run.id)
    assert (run.status, run.review) == ("succeeded", None)


def test_setup_runs_again_in_a_worktree_that_the_user_brought_back(working_world, repository):
    world, steps = working_world, [{"run": "ls ready mine"}]
    run = world.run(world.add(folders=[str(repository)], setup="touch ready", steps=steps))
    world.act(review.discard, run.id)
    Path(world.act(review.check_out, run.id).workspace, "mine").touch()

    world.act(requests.go_on, run.id)

    assert world.wait(run.id).status == "succeeded"
    assert [file.path for file in world.act(review.listed, run.id).files] == ["mine"]
