"""Time zones, and what a wall time means when the clocks change."""

import difflib
import warnings
from datetime import datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo, available_timezones

import tzlocal

from whileaway.model.errors import Invalid


def computer_zone() -> str:
    """The zone's name as it is set right now, or its offset where the system has no name for it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tzlocal.reload_localzone()
            name = tzlocal.get_localzone_name()
    except (LookupError, ValueError):
        name = None
    return name or datetime.now().astimezone().strftime("%z")


def zone_named(name: str) -> tzinfo:
    try:
        if name.startswith(("+", "-")):
            return datetime.strptime(name, "%z").tzinfo or ZoneInfo("UTC")
        return ZoneInfo(name)
    except (LookupError, ValueError, OSError):
        known = {zone.lower(): zone for zone in available_timezones()}
        if name.strip().lower() in known:
            return ZoneInfo(known[name.strip().lower()])
        close = difflib.get_close_matches(name.lower(), known, n=1)
        hint = f"Did you mean {known[close[0]]}?" if close else "Use a name such as Europe/Berlin."
        raise Invalid(f"`{name}` is not a known time zone. {hint}", "timezone") from None


def passes(wall: datetime, zone: tzinfo) -> list[float]:
    """The instants at which the clock shows `wall`: none in a skipped hour, two in a repeated one."""
    first, second = (wall.replace(tzinfo=zone, fold=fold).timestamp() for fold in (0, 1))
    return [] if first > second else sorted({first, second})


def instant(moment: datetime, zone: tzinfo) -> float:
    """A skipped wall time comes at the jump, and a repeated one on its first pass."""
    if moment.tzinfo:
        return moment.timestamp()
    while not (found := passes(moment, zone)):
        moment = moment.replace(second=0, microsecond=0) + timedelta(minutes=1)
    return found[0]
