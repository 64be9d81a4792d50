from datetime import timedelta

from whileaway.service import automations, upcoming


def test_the_next_day_holds_what_will_really_come_due(world):
    world.add("* * * * *", "Often")
    world.add("0 9 * * 0", "Sunday")
    world.add("0 12 * * *", "Paused", enabled=False)
    resting = world.add("0 9,18 * * *", "Resting")
    world.act(automations.set_enabled, resting, False, world.clock.wall + timedelta(hours=5))

    day = world.act(upcoming.next_day)

    assert [(item.name, item.count, len(item.times)) for item in day] == [
        ("Often", 1440, 96),
        ("Resting", 1, 1),
    ]
