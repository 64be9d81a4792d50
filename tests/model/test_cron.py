import csv
import random
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from whileaway.model.definition import Timing
from whileaway.model.errors import Invalid
from whileaway.model.schedule import due_between, next_cron_times
from whileaway.model.triggers import Cron

CASES = list(csv.DictReader(Path(__file__).with_name("cron.tsv").read_text().splitlines(), delimiter="\t"))
NOW = datetime(2027, 1, 1, tzinfo=UTC)
MINUTE = timedelta(minutes=1)
CLOCK_CHANGES = [
    ("UTC", "2027-02-27"),
    ("Europe/Berlin", "2027-03-27"),
    ("Europe/Berlin", "2027-10-30"),
    ("America/New_York", "2027-03-13"),
    ("America/New_York", "2027-11-06"),
    ("America/Santiago", "2027-04-03"),
    ("America/Santiago", "2027-09-04"),
    ("America/Havana", "2027-11-06"),
    ("America/Nuuk", "2027-03-27"),
    ("Australia/Lord_Howe", "2027-04-02"),
    ("Australia/Lord_Howe", "2027-10-01"),
    ("Antarctica/Troll", "2027-10-30"),
]
RANGES = [(0, 59), (0, 23), (1, 31), (1, 12), (0, 7)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['cron']} {case['timezone']}")
def test_hard_cases_have_the_right_times(case):
    times = next_cron_times(case["cron"], case["timezone"], datetime.fromisoformat(case["after"]), 3)
    assert [time.isoformat() for time in times] == [case["first"], case["second"], case["third"]]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("@daily", "0 0 * * *"),
        (" @Weekly ", "0 0 * * 0"),
        ("00  09\t* * MON-fri\n", "0 9 * * 1-5"),
        ("0 9 * * sat-sun", "0 9 * * 0,6"),
        ("0 9 * * sun-sun", "0 9 * * 0"),
        ("0 22-1 * jan,Jul *", "0 0,1,22,23 * 1,7 *"),
    ],
)
def test_other_spellings_mean_the_same(typed, meant):
    assert next_cron_times(typed, "UTC", NOW, 20) == next_cron_times(meant, "UTC", NOW, 20)


@pytest.mark.parametrize(
    ("cron", "cause"),
    [
        ("0 0 9 * * *", "has 6 fields"),
        ("", "has 0 fields"),
        ("0 9 30 2 *", "never comes due"),
        ("60 * * * *", "not a valid minute"),
        ("0 24 * * *", "not a valid hour"),
        ("0 0 0 * *", "not a valid day of the month"),
        ("0 0 * * 8", "not a valid day of the week"),
        ("0 0 * mon *", "not a valid month"),
        ("R * * * *", "not a valid minute"),
        ("0 0 L * ?", "not a valid day of the month"),
        ("*/0 * * * *", "step of zero"),
        ("@reboot", "short forms"),
    ],
)
def test_bad_cron_is_refused_with_the_cause(cron, cause):
    with pytest.raises(Invalid, match=cause):
        next_cron_times(cron, "UTC", NOW, 1)


def test_an_unknown_zone_gets_a_suggestion():
    with pytest.raises(Invalid, match="Did you mean Europe/Berlin"):
        next_cron_times("@daily", "Europe/Berln", NOW, 1)


def random_field(rng, low, high, wildcards):
    """The text of a field, and the values that it stands for."""
    if rng.random() < wildcards:
        step = rng.choice([1, 1, 1, 2, 3, 7, 45])
        return "*" if step == 1 else f"*/{step}", set(range(low, high + 1, step))
    items = []
    for _ in range(rng.randint(1, 3)):
        first = rng.randint(low, rng.choice([low + 3, high]))
        items.append((first, rng.choice([first, high, rng.randint(first, high)]), rng.choice([1, 1, 2, 5])))
    text = ",".join(f"{first}-{last}" + (f"/{step}" if step > 1 else "") for first, last, step in items)
    return text, {value for first, last, step in items for value in range(first, last + 1, step)}


def daemon(texts, values, zone, start, end):
    """Debian's loop: wake each minute, and make up for a clock that has jumped."""
    minutes, hours, days, months, weekdays = values
    wildcard = "*" in (texts[0][0], texts[1][0])

    def matches(wall):
        on_day, on_weekday = wall.day in days, bool({wall.isoweekday(), wall.isoweekday() % 7} & weekdays)
        today = (on_day and on_weekday) if "*" in (texts[2][0], texts[4][0]) else (on_day or on_weekday)
        return today and wall.minute in minutes and wall.hour in hours and wall.month in months

    now = start - timedelta(hours=3)
    reached = now.astimezone(zone).replace(tzinfo=None)
    while (now := now + MINUTE) <= end:
        wall = now.astimezone(zone).replace(tzinfo=None)
        unseen = [reached + MINUTE * count for count in range(1, (wall - reached) // MINUTE + 1)]
        reached = max(reached, wall)
        if now > start and any(map(matches, [wall] if wildcard else unseen)):
            yield now.timestamp()


@pytest.mark.parametrize(("zone", "day"), CLOCK_CHANGES)
def test_due_times_agree_with_a_model_of_the_daemon(zone, day):
    rng, compared = random.Random(f"{zone} {day}"), 0
    for _ in range(30):
        odds = [0.3, 0.3, 0.7, 0.9, 0.7]
        texts, values = zip(
            *(random_field(rng, *ends, odds[i]) for i, ends in enumerate(RANGES)), strict=True
        )
        start = datetime.fromisoformat(f"{day}T12:00Z") + timedelta(minutes=rng.randrange(30 * 60))
        end = start + timedelta(days=2)
        expected = list(daemon(texts, values, ZoneInfo(zone), start, end))
        timing = Timing(triggers=[Cron(cron=" ".join(texts), timezone=zone)])
        assert due_between(timing, "UTC", start, end) == expected, (texts, start)
        compared += len(expected)
    assert compared > 100
