"""A schedule as a sentence."""

from collections.abc import Sequence
from datetime import date, datetime
from functools import lru_cache

from cron_descriptor import ExpressionDescriptor, Options

from whileaway.model.cron import parse_cron
from whileaway.model.definition import Timing
from whileaway.model.due_times import WEEK, minute_of_day
from whileaway.model.triggers import Cron, Every, Once, Trigger
from whileaway.model.zones import instant, zone_named

DAY_NAMES = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]


def in_words(timing: Timing, local_zone: str) -> str:
    if not timing.triggers:
        return "Manual"
    first, *others = (_trigger(trigger, local_zone) for trigger in timing.triggers)
    words = "; ".join([first, *(other[0].lower() + other[1:] for other in others)])
    if timing.delay_seconds:
        words += f", {timing.delay_seconds} s later"
    return f"{words}, until {_date(timing.ends_on)}" if timing.ends_on else words


@lru_cache(maxsize=4096)
def _trigger(trigger: Trigger, local_zone: str) -> str:
    match trigger:
        case Once():
            zone = zone_named(trigger.timezone or local_zone)
            at = datetime.fromtimestamp(instant(trigger.at, zone), zone)
            words = f"Once on {_date(at)} at {at:%H:%M:%S}".removesuffix(":00")
        case Cron():
            words = _cron(trigger.cron)
        case Every():
            words = _every(trigger)
    return words if trigger.timezone in ("", local_zone) else f"{words} ({trigger.timezone})"


def _cron(text: str) -> str:
    rule = parse_cron(text)
    fields = list(rule.fields)
    # "Every 45 minutes" would mislead: a step that does not divide its range starts over with it.
    if fields[0].startswith("*/") and "," not in fields[0] and 60 % int(fields[0][2:]):
        fields[0] = ",".join(map(str, sorted({minute % 60 for minute in rule.minutes_of_day})))
    if fields[1].startswith("*/") and "," not in fields[1] and 24 % int(fields[1][2:]):
        fields[1] = ",".join(map(str, sorted({minute // 60 for minute in rule.minutes_of_day})))
    if fields[2].startswith("*/") and "," not in fields[2]:
        fields[2] = ",".join(map(str, range(1, 32, int(fields[2][2:]))))
    options = Options(use_24hour_time_format=True, locale_code="en_US")
    words = ExpressionDescriptor(" ".join(fields), options).get_description()
    if rule.fields[2].startswith("*") or rule.fields[4].startswith("*"):
        words = words.replace(", or on ", ", only on ")
    every_day = fields[2:] == ["*", "*", "*"] and all(
        field.replace(",", "").isdigit() for field in fields[:2]
    )
    return f"Every day a{words[1:]}" if every_day and words.startswith("At ") else words


def _every(trigger: Every) -> str:
    unit, interval = trigger.unit, trigger.interval
    every = f"Every {unit.removesuffix('s')}" if interval == 1 else f"Every {interval} {unit}"
    if unit == "minutes":
        return every
    if unit == "hours":
        return f"{every} at :{trigger.minute:02}" if trigger.minute else every
    minutes = sorted({minute_of_day(text) for text in trigger.times})
    at = "at " + _listed([f"{minute // 60:02}:{minute % 60:02}" for minute in minutes])
    if unit == "weekdays":
        return f"Weekdays {at}"
    if unit == "months":
        day = "the last day" if trigger.day == "last" else f"day {trigger.day}"
        gaps = ", in months that have one" if trigger.day in (29, 30, 31) else ""
        return f"{every} on {day} {at}{gaps}"
    names = [name for name, day in zip(DAY_NAMES, WEEK, strict=True) if day in trigger.weekdays]
    if not names or (len(names) == len(WEEK) and unit == "days"):
        return f"{every} {at}"
    if interval == 1:
        return f"{_listed([f'{name}s' for name in names])} {at}"
    return f"{every} on {_listed(names)} {at}"


def _date(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
