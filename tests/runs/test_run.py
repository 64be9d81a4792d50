from pathlib import Path

from tests.support.app import once_in
from tests.support.repositories import git
from tests.support.waiting import until


def test_a_due_run_works_in_its_own_worktree(app, repository):
    app.script({"write": {"path": "notes.txt", "text": "hi"}}, {"say": "Wrote notes.\n\nOutcome: done"})
    automation = app.add(folders=[repository], triggers=[once_in(2)])

    run = app.wait(until(lambda: app.runs(automation))[0])

    assert (run["status"], run["summary"], run["cause"]) == ("succeeded", "Wrote notes.", "schedule")
    assert run["due_at"] == automation["next_due_at"]
    assert Path(run["workspace"], "notes.txt").read_text() == "hi"
    assert git(run["workspace"], "branch", "--show-current") == run["branch"]
    assert not Path(run["workspace"]).is_relative_to(app.data)
    assert git(repository, "status", "--porcelain", "--branch") == "## main"
