from whileaway.model.outcome import failure
from whileaway.service import app, automations, runs


def test_due_times_that_meet_a_run_at_work_fold_into_one_row(world):
    world.add("0 * * * *")
    world.stay_awake(world.claim, hours=4)
    assert world.rows() == [("running", "04 09:00", 1), ("overlap", "04 12:00", 3)]


def test_with_queue_one_of_them_runs_afterwards(world):
    world.add("0 * * * *", overlap="queue")
    world.stay_awake(world.claim, hours=4)
    assert world.rows() == [("running", "04 09:00", 1), ("queued", "04 10:00", 1), ("overlap", "04 12:00", 2)]

    world.settle(world.runs()[0].id)

    assert world.claim() == [world.runs()[1].id]


def test_overlap_is_per_folder(world):
    world.add("0 * * * *", folders=["/one", "/two"])
    world.stay_awake(hours=1)
    world.settle(world.claim()[0])
    world.stay_awake(hours=1)
    assert [(run.folder, run.status) for run in world.runs()[2:]] == [("/one", "queued"), ("/two", "skipped")]


def test_four_runs_work_at_once_unless_set_otherwise(world):
    for number in range(12):
        world.add("0 9 * * *", f"Job {number}")
    world.stay_awake(hours=1)
    assert len(world.claim()) == 4

    world.act(app.change_settings, {"max_running": 10})

    assert len(world.claim()) == 6


def test_runs_directly_in_one_folder_take_turns(world):
    for name, worktree in (("First", False), ("Second", False), ("Apart", True)):
        world.act(runs.start, world.add(name=name, folders=["/shop"], worktree=worktree))
    first, second, apart = (run.id for run in world.runs())
    assert world.claim() == [first, apart]

    world.settle(first)

    assert world.claim() == [second]


def test_with_running_off_only_the_user_starts_runs(world):
    world.add("0 9 * * *")
    world.stay_awake(hours=1)
    world.act(app.change_settings, {"running": False})

    (manual,) = world.act(runs.start, world.add(name="By hand"))

    assert world.claim() == [manual.id]


def test_pausing_drops_a_run_that_had_not_begun(world):
    job = world.add("0 9 * * *")
    world.stay_awake(hours=1)
    world.act(automations.set_enabled, job, False)
    assert world.rows() == [("paused", "04 09:00", 1)]


def test_only_results_use_up_the_number_of_runs(world):
    job = world.add("0 * * * *", max_runs=2, catch_up=False)
    world.restart(minutes=90)
    world.stay_awake(lambda: world.work(failure("command", "No.")), hours=1)
    world.stay_awake(world.work, hours=9)
    assert [what for what, _, _ in world.rows()] == ["missed", "command", "succeeded", "succeeded"]

    assert f"{world.edit(job, max_runs=3).next_due_at:%H:%M}" == "20:00"


def test_a_folder_under_another_name_is_the_same_folder(world, tmp_path):
    (tmp_path / "link").symlink_to(tmp_path)
    for folder in (tmp_path, tmp_path / "link"):
        world.act(runs.start, world.add(name=folder.name, folders=[str(folder)], worktree=False))
    assert len(world.claim()) == 1
