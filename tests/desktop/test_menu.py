from whileaway.model.outcome import Outcome
from whileaway.service import app, automations, runs
from whileaway_shell.desktop.menu import look_of


def look(world):
    return look_of(world.do(app.status(world.parts)), world.parts.settings.current())


def item(world, key):
    return next(item for item in look(world).items if item.key == key)


def test_the_next_run_is_the_soonest_by_the_computers_clock(world):
    assert item(world, "next").label == "Nothing is scheduled"
    world.clock.zone_name = "Asia/Tokyo"
    world.restart()
    world.add("0 9 * * *", name="Later")
    soon = world.add("30 18 * * *", name="Soon")
    assert item(world, "next").label == "Next: Soon, Mon 4 Jan 18:30"
    world.act(automations.delete, soon, False)
    assert item(world, "next").label == "Next: Later, Tue 5 Jan 09:00"
    world.act(app.change_settings, item(world, "running").call.body)
    assert (item(world, "next").label, item(world, "running").checked) == ("Schedules are off", False)


def test_the_icon_follows_work_and_a_failure_until_it_is_read(world):
    world.add("0 9 * * *")
    assert (look(world).icon, bool(item(world, "quit").call)) == ("idle", True)
    world.stay_awake(hours=1, minutes=5)
    [run_id] = world.claim()
    asking = look(world).items[-1]
    assert (look(world).icon, asking.call) == ("working", None)
    assert [each.label for each in asking.children] == ["Stop 1 run and quit"]
    world.settle(run_id, Outcome("failed", "timeout", "It took too long."))
    assert (look(world).icon, look(world).summary) == ("needs-you", "1 unread failure")
    assert item(world, "state").call.body.route == f"/runs/{run_id}"
    world.act(runs.mark_read, run_id)
    assert look(world).icon == "idle"
