from datetime import timedelta

from msgspec.structs import replace

from whileaway.ledger import progress
from whileaway.model.outcome import failure
from whileaway.service import agents, app, runs

LIMIT = failure("usage_limit", "Claude Code has reached a usage limit.")
LOGIN = failure("login", "Claude Code is not signed in.")


def add(world, cron, name="Job", agent="claude"):
    return world.add(cron, name, steps=[{"prompt": "Go."}], agent=agent)


def test_a_limit_holds_the_agents_runs_until_its_reset_with_one_notice(world):
    first, second = add(world, "*/10 * * * *"), add(world, "*/10 * * * *", "Second")
    add(world, "5 9 * * *", "Elsewhere", agent="codex")
    world.stay_awake(minutes=10)
    world.work(replace(LIMIT, resets_at=world.clock.wall + timedelta(hours=2)))
    assert len(world.act(runs.take_notices)) == 1

    world.stay_awake(world.work, hours=1)
    world.restart(seconds=1)
    world.stay_awake(world.work, minutes=59)

    held = [("usage_limit", "04 08:10", 1), ("queued", "04 08:20", 1), ("usage_limit", "04 10:00", 10)]
    assert world.rows(first) == world.rows(second) == held
    assert [run.automation_name for run in world.runs() if run.status == "succeeded"] == ["Elsewhere"]
    assert [hold.agent for hold in world.act(app.status).holds] == ["claude"]

    world.stay_awake(minutes=2)

    for _ in (first, second):
        (only,) = world.claim()
        world.settle(only)
    assert (world.claim(), world.act(app.status).holds) == ([], [])
    world.stay_awake(minutes=10)
    assert len(world.claim()) == 2


def test_with_no_stated_reset_the_tries_grow_further_apart(world):
    add(world, "0 9 * * *")
    tries, notices = [], []

    def fail():
        for run_id in world.claim():
            tries.append(f"{world.clock.wall:%H:%M}")
            world.settle(run_id, LOGIN)
            notices.extend(world.act(runs.take_notices))

    world.stay_awake(fail, hours=9)

    assert tries == ["09:00", "09:15", "09:45", "10:45", "12:45", "16:45"]
    assert (len(notices), len(world.runs())) == (1, 1)


def test_run_now_overrides_and_its_success_ends_the_hold(world):
    job = add(world, "0 * * * *")
    world.stay_awake(hours=1)
    world.work(replace(LIMIT, resets_at=world.clock.wall + timedelta(days=3)))
    world.stay_awake(hours=1)

    world.act(runs.start, job)
    world.work()

    assert [run.status for run in world.runs()] == ["failed", "succeeded", "succeeded"]


def test_work_that_a_limit_cut_off_goes_on_by_itself_once(world):
    world.act(runs.start, add(world, None))
    (run_id,) = world.claim()
    world.transact(progress.spent, run_id, None, None, 0, True)
    world.settle(run_id, LIMIT)
    assert world.runs()[0].continues_itself

    world.act(agents.release, "claude")
    assert world.claim() == [run_id]
    world.settle(run_id, LIMIT)
    world.stay_awake(days=1)

    assert (world.claim(), world.runs()[0].reason) == ([], "usage_limit")


def test_a_short_reset_that_keeps_proving_wrong_gives_way_to_the_back_off(world):
    add(world, "0 9 * * *")
    tries = []

    def fail():
        for run_id in world.claim():
            tries.append(f"{world.clock.wall:%H:%M}")
            world.settle(run_id, replace(LIMIT, resets_at=world.clock.wall + timedelta(seconds=30)))

    world.stay_awake(fail, hours=3)

    assert tries == ["09:00", "09:01", "09:31", "10:31"]


def test_a_hold_is_told_even_if_a_silent_automation_meets_it_first(world):
    world.add("0 9 * * *", "Silent", steps=[{"prompt": "Go."}], agent="claude", notify="off")
    add(world, "0 10 * * *")
    world.stay_awake(hours=1)
    world.work(LOGIN)
    assert len(world.act(runs.take_notices)) == 1


def test_cancel_keeps_a_run_from_going_on_by_itself(world):
    add(world, "0 9 * * *")
    world.stay_awake(hours=1)
    world.work(LIMIT)
    world.act(runs.cancel, world.runs()[0].id)
    world.stay_awake(hours=1)
    assert world.claim() == []
