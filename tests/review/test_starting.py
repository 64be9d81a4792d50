from pathlib import Path

from tests.support.repositories import commit, git, make_repository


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
