import asyncio
import subprocess
from pathlib import Path

import pytest

from tests.support.repositories import commit, git
from tests.support.waiting import until
from whileaway.model.errors import Conflict
from whileaway.service import automations, cards, review, runs, storage
from whileaway.worktrees import tidy

AS_TEST = "git -c user.name=Test -c user.email=test@example.invalid"
# What a run leaves, and a command that succeeds only while that is whole.
LOSSES = {
    "ignored": ("echo a > out.log", "grep a out.log"),
    "untracked": ("git config status.showUntrackedFiles no; echo a > new.txt", "grep a new.txt"),
    "assume-unchanged": (
        "git update-index --assume-unchanged README.md; echo zz > README.md",
        "grep zz README.md",
    ),
    "skip-worktree": ("git update-index --skip-worktree README.md; echo zz > README.md", "grep zz README.md"),
    "detached": (
        f"git switch --detach; {AS_TEST} commit --allow-empty -m Stray; git switch -",
        "git log --all --reflog --format=%s | grep Stray",
    ),
    "stopped rebase": (
        f"{AS_TEST} commit --allow-empty -m Own; echo zz > README.md; "
        f"{AS_TEST} rebase --autostash --exec false HEAD~1; true",
        f"{AS_TEST} rebase --abort; grep zz README.md",
    ),
    "worktree ref": (
        f"git update-ref refs/worktree/kept $({AS_TEST} commit-tree -m Kept HEAD^{{tree}})",
        "git log -1 --format=%s refs/worktree/kept | grep Kept",
    ),
    "nested repository": (
        f"cd src; git init -q .; {AS_TEST} commit --allow-empty -m Inner",
        "git -C src log -1 --format=%s | grep Inner",
    ),
    "uninitialised submodule": ("echo a > module/file.txt", "grep a module/file.txt"),
}


def worktrees(repository):
    return len(git(repository, "worktree", "list").splitlines()) - 1


def test_every_kind_of_work_survives_tidying_and_garbage_collection(app, repository, tmp_path):
    head = commit(repository, {".gitignore": "*.log\n", "src/app.py": ""})
    git(repository, "update-index", "--add", "--cacheinfo", f"160000,{head},module")
    git(repository, "commit", "-m", "Add a submodule")
    script = tmp_path / "job.sh"
    automation = app.add(folders=[repository], steps=[{"run": f"sh {script}"}])
    left = {}
    for kind, (leave, _) in [*LOSSES.items(), *[("", ("true", ""))] * 5]:
        script.write_text(leave)
        left[kind] = app.run(automation)
        assert left[kind]["status"] == "succeeded", left[kind]

    kept = {run["id"]: run["kept_because"] for run in app.post("/tidy")["kept"]}
    git(repository, "reflog", "expire", "--expire=now", "--expire-unreachable=now", "HEAD")
    git(repository, "gc", "--prune=now")

    for kind, (_, check) in LOSSES.items():
        run = left[kind]
        assert Path(run["workspace"]).exists() == bool(kept.get(run["id"])), kind
        assert app.post(f"/runs/{run['id']}/checkout")["workspace"] == run["workspace"]
        assert subprocess.run(check, shell=True, cwd=run["workspace"], env=app.env).returncode == 0, kind
    assert len(kept) <= 3


@pytest.mark.parametrize("count", [12, pytest.param(100, marks=[pytest.mark.slow, pytest.mark.timeout(900)])])
def test_runs_without_changes_leave_at_most_five_worktrees_and_branches(app, repository, count):
    automation = app.add(folders=[repository], steps=[{"run": "mkdir node_modules; touch node_modules/x"}])
    commit(repository, {".gitignore": "node_modules\n"})

    last = [app.run(automation) for _ in range(count)][-1]

    until(lambda: len(list(Path(last["workspace"]).parent.iterdir())) == 5 == worktrees(repository))
    assert len(git(repository, "for-each-ref").splitlines()) == 1 + 5


def test_one_that_the_user_opened_stays_until_it_is_reviewed(app, repository):
    automation = app.add(folders=[repository], steps=[{"run": "touch new.txt"}])
    opened = app.post(f"/runs/{app.run(automation)['id']}/checkout")
    for _ in range(6):
        app.run(automation)
    assert (app.post("/tidy")["worktrees"], Path(opened["workspace"]).exists()) == (6, True)

    app.post(f"/runs/{opened['id']}/apply")

    until(lambda: not Path(opened["workspace"]).exists())
    app.post(f"/runs/{opened['id']}/checkout")
    assert app.post("/tidy")["worktrees"] == 6


def test_a_reply_brings_the_worktree_back_at_the_same_path(app, repository):
    app.script({"write": {"path": "new.txt", "text": "new"}}, {"say": "Outcome: done"})
    run = app.run(app.add(folders=[repository], setup="touch ready"))
    app.post(f"/runs/{run['id']}/discard")
    app.script({"write": {"path": "more.txt", "text": "more"}}, {"say": "Outcome: done"})

    app.post(f"/runs/{run['id']}/reply", {"text": "More."})

    run = app.wait(run)
    assert (run["review"], run["change_size"]["files"]) == ("unreviewed", 2)
    assert app.prompts()[1]["cwd"] == run["workspace"]
    assert Path(run["workspace"], "ready").exists()


def test_unreviewed_changes_hold_back_age_and_a_purge_until_the_user_decides(working_world, repository):
    world = working_world
    job = world.add(folders=[str(repository)], steps=[{"run": "touch new.txt"}])
    first, second = world.run(job), world.run(job)
    world.act(review.apply, second.id)
    Path(second.workspace, "later.txt").write_text("The user's own, after applying.")
    world.act(automations.delete, job, False)
    world.sleep(days=31)

    for run in (first, second):
        world.act(storage.tidy)
        assert len(world.runs(job)) == 2
        with pytest.raises(Conflict, match="not reviewed"):
            world.act(storage.delete_run, run.id, False)
        world.act(review.discard, run.id)
    world.act(storage.tidy)

    assert world.act(cards.cards, True) == []
    assert (worktrees(repository), git(repository, "for-each-ref", "--format=%(refname)")) == (
        0,
        "refs/heads/main",
    )


def test_work_that_apply_left_behind_keeps_the_run_until_it_is_discarded(working_world, repository):
    world, steps = working_world, [{"run": "touch new.txt; git update-ref refs/worktree/aside HEAD"}]
    run = world.run(world.add(folders=[str(repository)], steps=steps))

    world.act(review.apply, run.id)
    assert "refs/worktree/aside" in world.runs(run.automation_id)[0].left_behind[0]

    with pytest.raises(Conflict, match="refs/worktree/aside"):
        world.act(storage.delete_run, run.id, False)
    assert world.act(review.discard, run.id).review == "applied"
    world.act(storage.delete_run, run.id, False)


def test_work_without_a_diff_waits_in_the_inbox_even_when_its_repository_is_gone(working_world, repository):
    world = working_world
    run = world.run(world.add(folders=[str(repository)], steps=[{"run": "git init -q inner"}]))
    world.act(runs.mark_all_read)
    assert [item.id for item in world.act(runs.in_inbox)] == [run.id]
    repository.rename(repository.with_name("moved"))

    assert world.act(review.discard, run.id).review == "discarded"

    with pytest.raises(Conflict, match="is not there"):
        world.act(storage.delete_run, run.id, False)
    world.act(storage.delete_run, run.id, True)
    assert not Path(run.workspace).exists()


def test_a_new_run_does_not_take_a_shared_path_that_is_being_brought_back(
    working_world, repository, monkeypatch
):
    world, bring_back, started = working_world, tidy.bring_back, []
    job = world.add(folders=[str(repository)], reuse_chat=True, steps=[{"run": "mktemp XXXXXX"}])
    first = world.run(job)
    world.act(review.discard, first.id)
    reserve, asked = world.parts.tidier.reserve, asyncio.Event()

    async def racing(checkout):
        started.extend(await runs.start(world.parts, job))
        await asked.wait()
        return await bring_back(checkout)

    monkeypatch.setattr(world.parts.tidier, "reserve", lambda *given: asked.set() or reserve(*given))
    monkeypatch.setattr(tidy, "bring_back", racing)
    world.act(review.check_out, first.id)

    second = world.wait(started[0].id)
    assert (second.status, second.workspace != first.workspace) == ("succeeded", True)
    assert [file.path for file in world.act(review.listed, first.id).files] == [first.summary]
