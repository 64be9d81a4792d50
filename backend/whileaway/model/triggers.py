"""What starts an automation. A blank `timezone` follows the computer's."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
Unit = Literal["minutes", "hours", "days", "weekdays", "weeks", "months"]


class Schedule(Struct, tag_field="type", kw_only=True, frozen=True, forbid_unknown_fields=True):
    timezone: str = ""


class Cron(Schedule, tag="cron", kw_only=True, frozen=True):
    cron: Annotated[str, Meta(max_length=500)]


class Once(Schedule, tag="once", kw_only=True, frozen=True):
    at: datetime  # with no offset, a wall time in the zone


class Every(Schedule, tag="every", kw_only=True, frozen=True):
    unit: Unit
    interval: Annotated[int, Meta(ge=1, le=1000)] = 1
    start: datetime | None = None  # intervals count from here; set on saving when left out
    minute: Annotated[int, Meta(ge=0, le=59)] | None = None  # hours only; else the start's
    times: Annotated[tuple[str, ...], Meta(max_length=96)] = ()  # "09:00"; days and longer
    weekdays: tuple[Weekday, ...] = ()  # days and weeks
    day: Annotated[int, Meta(ge=1, le=31)] | Literal["last"] | None = None  # months only


Trigger = Cron | Once | Every
