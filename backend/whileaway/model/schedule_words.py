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
    if timing.delay_seconds and not all(isinstance(trigger, Once) for trigger in timing.triggers):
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
    fields = list(map(_plain_field, rule.fields, rule.values, (60, 24, 1, 12, 1)))
    options = Options(use_24hour_time_format=True, locale_code="en_US")
    words = ExpressionDescriptor(" ".join(fields), options).get_description()
    if rule.fields[2].startswith("*") or rule.fields[4].startswith("*"):
        words = words.replace(", or on ", ", only on ")
    every_day = fields[2:] == ["*", "*", "*"] and all(
        field.replace(",", "").isdigit() for field in fields[:2]
    )
    return f"Every day a{words[1:]}" if every_day and words.startswith("At ") else words


def _plain_field(field: str, values: Sequence[int], period: int) -> str:
    """A step starts over with its range, so "every 45 minutes" would mislead. Such values are listed."""
    if "*" in field.split(","):
        return "*"
    is_even = field.startswith("*/") and field[2:].isdigit() and period % int(field[2:]) == 0
    return field if "/" not in field or is_even else ",".join(map(str, values))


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
