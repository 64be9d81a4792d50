"""Five-field cron as Debian reads it. croniter matches the calendar only: its zone handling is wrong."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from croniter import CroniterBadDateError, CroniterError, croniter

from whileaway.model.errors import Invalid

MACROS = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}
MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
WEEKDAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"]
FIELDS: list[tuple[str, range, list[str]]] = [
    ("minute", range(60), []),
    ("hour", range(24), []),
    ("day of the month", range(1, 32), []),
    ("month", range(1, 13), MONTHS),
    ("day of the week", range(8), WEEKDAYS),
]
ITEM = re.compile(r"(?:\*|(?P<first>\d{1,9})(?:-(?P<last>\d{1,9}))?)(?:/(?P<step>\d{1,9}))?", re.ASCII)


@dataclass(frozen=True)
class CronRule:
    fields: tuple[str, ...]  # with numbers for names
    values: tuple[tuple[int, ...], ...]  # what each field stands for
    minutes_of_day: tuple[int, ...]

    @property
    def follows_clock(self) -> bool:
        """A wildcard job runs in both passes of a repeated hour, and not at all in a skipped one."""
        return any(field.startswith("*") for field in self.fields[:2])

    def days(self, first: date) -> Iterator[date]:
        while day := _first_day(self.fields[2:], first):
            yield day
            first = day + timedelta(days=1)


@lru_cache(maxsize=2048)  # many automations share their day fields
def _first_day(day_fields: tuple[str, ...], earliest: date) -> date | None:
    before = datetime.combine(earliest, time()) - timedelta(minutes=1)
    calendar = croniter(" ".join(("0", "0", *day_fields)), before, implement_cron_bug=True)
    try:
        return calendar.get_next(datetime).date()
    except CroniterBadDateError:
        return None


@lru_cache(maxsize=2048)
def parse_cron(text: str) -> CronRule:
    fields = MACROS.get(text.strip().lower(), text).lower().split()
    if len(fields) == 1 and fields[0].startswith("@"):
        raise Invalid(f"`{text}` is not a schedule. The short forms are {', '.join(MACROS)}.", "cron")
    if len(fields) != len(FIELDS):
        raise Invalid(
            f"`{text}` has {len(fields)} fields, but cron takes five: minute, hour, day of the month, month "
            "and day of the week, with no seconds or year.",
            "cron",
        )
    numeric = tuple(
        ",".join(_numeric_item(item, *kind) for item in field.split(","))
        for field, kind in zip(fields, FIELDS, strict=True)
    )
    try:
        expanded, _ = croniter.expand(" ".join(numeric))
    except CroniterError as error:
        raise Invalid(f"`{text}` is not valid cron: {error}", "cron") from None
    values = tuple(
        tuple(allowed if "*" in found else sorted(map(int, found)))
        for found, (_, allowed, _) in zip(expanded, FIELDS, strict=True)
    )
    rule = CronRule(numeric, values, tuple(hour * 60 + minute for hour in values[1] for minute in values[0]))
    if next(rule.days(date(2000, 1, 1)), None) is None:
        raise Invalid(f"`{text}` never comes due: that month has no such day.", "cron")
    return rule


def _numeric_item(item: str, field: str, allowed: range, names: list[str]) -> str:
    numbers = {name: str(number) for number, name in enumerate(names, allowed.start)}
    numeric = re.sub("[a-z]+", lambda word: numbers.get(word[0], word[0]), item)
    parts = ITEM.fullmatch(numeric)
    if not parts or any(int(end) not in allowed for end in (parts["first"], parts["last"]) if end):
        raise Invalid(f"`{item}` is not a valid {field}: use {allowed[0]} to {allowed[-1]}.", "cron")
    if parts["step"] and int(parts["step"]) == 0:
        raise Invalid(f"`{item}` has a step of zero.", "cron")
    if parts["last"] and int(parts["first"]) == int(parts["last"]):
        return parts["first"]  # croniter would read 5-5 as *
    return numeric
