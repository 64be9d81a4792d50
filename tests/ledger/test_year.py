"""A year of sleeps, restarts, clock steps, edits and pauses, against a plain list of what was due."""

import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.support.world import World
from whileaway.ledger import history
from whileaway.service import app, automations

# Local hours, and days of the week, that no clock change in these zones touches.
SCHEDULES = {"0 9 * * *": ([9], range(7)), "0 6,18 * * 1-5": ([6, 18], range(5)), "0 12 * * 0": ([12], [6])}


def due_between(cron, zone, start, end):
    hours, weekdays = SCHEDULES[cron]
    days = [start.date() + timedelta(days=offset) for offset in range(-1, (end - start).days + 3)]
    walls = [
        datetime(day.year, day.month, day.day, hour)
        for day in days
        if day.weekday() in weekdays
        for hour in hours
    ]
    times = (wall.replace(tzinfo=ZoneInfo(zone)).astimezone(UTC) for wall in walls)
    return {time for time in times if start < time <= end}


@pytest.mark.parametrize("zone", ["Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "Asia/Kolkata"])
def test_each_due_time_of_a_year_is_accounted_for_exactly_once(tmp_path, zone):
    rng = random.Random(zone)
    world = World(tmp_path, "2027-01-01T00:00:00Z", zone)
    cron, enabled, running = "0 9 * * *", True, True
    job = world.add(cron, catch_up=rng.random() < 0.75, overlap=rng.choice(["skip", "queue"]))
    due, happened = set(), Counter()

    def work_or_dawdle():
        world.claim()
        for run in world.transact(history.live):
            if run.status == "running" and rng.random() < 0.7:
                world.settle(run.id)

    while world.clock.wall.year == 2027:
        before = world.clock.wall
        event = rng.choices(
            ["awake", "sleep", "restart", "back", "blip", "edit", "pause", "running"],
            [8, 5, 3, 2, 1, 1, 1, 1],
        )[0]
        happened[event] += 1
        if event == "awake":
            world.stay_awake(work_or_dawdle, minutes=rng.randrange(3000))
        elif event == "sleep":
            world.sleep(minutes=rng.randrange(5000))
        elif event == "restart":
            world.restart(minutes=rng.randrange(5000))
        elif event == "back":
            world.stay_awake(work_or_dawdle, minutes=rng.randrange(200, 900))
        if enabled and running:
            due |= due_between(cron, zone, before, world.clock.wall)
        if event == "back":
            world.sleep(minutes=-rng.randrange(170))
        elif event == "blip":  # a wrong clock that is soon put right
            world.do(world.parts.scheduler.tick(force_catch_up=True))
            hours = rng.choice([5, 24, 24 * 3000])
            world.sleep(hours=-hours)
            world.sleep(hours=hours)
        elif event == "edit":
            cron = rng.choice(list(SCHEDULES))
            world.edit(job, triggers=[{"type": "cron", "cron": cron}])
        elif event == "pause":
            enabled = rng.random() < 0.7
            world.act(automations.set_enabled, job, enabled)
        elif event == "running":
            running = rng.random() < 0.7
            world.act(app.change_settings, {"running": running})
    world.do(world.parts.scheduler.tick(force_catch_up=True))
    runs = world.runs()
    world.close()

    covered = Counter(time for run in runs for time in due if run.first_due_at <= time <= run.due_at)
    assert covered == Counter(due)
    assert sum(run.count for run in runs) == len(due) > 100
    assert min(happened.values()) > 5
    assert {"succeeded", "missed"} <= {run.reason or run.status for run in runs}
