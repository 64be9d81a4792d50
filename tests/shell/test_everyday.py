from pathlib import Path

from tests.support.waiting import until


def test_settings_and_status(cli):
    cli.add('prompt = "Go."\n[[triggers]]\ntype = "every"\nunit = "hours"')
    assert "24" in cli.run("upcoming")

    cli.run("settings", "running", "off")
    changed = cli.json("settings", "keep_awake", "off")

    assert (changed["running"], changed["keep_awake"]) == (False, "off")
    assert "only you start runs" in cli.run("status")
    assert "max_running" in cli.run("settings", "max_running", "many", code=1)


def test_grants_are_given_and_revoked(cli):
    cli.add('prompt = "Go."')
    assert cli.json("grant", "Job", "git log")["grants"] == ["git log"]
    assert cli.json("grant", "Job", "git log", "--revoke")["grants"] == []
    assert "has no grant" in cli.run("grant", "Job", "git log", "--revoke", code=1)


def test_deleting_for_good_asks_about_unreviewed_changes(cli, repository):
    cli.add(f'folders = ["{repository}"]\nsteps = [{{ run = "touch new.txt" }}]')
    first, second = (cli.json("run", "Job", "--wait")[0] for _ in range(2))
    assert "--discard-changes" in cli.run("delete-run", first["id"], code=1)
    cli.run("delete-run", first["id"], "--discard-changes")
    cli.run("delete", "Job")
    assert [run["id"] for run in cli.json("runs", "Job")] == [second["id"]]
    assert "--discard-changes" in cli.run("purge", "Job", code=1)

    cli.run("purge", "Job", "--discard-changes")

    assert (cli.json("list", "--trash"), cli.json("tidy")["worktrees"]) == ([], 0)


def test_a_run_is_relocated_continued_and_opened(cli, repository):
    cli.add(f'folders = ["{repository}"]\nsteps = [{{ run = "test -e ready" }}]')
    repository.rename(cli.folder / "moved")
    cli.run("run", "Job", "--wait", code=1)
    cli.run("relocate", cli.settled("skipped")["id"], "moved")
    run = cli.settled("failed")
    cli.run("settings", "editor", "touch ready")

    cli.run("checkout", run["id"], "--open", "editor")
    until(Path(run["workspace"], "ready").exists)
    cli.run("continue", run["id"])

    assert cli.settled("succeeded")["id"] == run["id"]
