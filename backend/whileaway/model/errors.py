"""Refusals that reach the user, each a sentence that names the cause."""

import re

import msgspec


class Problem(msgspec.Struct):
    """The body of every API error. `field` is a path such as `triggers[0].cron`."""

    message: str
    field: str | None = None


class Refusal(Exception):
    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.problem = Problem(message, field)


class Invalid(Refusal):
    """The input is wrong."""


class NotFound(Refusal):
    """Nothing has that name or id."""


class Conflict(Refusal):
    """The input is fine, but the present state forbids it."""


class Unavailable(Refusal):
    """The data folder or something else that Whileaway needs cannot be used."""


def invalid_from(error: msgspec.DecodeError) -> Invalid:
    message, _, path = str(error).partition(" - at `$")
    field = path.strip(".`")
    if named := re.fullmatch(r"Object (contains unknown|missing required) field `(.*)`", message):
        field = f"{field}.{named[2]}".lstrip(".")
        verdict = "is not a known key" if named[1] == "contains unknown" else "is required"
        return Invalid(f"`{field}` {verdict}.", field)
    return Invalid(f"`{field}`: {message}." if field else f"{message}.", field or None)
