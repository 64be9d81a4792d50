from datetime import timedelta

import pytest

from whileaway.service import app, automations


def test_thirty_days_of_a_daily_schedule_give_thirty_rows(world):
    world.add("0 9 * * *")
    world.stay_awake(world.work, days=30)
    assert [(run.status, run.catch_up) for run in world.runs()] == [("succeeded", False)] * 30


def test_the_latest_missed_time_runs_and_the_older_ones_are_one_row(world):
    world.add("0 9 * * *")

    world.restart(days=3, hours=2)

    assert world.rows() == [("missed", "06 09:00", 3), ("queued", "07 09:00", 1)]
    assert [run.catch_up for run in world.runs()] == [False, True]


def test_without_catch_up_all_are_that_row(world):
    world.add("* * * * *", catch_up=False)
    world.restart(days=30, seconds=30)
    assert world.rows() == [("missed", "03 08:00", 30 * 1440)]


def test_a_stale_due_time_is_not_caught_up(world):
    stale = world.add("0 9 * * *", catch_up_within="2h")
    fresh = world.add("0 11 * * *", "Later", catch_up_within="2h")
    world.restart(hours=4)
    assert (world.rows(stale), world.rows(fresh)) == (
        [("missed", "04 09:00", 1)],
        [("queued", "04 11:00", 1)],
    )


def test_a_maintenance_wake_does_not_consume_the_due_time(world):
    world.add("0 9 * * *")
    world.sleep(hours=2)
    world.stay_awake(seconds=2)
    world.sleep(hours=1)
    world.stay_awake(seconds=10)
    assert world.rows() == []

    world.stay_awake(seconds=10)

    assert [(run.status, run.catch_up) for run in world.runs()] == [("queued", True)]


def test_a_nap_before_the_due_time_leaves_it_on_time(world):
    world.add("0 9 * * *")
    world.sleep(minutes=59, seconds=55)
    world.stay_awake(seconds=5)
    assert [(run.catch_up, run.created_at) for run in world.runs()] == [(False, world.clock.wall)]


def test_a_due_time_sixty_days_away_starts_once(world):
    world.add(triggers=[{"type": "once", "at": world.clock.wall + timedelta(days=60)}])
    world.stay_awake(world.work, days=90)
    assert world.rows() == [("succeeded", "05 08:00", 1)]


def test_time_spent_paused_is_not_missed(world):
    job = world.add("0 9 * * *")
    world.act(automations.set_enabled, job, False)
    world.restart(days=3)

    resumed = world.act(automations.set_enabled, job, True)

    assert (world.rows(), f"{resumed.next_due_at:%d %H:%M}") == ([], "07 09:00")


def test_a_pause_ends_by_itself_even_while_closed(world):
    job = world.add("0 9 * * *")
    world.act(automations.set_enabled, job, False, world.clock.wall + timedelta(days=2))
    world.restart(days=3, hours=2)
    assert world.rows() == [("missed", "06 09:00", 1), ("queued", "07 09:00", 1)]


def test_time_with_running_off_is_not_missed(world):
    world.add("0 9 * * *")
    world.act(app.change_settings, {"running": False})
    world.stay_awake(days=1)
    world.sleep(days=2)

    world.act(app.change_settings, {"running": True})
    world.stay_awake(hours=2)

    assert world.rows() == [("queued", "07 09:00", 1)]


def test_editing_never_fires_the_past(world):
    job = world.add("0 20 * * *")
    world.stay_awake(hours=4)
    world.edit(job, triggers=[{"type": "cron", "cron": "0 9 * * *"}])
    world.stay_awake(hours=12)
    assert world.rows() == []


def test_a_clock_that_goes_back_repeats_nothing(world):
    world.add("0 * * * *")
    world.stay_awake(world.work, hours=2, minutes=1)
    world.sleep(minutes=-90)
    world.stay_awake(world.work, hours=3)
    assert [due for _, due, _ in world.rows()] == ["04 09:00", "04 10:00", "04 11:00"]


def test_a_clock_that_was_a_year_ahead_does_not_silence_a_year(world):
    world.add("0 9 * * *", catch_up=False)
    world.restart(days=365)
    world.restart(days=-365)
    world.stay_awake(hours=2)
    assert world.rows() == [("missed", "03 09:00", 364), ("queued", "04 09:00", 1)]


@pytest.mark.parametrize("hours", [5, 24 * 365 * 27])
def test_a_clock_that_was_behind_for_a_moment_missed_nothing(world, hours):
    world.add("0 * * * *", catch_up=False)
    world.restart(minutes=150)
    before = world.runs()

    for step in (-hours, hours):
        world.sleep(hours=step)
        world.stay_awake(seconds=30)

    assert world.runs() == before


@pytest.mark.parametrize(("was", "now"), [(0, 60), (60, 0)])
def test_changing_the_delay_neither_repeats_nor_drops_a_due_time(world, was, now):
    job = world.add("0 9 * * *", delay_seconds=was)
    world.stay_awake(world.work, hours=1, seconds=20)
    world.edit(job, delay_seconds=now)
    world.stay_awake(world.work, minutes=5)
    assert world.rows() == [("succeeded", "04 09:00", 1)]


def test_saving_the_same_file_again_does_not_move_the_schedule(world):
    triggers = [{"type": "every", "unit": "weeks", "interval": 2, "times": ["07:00"]}]
    job = world.add()
    due = world.edit(job, triggers=triggers).next_due_at
    world.restart(days=3)
    assert world.edit(job, triggers=triggers).next_due_at == due


@pytest.mark.parametrize("zone", ["Europe/Helsinki", "America/New_York"])
def test_a_change_of_zone_neither_repeats_nor_loses_a_once(world, zone):
    job = world.add()
    world.edit(job, triggers=[{"type": "once", "at": f"2027-01-04T08:{minute}:00"} for minute in (10, 50)])
    world.stay_awake(world.work, minutes=30)
    world.clock.zone_name = zone
    world.restart()
    world.stay_awake(world.work, days=1)
    assert world.rows() == [("succeeded", "04 08:10", 1), ("succeeded", "04 08:50", 1)]


def test_a_time_of_day_that_moving_east_jumps_over_runs_at_the_jump(world):
    world.add("0 9 * * *")
    world.clock.zone_name = "Europe/Helsinki"
    world.restart()
    assert [(run.status, run.catch_up) for run in world.runs()] == [("queued", True)]


def test_a_schedule_follows_the_computers_zone_unless_it_is_pinned(world):
    follows = world.add("0 9 * * *")
    pinned = world.add(name="Pinned", triggers=[{"type": "cron", "cron": "0 9 * * *", "timezone": "UTC"}])

    world.clock.zone_name = "America/New_York"
    world.stay_awake(seconds=30)
    world.stay_awake(hours=12)

    assert (world.rows(follows), world.rows(pinned)) == (
        [("queued", "04 14:00", 1)],
        [("queued", "04 09:00", 1)],
    )


def test_false_misses_that_folded_into_a_true_row_silence_nothing(world):
    world.add("0 9 * * *", catch_up=False)
    for step in ({"hours": 2}, {"days": 365}, {"days": -365}):
        world.restart(**step)
    world.stay_awake(world.work, days=2)
    assert world.rows()[1:] == [("succeeded", "05 09:00", 1), ("succeeded", "06 09:00", 1)]


def test_a_row_from_a_false_future_never_stops_the_scheduler(world):
    job = world.add("0 9 * * *", catch_up=False)
    world.restart(hours=20)
    world.restart(hours=-20)
    world.edit(job, delay_seconds=30)
    world.stay_awake(hours=2)
    assert world.rows()[-1] == ("queued", "04 09:00", 1)


def test_a_schedule_made_while_the_clock_was_fast_loses_nothing(world):
    world.sleep(hours=2)
    world.add("0 9 * * *")
    world.sleep(hours=-2)
    world.restart(minutes=90)
    assert world.rows() == [("queued", "04 09:00", 1)]
