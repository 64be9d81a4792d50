"""All that the command line prints passes through here, so that no agent's text can steer a terminal."""

import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path

import msgspec

COLOURS = re.compile(r"\x1b\[[0-9;]*m")
# Control characters but for tab and newline, and the marks that reorder text.
CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Spell out controls: dropping them could hide a part of the command that the user is to approve."""
    text = COLOURS.sub("", text).replace("\r\n", "\n")
    return CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def say(text: str = "", end: str = "\n") -> None:
    print(printable(text), end=end, flush=True)


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)


def say_json(value: object, indent: int | None = 2) -> None:
    print(json.dumps(msgspec.to_builtins(value), indent=indent), flush=True)


def report(as_json: bool, value: object, text: str) -> None:
    if as_json:
        say_json(value)
    else:
        say(text)


def table(rows: Iterable[Sequence[str]]) -> str:
    """Align columns. On a terminal, the last is cut to fit."""
    cells = [[" ".join(printable(cell).split()) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    if sys.stdout.isatty():
        columns = os.get_terminal_size().columns or 80
        room = max(30, columns - sum(width + 2 for width in widths[:-1]))
        cells = [[*row[:-1], shorten(row[-1], room)] for row in cells]
    return "\n".join(
        "  ".join(
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in cells
    )


def fields(pairs: Iterable[tuple[str, str | None]]) -> str:
    """Labelled values, whole; those without a value are left out."""
    given = [(label, value) for label, value in pairs if value]
    width = max((len(label) for label, _ in given), default=0) + 2
    return "\n".join(label.ljust(width) + value.replace("\n", "\n" + " " * width) for label, value in given)


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def local_time(moment: datetime | None) -> str:
    return f"{moment.astimezone():%a %Y-%m-%d %H:%M:%S}".removesuffix(":00") if moment else ""


def duration(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}h {minutes}m" if hours else f"{minutes}m {seconds}s" if minutes else f"{seconds}s"


def spending(tokens: int | None, cost: float | None) -> str:
    return ", ".join(filter(None, [f"{tokens:,} tokens" if tokens else "", f"${cost:.2f}" if cost else ""]))


def short_path(folder: str) -> str:
    path = Path(folder)
    return str("~" / path.relative_to(Path.home())) if path.is_relative_to(Path.home()) else folder


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(letter) else 2 if unicodedata.east_asian_width(letter) in "WF" else 1
        for letter in text
    )
