"""A definition as a TOML file: reading one, pointing at its faults, and writing one."""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, time
from pathlib import Path
from typing import Any
from uuid import uuid4

import msgspec
import tomlkit
from tomlkit.exceptions import ParseError, TOMLKitError
from tomlkit.items import AoT, Table

from whileaway.model.definition import Definition
from whileaway.model.errors import Invalid, Refusal, invalid_from
from whileaway_shell.cli.output import CONTROLS

MAX_CHARACTERS = 2_000_000


class DefinitionFile:
    def __init__(self, file: str, base: Path | None = None) -> None:
        """`file` is `-` for standard input. Relative folders start from `base`, else from the file's."""
        self._label = "standard input" if file == "-" else file
        self._base = base or Path(file).absolute().parent
        try:
            with io.TextIOWrapper(
                sys.stdin.buffer if file == "-" else Path(file).open("rb"), "utf-8-sig"
            ) as f:
                self.text = f.read(MAX_CHARACTERS + 1)
        except OSError as error:
            raise Invalid(f"Cannot read {self._label}: {error.strerror}.") from error
        except UnicodeDecodeError as error:
            raise Invalid(f"{self._label} is not UTF-8 text. Save it as UTF-8.") from error
        if len(self.text) > MAX_CHARACTERS:
            raise Invalid(f"{self._label} is longer than {MAX_CHARACTERS:,} characters.")

    def parse(self) -> Definition:
        try:
            table = tomlkit.parse(self.text).unwrap()
        except TOMLKitError as error:
            raise self._syntax_error(error) from error
        with self.pointing_at_faults():
            try:
                definition = msgspec.convert(_with_plain_times(table), Definition)
            except msgspec.ValidationError as error:
                raise invalid_from(error) from error
        definition.folders = [absolute_folder(folder, self._base) for folder in definition.folders]
        return definition

    @contextmanager
    def pointing_at_faults(self) -> Iterator[None]:
        """Add the file, the line and the key to a refusal of a field, be it ours or the backend's."""
        try:
            yield
        except Refusal as refusal:
            message, field = refusal.problem.message, refusal.problem.field
            if not field and not isinstance(refusal, Invalid):
                raise
            line = _line_of(field, self.text) if field else None
            place = f"{self._label}, line {line}" if line else self._label
            key = f"`{field}`: " if field and f"`{field}`" not in message else ""
            raise Invalid(f"{place}: {key}{message}", field) from refusal

    def _syntax_error(self, error: TOMLKitError) -> Invalid:
        cause = re.sub(r"\.? at line \d+ col \d+$", "", str(error)).rstrip(".")
        if not isinstance(error, ParseError):
            return Invalid(f"{self._label}: This is not valid TOML. {cause}.")
        lines = self.text.splitlines()[: error.line]
        if twice := re.fullmatch(r'Key "(.*)" already exists', cause):  # noticed only after its value
            while len(lines) > 1 and twice[1] not in lines[-1].partition("=")[0]:
                lines.pop()
        return Invalid(
            f"{self._label}, line {len(lines)}: This is not valid TOML. {cause}.\n  {lines[-1][:200]}"
        )


def absolute_folder(folder: str, base: Path) -> str:
    """The backend has a current folder of its own. It expands `~`, and refuses what is no path."""
    if not folder.strip() or folder.startswith("~") or "\0" in folder or Path(folder).is_absolute():
        return folder
    return str((base / folder).resolve())


def to_toml(definition: Definition) -> str:
    table = _without_defaults(definition, Definition)
    text = tomlkit.dumps({"name": table.pop("name"), **table})
    # Only strings can hold these, and as escapes they read back the same.
    return CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _without_defaults(struct: msgspec.Struct, kind: type[msgspec.Struct]) -> dict[str, Any]:
    config = kind.__struct_config__
    table: dict[str, Any] = {config.tag_field: config.tag} if config.tag_field else {}
    for field in sorted(msgspec.structs.fields(kind), key=lambda field: not field.required):
        default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        if (value := getattr(struct, field.name)) != default:
            table[field.name] = _toml_value(value)
    return table


def _toml_value(value: object) -> object:
    if isinstance(value, msgspec.Struct):
        return _without_defaults(value, type(value))
    if isinstance(value, list | tuple):
        return [_toml_value(each) for each in value]
    if isinstance(value, str) and "\n" in value:
        # The text starts on a line of its own. A reader drops that first newline.
        quoted = tomlkit.string(f"-{value}", multiline=True).as_string()
        return tomlkit.value(quoted.replace("-", "\n", 1))
    return value


def _with_plain_times(value: object, key: str = "") -> object:
    """Accept times as people type them: a bare 09:00, a day for `start`, a moment with no seconds."""
    if isinstance(value, dict):
        return {name: _with_plain_times(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_with_plain_times(each, key) for each in value]
    if isinstance(value, time):
        return value.isoformat("auto" if value.second else "minutes")
    if key == "start" or (key == "at" and ":" in str(value)):
        with suppress(ValueError):
            return datetime.fromisoformat(str(value))
    return value


def _line_of(field: str, text: str) -> int | None:
    """The line of `triggers[0].cron`, or of its table if the key is missing.

    tomlkit keeps the layout but no positions, so this plants a marker and sees where that is written.
    """
    document = tomlkit.parse(text)
    node: Any = document
    parent, key = None, None
    for name, index in re.findall(r"([^.\[\]]+)|\[(\d+)\]", field):
        step = name or int(index)
        try:
            parent, key, node = node, step, node[step]
        except (LookupError, TypeError):
            break
    if parent is None:
        return None
    marker = uuid4().hex
    node = node[0] if isinstance(node, AoT) else node
    if isinstance(node, Table):
        node.comment(marker)
    else:
        parent[key] = marker
    before, found, _ = document.as_string().partition(marker)
    return before.count("\n") + 1 if found else None
