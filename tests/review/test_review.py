import json
from pathlib import Path

import pytest

from tests.support.repositories import commit, git
from whileaway.ledger import history
from whileaway.service import review


def says(text, outcome="done"):
    return {"say": f"{text}\nOutcome: {outcome}"}


def writes(path, text):
    return {"write": {"path": path, "text": text}}


def cli(app, *arguments):
    done = app.cli(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture
def proposed(app, repository):
    app.script(writes("README.md", "# Better shop\n"), says("Renamed the shop."))
    automation = app.add(folders=[repository], skip_while_unreviewed=True)
    return automation, app.run(automation)


def test_the_inbox_orders_what_wants_a_look_and_leaves_out_the_quiet(app, repository):
    scripts = {
        "Asks": [says("Which?", "needs input")],
        "Fails": [says("No.", "failed")],
        "Quiet": [says("Fine.", "nothing to report")],
        "Quiet, but changed": [writes("new.txt", "a\nb\n"), says("Fine.", "nothing to report")],
        "Reports": [says("A bug.")],
    }
    for name, script in scripts.items():
        app.script(*script)
        automation = app.add(name, folders=[repository])
        for _ in range(1 + (name == "Fails")):
            app.run(automation)

    inbox = cli(app, "inbox")

    assert [run["automation_name"] for run in inbox] == ["Asks", "Fails", "Reports", "Quiet, but changed"]
    assert (inbox[1]["repeats"], inbox[3]["change_size"]) == (1, {"files": 1, "added": 2, "removed": 0})
    assert app.get("/status")["inbox"] == {"count": 4, "failures": 1}
    assert [run["automation_name"] for run in cli(app, "read", "--all")] == ["Asks", "Quiet, but changed"]


def test_apply_merges_into_a_dirty_checkout_unstaged(app, repository, proposed):
    _, run = proposed
    (repository / "mine.txt").write_text("mine")
    assert "+# Better shop" in app.cli("diff", run["id"]).stdout

    assert cli(app, "apply", run["id"])["review"] == "applied"

    assert git(repository, "status", "--porcelain").splitlines() == ["M README.md", "?? mine.txt"]
    assert git(repository, "diff", "--cached") == ""
    assert app.get("/inbox") == []


def test_a_conflict_changes_nothing_and_the_agent_can_rebase(app, repository, proposed):
    _, run = proposed
    commit(repository, {"README.md": "# Store\n"})
    refused = app.cli("apply", run["id"])
    assert (refused.returncode, "README.md" in refused.stderr) == (1, True)
    assert git(repository, "status", "--porcelain") == ""
    app.script(writes("README.md", "# Better store\n"), says("Settled."))

    cli(app, "rebase", run["id"])

    assert app.wait(run)["status"] == "succeeded"
    cli(app, "apply", run["id"])
    assert (repository / "README.md").read_text() == "# Better store\n"


def test_without_an_agent_a_rebase_leaves_the_conflicts_to_the_user(working_world, repository):
    world = working_world
    run = world.run(world.add(folders=[str(repository)], steps=[{"run": "echo ours > README.md"}]))
    commit(repository, {"README.md": "# Store\n"})

    assert "README.md" in world.act(review.rebase, run.id).note

    Path(run.workspace, "README.md").write_text("settled")
    assert world.act(review.apply, run.id).conflicts == []


def test_a_reviewed_run_no_longer_continues_by_itself(working_world, repository):
    world = working_world
    run = world.run(world.add(folders=[str(repository)], steps=[{"run": "touch new; false"}]))
    world.do(
        world.parts.transact(history.change, run.id, lambda _, row: setattr(row, "continues_itself", True))
    )

    assert not world.act(review.discard, run.id).continues_itself


def test_the_next_run_waits_for_a_review_and_is_told_of_a_discard(app, proposed):
    automation, run = proposed
    assert app.run(automation)["reason"] == "unreviewed"

    assert cli(app, "discard", run["id"])["review"] == "discarded"

    assert not Path(run["workspace"]).exists()
    assert app.run(automation)["status"] == "succeeded"
    assert "discarded by the user: Renamed the shop." in app.prompts()[-1]["prompt"]
    assert cli(app, "discard", run["id"], "--undo")["review"] == "unreviewed"
    assert Path(cli(app, "checkout", run["id"])["workspace"], "README.md").read_text() == "# Better shop\n"


def test_changes_that_the_user_merged_by_hand_no_longer_hold_runs_back(app, repository, proposed):
    automation, run = proposed
    commit(repository, {"README.md": "# Better shop\n"})

    assert app.run(automation)["status"] == "succeeded"
    assert app.get(f"/runs/{run['id']}")["review"] == "merged"


def test_fix_this_goes_on_from_a_report_in_a_worktree(app, repository):
    app.script(
        says("The total is off by one."),
        rules=[{"when": "fix those", "do": [writes("fix.py", "1"), says("Fixed.")]}],
    )
    automation = app.add(folders=[repository], worktree=False)
    git(repository, "switch", "-c", "feature")
    commit(repository, {"total.py": ""})
    report = app.run(automation)

    fixed = app.wait(cli(app, "fix", report["id"]))

    assert (fixed["cause"], fixed["review"], fixed["access"]) == ("fix", "unreviewed", "ask")
    assert Path(fixed["workspace"], "total.py").exists()
    assert "```\nThe total is off by one.\n```" in app.prompts()[1]["prompt"]
    assert git(repository, "status", "--porcelain") == ""


def test_a_pull_request_first_names_the_users_unpushed_commits(stopped_app, repository, tmp_path):
    app, clone, gh = stopped_app, tmp_path / "clone", tmp_path / "bin" / "gh"
    git(tmp_path, "clone", "--bare", repository, "remote.git")
    git(tmp_path, "clone", "remote.git", clone)
    commit(clone, {"mine.txt": "mine"}, "My own work")
    gh.parent.mkdir()
    gh.write_text('#!/bin/sh\ncase "$2" in create) echo https://example.invalid/pull/1;; *) exit 1;; esac\n')
    gh.chmod(0o755)
    app.env["PATH"] = f"{gh.parent}:{app.env['PATH']}"
    (app.home / ".gitconfig").write_text("[user]\nname = Test\nemail = test@example.invalid\n")
    run = app.start().run(app.add(folders=[clone], steps=[{"run": "echo new > new.txt"}]))

    assert "My own work" in app.cli("pr", run["id"]).stderr
    assert app.http.post(f"/runs/{run['id']}/pull-request", json={}).json()["field"] == "with_commits"
    assert git(tmp_path / "remote.git", "branch") == "* main"

    opened = cli(app, "pr", run["id"], "--with-unpushed")

    assert (opened["review"], opened["pull_request_url"]) == ("pushed", "https://example.invalid/pull/1")
    assert git(tmp_path / "remote.git", "show", f"{run['branch']}:new.txt") == "new"
