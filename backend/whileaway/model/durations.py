import re

from whileaway.model.errors import Invalid

SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
AMOUNT = re.compile(
    r"(\d{1,6}(?:\.\d+)?)\s*(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:ours?|rs?)?|d(?:ays?)?)\s*"
)


def seconds_in(text: str, field: str = "") -> float | None:
    """Reads `90s`, `2h` or `1h 30m`. Blank and `none` mean no limit."""
    typed = text.strip().lower()
    if typed in ("", "none"):
        return None
    total = sum(float(amount) * SECONDS[unit[0]] for amount, unit in AMOUNT.findall(typed))
    if AMOUNT.sub("", typed) or total <= 0:
        raise Invalid(f"`{field}`: `{text}` is not a duration. Write it as 90s, 15m, 2h, 7d or none.", field)
    return total
