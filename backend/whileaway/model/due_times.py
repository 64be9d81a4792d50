"""The due times of one trigger, in order, as Unix timestamps."""

import calendar
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from typing import get_args

from whileaway.model.cron import parse_cron
from whileaway.model.errors import Invalid
from whileaway.model.triggers import Cron, Every, Once, Trigger, Weekday
from whileaway.model.zones import instant, passes

WEEK: tuple[Weekday, ...] = get_args(Weekday)
LAST_DAY = date(2200, 1, 1)


def due_times(trigger: Trigger, zone: tzinfo, after: float) -> Iterator[float]:
    # A time that a clock change moves can land on the day after its own.
    first_day = datetime.fromtimestamp(after, zone).date() - timedelta(days=1)
    times: Iterable[float]
    match trigger:
        case Once():
            times = [instant(trigger.at, zone)]
        case Cron():
            rule = parse_cron(trigger.cron)
            times = _on_days(rule.days(first_day), rule.minutes_of_day, zone, rule.follows_clock)
        case Every(unit="minutes" | "hours"):
            times = _elapsed(trigger, zone, after)
        case Every():
            start = wall_start(trigger, zone)
            days = _matching_days(trigger, start.date(), max(first_day, start.date()))
            minutes = sorted({minute_of_day(text) for text in trigger.times})
            times = _on_days(days, minutes, zone, follows_clock=False)
            after = max(after, instant(start, zone) - 1)
    for moment in times:
        if moment > after:
            after = moment
            yield moment


def minute_of_day(text: str) -> int:
    parts = re.fullmatch(r"(\d{1,2})(?:[:.](\d\d)(?::00)?)?\s*([ap]m)?", text.strip().lower(), re.ASCII)
    if parts:
        hour, minute, half = int(parts[1]), int(parts[2] or 0), parts[3]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return (hour % 12 + 12 * (half == "pm") if half else hour) * 60 + minute
    raise Invalid(f"`{text}` is not a time of day. Write it as 09:00 or 17:30.", "times")


def wall_start(trigger: Every, zone: tzinfo) -> datetime:
    start = trigger.start or datetime(2000, 1, 1)
    return start.astimezone(zone).replace(tzinfo=None) if start.tzinfo else start


def _elapsed(trigger: Every, zone: tzinfo, after: float) -> Iterator[float]:
    """Minutes and hours count real time, so a clock change neither adds a run nor drops one."""
    start = wall_start(trigger, zone)
    first = instant(trigger.start or start, zone)
    if trigger.minute is not None:
        first += (trigger.minute * 60 - start.minute * 60 - start.second) % 3600
    step = trigger.interval * (60 if trigger.unit == "minutes" else 3600)
    return (first + step * count for count in itertools.count(max(0, int((after - first) // step))))


def _matching_days(trigger: Every, start: date, first: date) -> Iterator[date]:
    days = map(date.fromordinal, range(first.toordinal(), LAST_DAY.toordinal()))
    return (day for day in days if _matches(trigger, start, day))


def _matches(trigger: Every, start: date, day: date) -> bool:
    if trigger.unit == "months":
        wanted = calendar.monthrange(day.year, day.month)[1] if trigger.day == "last" else trigger.day
        months = (day.year - start.year) * 12 + day.month - start.month
        return day.day == wanted and months % trigger.interval == 0
    if trigger.unit == "weekdays":
        return day.weekday() < 5
    days = (day - start).days
    periods = (days + start.weekday()) // 7 if trigger.unit == "weeks" else days
    return periods % trigger.interval == 0 and WEEK[day.weekday()] in (trigger.weekdays or WEEK)


def _on_days(
    days: Iterable[date], minutes: Sequence[int], zone: tzinfo, follows_clock: bool
) -> Iterator[float]:
    for day in days:
        midnight = datetime.combine(day, time())
        starts, ends = passes(midnight, zone), passes(midnight + timedelta(minutes=1439), zone)
        if len(starts) == len(ends) == 1 and ends[0] - starts[0] == 1439 * 60:
            yield from (starts[0] + minute * 60 for minute in minutes)
            continue
        walls = (midnight + timedelta(minutes=minute) for minute in minutes)
        if follows_clock:
            yield from sorted(moment for wall in walls for moment in passes(wall, zone))
        else:
            yield from (instant(wall, zone) for wall in walls)
