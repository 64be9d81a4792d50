"""Refuses a schedule that cannot work, and fills in what a trigger left out."""

from collections.abc import Sequence
from datetime import datetime, time, tzinfo

from msgspec.structs import replace

from whileaway.model.definition import Timing
from whileaway.model.due_times import WEEK, due_times, minute_of_day, wall_start
from whileaway.model.errors import Invalid
from whileaway.model.schedule import check_year
from whileaway.model.triggers import Every, Once, Trigger, Unit
from whileaway.model.zones import instant, zone_named

KEYS_OF_UNIT: dict[Unit, set[str]] = {
    "minutes": set(),
    "hours": {"minute"},
    "days": {"times", "weekdays"},
    "weekdays": {"times"},
    "weeks": {"times", "weekdays"},
    "months": {"times", "day"},
}


def checked_triggers(
    timing: Timing, local_zone: str, now: datetime, saved: Timing | None = None
) -> list[Trigger]:
    """What is already `saved` may lie in the past."""
    saved = saved or Timing()
    if (
        timing.ends_on
        and timing.ends_on != saved.ends_on
        and timing.ends_on < now.astimezone(zone_named(local_zone)).date()
    ):
        raise Invalid(f"{timing.ends_on} is in the past. Choose a later date to end on.", "ends_on")
    triggers = []
    for index, trigger in enumerate(timing.triggers):
        try:
            triggers.append(_checked(trigger, local_zone, now, saved.triggers))
        except Invalid as error:
            raise Invalid(str(error), f"triggers[{index}].{error.problem.field}") from None
    return triggers


def _checked(trigger: Trigger, local_zone: str, now: datetime, saved: Sequence[Trigger]) -> Trigger:
    zone = zone_named(trigger.timezone or local_zone)
    if trigger.timezone and not trigger.timezone.startswith(("+", "-")):
        trigger = replace(trigger, timezone=str(zone))
    if isinstance(trigger, Once):
        trigger = _pinned(trigger, zone)
    if isinstance(trigger, Every):
        trigger = _as_saved(trigger, zone, now, saved) or _completed(trigger, zone, now)
    if trigger in saved or next(due_times(trigger, zone, now.timestamp()), None) is not None:
        return trigger
    if isinstance(trigger, Once):
        raise Invalid(f"{trigger.at:%Y-%m-%d %H:%M:%S} is in the past. Choose a later time.", "at")
    raise Invalid("This never comes due: its interval never lands on such a day.", "interval")


def _pinned(trigger: Once, zone: tzinfo) -> Once:
    """To one instant, or a change of the computer's zone would repeat it or lose it."""
    check_year(trigger.at, "at")
    if trigger.timezone or trigger.at.tzinfo:
        return trigger
    at = datetime.fromtimestamp(instant(trigger.at, zone), zone)
    return replace(trigger, at=datetime.fromisoformat(at.isoformat()))


def _as_saved(trigger: Every, zone: tzinfo, now: datetime, saved: Sequence[Trigger]) -> Every | None:
    """Saving the same file again must not move the day that its intervals count from."""
    starts = (earlier.start for earlier in saved if isinstance(earlier, Every) and not trigger.start)
    candidates = (_completed(replace(trigger, start=start), zone, now) for start in starts)
    return next((candidate for candidate in candidates if candidate in saved), None)


def _completed(trigger: Every, zone: tzinfo, now: datetime) -> Every:
    keys = KEYS_OF_UNIT[trigger.unit]
    for key in ("minute", "times", "weekdays", "day"):
        if key not in keys and getattr(trigger, key) not in (None, ()):
            raise Invalid(f"`{key}` does not apply to the unit `{trigger.unit}`.", key)
    if trigger.unit == "weekdays" and trigger.interval != 1:
        raise Invalid("Weekdays take no interval. Use the unit `weeks` with `weekdays`.", "interval")
    if "times" in keys and not trigger.times:
        raise Invalid("Give at least one time of day, such as 09:00.", "times")
    if trigger.start:
        check_year(trigger.start, "start")
    else:
        # From midnight, so that every 15 minutes means :00, :15, :30 and :45.
        trigger = replace(trigger, start=datetime.combine(now.astimezone(zone), time()))
    start = wall_start(trigger, zone)
    minutes = sorted({minute_of_day(text) for text in trigger.times})
    trigger = replace(trigger, times=tuple(f"{minute // 60:02}:{minute % 60:02}" for minute in minutes))
    if trigger.unit == "hours" and trigger.minute is None:
        return replace(trigger, minute=start.minute)
    if trigger.unit == "weeks" and not trigger.weekdays:
        return replace(trigger, weekdays=(WEEK[start.weekday()],))
    if trigger.unit == "months" and trigger.day is None:
        return replace(trigger, day=start.day)
    return trigger
