"""An automation's due times: its triggers combined, delayed and ended."""

import heapq
import itertools
from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta

from msgspec.structs import replace

from whileaway.model.definition import Timing
from whileaway.model.due_times import due_times
from whileaway.model.errors import Invalid
from whileaway.model.triggers import Cron, Every, Once, Trigger
from whileaway.model.zones import computer_zone, instant, zone_named

YEARS = range(1971, 2200)


def timestamps(timing: Timing, local_zone: str, after: datetime) -> Iterator[float]:
    """Plain numbers, because a month of minutes may have to be counted at start-up."""
    streams = (_of_trigger(trigger, timing, local_zone, after) for trigger in timing.triggers)
    return (moment for moment, _ in itertools.groupby(heapq.merge(*streams)))


def next_due(timing: Timing, local_zone: str, after: datetime) -> datetime | None:
    return next(map(in_utc, timestamps(timing, local_zone, after)), None)


def due_between(timing: Timing, local_zone: str, after: datetime, until: datetime) -> list[float]:
    last = until.timestamp()
    return list(itertools.takewhile(lambda moment: moment <= last, timestamps(timing, local_zone, after)))


def jumped_over(timing: Timing, old_zone: str, new_zone: str, now: datetime) -> set[float]:
    """The times of day that were still to come, and that moving east has put into the past."""
    old, new = (now.astimezone(zone_named(zone)).replace(tzinfo=None) for zone in (old_zone, new_zone))
    by_wall_clock = [
        trigger
        for trigger in timing.triggers
        if isinstance(trigger, Cron) or (isinstance(trigger, Every) and trigger.times)
    ]
    timing, since = replace(timing, triggers=by_wall_clock), now - (new - old)
    return set(due_between(timing, new_zone, since, now)) - set(due_between(timing, old_zone, since, now))


def next_times(timing: Timing, local_zone: str, after: datetime, count: int) -> list[datetime]:
    """Each in the zone of the trigger that it comes from."""
    zones = {
        moment: zone_named(trigger.timezone or local_zone)
        for trigger in reversed(timing.triggers)
        for moment in itertools.islice(_of_trigger(trigger, timing, local_zone, after), count)
    }
    return [datetime.fromtimestamp(moment, zones[moment]) for moment in sorted(zones)[:count]]


def next_cron_times(cron: str, timezone: str, after: datetime, count: int) -> list[datetime]:
    zone = timezone or computer_zone()
    check_year(after, "after")
    return next_times(
        Timing(triggers=[Cron(cron=cron)]), zone, in_utc(instant(after, zone_named(zone))), count
    )


def check_year(moment: datetime, field: str) -> None:
    if moment.year not in YEARS:
        raise Invalid(f"`{field}` must lie between the years {YEARS[0]} and {YEARS[-1]}.", field)


def in_utc(timestamp: float) -> datetime:
    return datetime.fromtimestamp(timestamp, UTC)


def _of_trigger(trigger: Trigger, timing: Timing, local_zone: str, after: datetime) -> Iterator[float]:
    zone = zone_named(trigger.timezone or local_zone)
    delay = 0 if isinstance(trigger, Once) else timing.delay_seconds
    times = due_times(trigger, zone, after.timestamp() - delay)
    if timing.ends_on and timing.ends_on.year <= YEARS[-1]:
        end = instant(datetime.combine(timing.ends_on + timedelta(days=1), time()), zone)
        times = itertools.takewhile(lambda moment: moment < end, times)
    return (moment + delay for moment in times)
