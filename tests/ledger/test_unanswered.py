from whileaway.ledger import requests
from whileaway.model.runs import Approval
from whileaway.model.transcript import Request
from whileaway.service import automations, runs
from whileaway.service import requests as answers

REQUEST = Request(id="1", title="Deploy", kind="execute", command="make deploy", grant="make deploy")


def wait(world):
    (run_id,) = world.claim()
    world.transact(requests.wait, run_id, REQUEST, world.clock.wall)
    return run_id


def test_a_waiting_run_is_an_overlap_for_fifteen_minutes_and_then_gives_way(world):
    job = world.add("*/10 * * * *")
    world.stay_awake(minutes=10)
    run_id = wait(world)

    world.stay_awake(minutes=20)

    assert world.rows() == [
        ("unanswered", "04 08:10", 1),
        ("overlap", "04 08:20", 1),
        ("queued", "04 08:30", 1),
    ]
    assert world.act(answers.approve, run_id, Approval(always=True)).ungranted == []
    assert world.act(automations.look_up, job, False).grants == ["make deploy"]


def test_a_one_off_run_stays_answerable_for_a_week(world):
    world.act(runs.start, world.add())
    wait(world)
    for days, status in ((6.9, "needs_input"), (0.2, "failed")):
        world.restart(days=days)
        world.do(world.parts.retention.sweep())
        assert [run.status for run in world.act(runs.in_inbox)] == [status]


def test_a_waiting_run_gives_up_its_place(world):
    (world.home / "config.toml").write_text("max_running = 1")
    for name in ("First", "Second"):
        world.act(runs.start, world.add(name=name))
    first = wait(world)
    (second,) = world.claim()

    world.act(answers.approve, first, Approval())

    assert world.claim() == []
    world.settle(second)
    assert world.claim() == [first]


def test_a_due_time_that_is_queued_behind_a_waiting_run_gets_its_turn(world):
    world.act(runs.start, world.add("5 8 * * *", overlap="queue"))
    wait(world)
    world.stay_awake(minutes=14)
    assert world.claim() == []

    world.stay_awake(minutes=1)

    assert (len(world.claim()), world.runs()[0].reason) == (1, "unanswered")
