import random
from datetime import date, datetime, timedelta

import msgspec
import pytest
from dateutil import rrule

from whileaway.model.definition import Timing
from whileaway.model.due_times import WEEK
from whileaway.model.errors import Invalid
from whileaway.model.schedule import next_times
from whileaway.model.schedule_checks import checked_triggers
from whileaway.model.schedule_words import in_words

ZONE = "Europe/Berlin"
NOW = datetime.fromisoformat("2027-03-26T10:07:00+01:00")  # a Friday; the clocks go forward on Sunday


def saved(*triggers, **others):
    timing = msgspec.convert({"triggers": list(triggers), **others}, Timing)
    timing.triggers = checked_triggers(timing, ZONE, NOW)
    return timing


def every(unit, **others):
    return {"type": "every", "unit": unit, **others}


def cron(text, **others):
    return {"type": "cron", "cron": text, **others}


def upcoming(timing, count=3):
    return [f"{time:%m-%d %H:%M}" for time in next_times(timing, ZONE, NOW, count)]


@pytest.mark.parametrize(
    ("trigger", "words", "times"),
    [
        (every("minutes", interval=15), "Every 15 minutes", "03-26 10:15, 03-26 10:30, 03-26 10:45"),
        (every("minutes", interval=45), "Every 45 minutes", "03-26 10:30, 03-26 11:15, 03-26 12:00"),
        (every("hours"), "Every hour", "03-26 11:00, 03-26 12:00, 03-26 13:00"),
        (
            every("hours", interval=5, minute=20),
            "Every 5 hours at :20",
            "03-26 10:20, 03-26 15:20, 03-26 20:20",
        ),
        (every("days", times=["9:00"]), "Every day at 09:00", "03-27 09:00, 03-28 09:00, 03-29 09:00"),
        (every("days", times=["2:30"]), "Every day at 02:30", "03-27 02:30, 03-28 03:00, 03-29 02:30"),
        (
            every("days", interval=2, times=["5:30 pm", "9"]),
            "Every 2 days at 09:00 and 17:30",
            "03-26 17:30, 03-28 09:00, 03-28 17:30",
        ),
        (every("weekdays", times=["09:00"]), "Weekdays at 09:00", "03-29 09:00, 03-30 09:00, 03-31 09:00"),
        (
            every("weeks", weekdays=["thu", "mon"], times=["09:00"]),
            "Mondays and Thursdays at 09:00",
            "03-29 09:00, 04-01 09:00, 04-05 09:00",
        ),
        (
            every("weeks", interval=2, times=["09:00"], start="2027-04-06T00:00:00"),
            "Every 2 weeks on Tuesday at 09:00",
            "04-06 09:00, 04-20 09:00, 05-04 09:00",
        ),
        (
            every("months", day="last", times=["18:00"]),
            "Every month on the last day at 18:00",
            "03-31 18:00, 04-30 18:00, 05-31 18:00",
        ),
        (
            every("months", day=31, times=["18:00"]),
            "Every month on day 31 at 18:00, in months that have one",
            "03-31 18:00, 05-31 18:00, 07-31 18:00",
        ),
        ({"type": "once", "at": "2027-04-01T08:00:30"}, "Once on 1 Apr 2027 at 08:00:30", "04-01 08:00"),
        ({"type": "once", "at": "2027-04-01T08:00:00Z"}, "Once on 1 Apr 2027 at 10:00", "04-01 10:00"),
        (
            cron("0 0 1/10 * *"),
            "At 00:00, on day 1, 11, 21, and 31 of the month",
            "03-31 00:00, 04-01 00:00, 04-11 00:00",
        ),
        (cron("0,* * * * *"), "Every minute", "03-26 10:08, 03-26 10:09, 03-26 10:10"),
        (cron("@daily"), "Every day at 00:00", "03-27 00:00, 03-28 00:00, 03-29 00:00"),
        (cron("*/45 * * * *"), "At 0 and 45 minutes past the hour", "03-26 10:45, 03-26 11:00, 03-26 11:45"),
        (
            cron("0 9 * * 1-5", timezone="asia/tokyo"),
            "At 09:00, Monday through Friday (Asia/Tokyo)",
            "03-29 09:00, 03-30 09:00, 03-31 09:00",
        ),
    ],
)
def test_words_and_times_agree(trigger, words, times):
    timing = saved(trigger)
    assert (in_words(timing, ZONE), ", ".join(upcoming(timing))) == (words, times)


def test_triggers_that_coincide_give_one_due_time():
    timing = saved(cron("0 9 * * *"), every("days", times=["09:00", "12:00"]))
    assert upcoming(timing) == ["03-26 12:00", "03-27 09:00", "03-27 12:00"]


def test_a_schedule_ends_after_its_last_day():
    assert upcoming(saved(cron("59 23 * * *"), ends_on=date(2027, 3, 27))) == ["03-26 23:59", "03-27 23:59"]


def test_the_time_shown_includes_the_delay():
    assert upcoming(saved(cron("6 * * * *"), delay_seconds=90), 2) == ["03-26 10:07", "03-26 11:07"]


@pytest.mark.parametrize(
    ("trigger", "field", "cause"),
    [
        ({"type": "once", "at": "2027-03-26T10:00:00"}, "at", "in the past"),
        ({"type": "once", "at": "9999-12-31T23:59:59"}, "at", "between the years"),
        (cron("0 9 * * *", timezone="Mars/Base"), "timezone", "not a known time zone"),
        (every("days"), "times", "at least one time"),
        (every("days", times=["25:00"]), "times", "not a time of day"),
        (every("minutes", times=["09:00"]), "times", "does not apply"),
        (every("days", interval=7, weekdays=["mon"], times=["09:00"]), "interval", "never comes due"),
    ],
)
def test_a_schedule_that_cannot_work_is_refused_at_its_field(trigger, field, cause):
    with pytest.raises(Invalid, match=cause) as refused:
        saved(cron("@daily"), trigger)
    assert refused.value.problem.field == f"triggers[1].{field}"


def test_day_and_week_intervals_agree_with_dateutil():
    rng = random.Random(7)
    for _ in range(100):
        unit, frequency = rng.choice([("days", rrule.DAILY), ("weeks", rrule.WEEKLY)])
        interval, weekdays = rng.randint(1, 6), rng.sample(range(7), rng.randint(1, 7))
        start = datetime(2027, 1, 1) + timedelta(days=rng.randrange(200))
        names = [WEEK[day] for day in weekdays]
        timing = saved(every(unit, interval=interval, weekdays=names, times=["09:00"], start=start))
        rule = rrule.rrule(frequency, start, interval, wkst=rrule.MO, byweekday=weekdays, byhour=9)
        times = [time.replace(tzinfo=None) for time in next_times(timing, ZONE, NOW, 20)]
        assert times == list(rule.xafter(NOW.replace(tzinfo=None), 20))
