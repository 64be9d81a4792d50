"""Read from a usage limit's notice when the limit ends."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1}
LEAD = r"(?:resets?|again|retry)\s+"
STAMP = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)")
EPOCH = re.compile(r"\|(\d{10})\b")
SPAN = r"(\d+(?:\.\d+)?) ?(d|h|m|s)(?:ays?|ours?|in(?:ute)?s?|ec(?:ond)?s?)?(?![a-z])"
WAIT = re.compile(rf"{LEAD}(?:in|after) ((?:{SPAN}(?:,| |and)*)+)", re.IGNORECASE)
CLOCK = re.compile(
    rf"{LEAD}(?:at |on )?"
    rf"(?:(?P<month>{'|'.join(MONTHS)})[a-z]* (?P<day>\d\d?)(?:st|nd|rd|th)?,? "
    rf"(?:(?P<year>\d{{4}}),? )?(?:at )?)?"
    r"(?P<hour>\d\d?)(?=:\d\d| ?[ap]m)(?::(?P<minute>\d\d))? ?(?P<half>[ap]m)?(?: ?\((?P<zone>[\w/+-]+)\))?",
    re.IGNORECASE,
)


def reset_time(text: str, now: datetime) -> datetime | None:
    """In UTC. A time of day that names no zone is in the zone of `now`."""
    try:
        if stamp := STAMP.search(text):
            return datetime.fromisoformat(stamp[0]).astimezone(UTC)
        if epoch := EPOCH.search(text):
            return datetime.fromtimestamp(int(epoch[1]), UTC)
        if wait := WAIT.search(text):
            spans = re.findall(SPAN, wait[1].lower())
            return now.astimezone(UTC) + timedelta(seconds=sum(float(n) * SECONDS[unit] for n, unit in spans))
        if clock := CLOCK.search(text):
            return _next(clock, now).astimezone(UTC)
    except (ValueError, KeyError, OverflowError, OSError):
        pass  # no such day or zone: the time counts as not stated
    return None


def _next(clock: re.Match[str], now: datetime) -> datetime:
    if clock["zone"]:
        now = now.astimezone(ZoneInfo(clock["zone"]))
    hour = int(clock["hour"])
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"].lower() == "pm" else 0)
    time = now.replace(hour=hour, minute=int(clock["minute"] or 0), second=0, microsecond=0)
    just_now = now - timedelta(minutes=1)  # a notice drops the seconds
    if not clock["month"]:
        return time if time > just_now else time + timedelta(days=1)
    month = MONTHS.index(clock["month"].lower()) + 1
    year = int(clock["year"] or now.year + (month < now.month))
    return time.replace(year=year, month=month, day=int(clock["day"]))
