"""`config.toml`, which the user may also edit by hand while the app runs."""

import asyncio
import tomllib
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

import msgspec

from whileaway.model.errors import Unavailable, invalid_from
from whileaway.model.events import Changed
from whileaway.model.settings import Settings
from whileaway.store.broadcast import Broadcast
from whileaway.store.private_files import write_private


class SettingsFile:
    def __init__(self, file: Path, broadcast: Broadcast) -> None:
        self.problem: str | None = None  # while the file is broken, the last good settings hold
        self._file = file
        self._broadcast = broadcast
        self._changing = asyncio.Lock()
        self._seen = self._stamp()
        self._settings = self._parse(self._read())

    def current(self) -> Settings:
        if (stamp := self._stamp()) != self._seen:
            self._seen = stamp
            try:
                self._settings, self.problem = self._parse(self._read()), None
            except Unavailable as error:
                self.problem = str(error)
            self._broadcast.publish(Changed("settings"))
            self._broadcast.publish(Changed("status"))
        return self._settings

    async def change(self, changes: dict[str, Any]) -> Settings:
        """Merge `changes` into the file, keeping its comments. None removes a key."""
        async with self._changing:
            await asyncio.to_thread(self._write, changes)
            self._seen = None
            return self.current()

    def _write(self, changes: dict[str, Any]) -> None:
        import tomlkit

        text = self._read()
        self._parse(text)
        document = tomlkit.parse(text)
        try:
            plain = document.unwrap()
            _merge(plain, changes)
            msgspec.convert(plain, Settings)
        except msgspec.ValidationError as error:
            raise invalid_from(error) from None
        _merge(document, changes)
        write_private(self._file, tomlkit.dumps(document))

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = self._file.stat()
        except FileNotFoundError:
            return None
        return status.st_mtime_ns, status.st_size

    def _read(self) -> str:
        try:
            return self._file.read_text(encoding="utf-8-sig")
        except FileNotFoundError:
            return ""
        except (OSError, UnicodeError) as error:
            raise Unavailable(f"Cannot read {self._file}: {error}") from None

    def _parse(self, text: str) -> Settings:
        try:
            return msgspec.convert(tomllib.loads(text), Settings)
        except tomllib.TOMLDecodeError as error:
            raise Unavailable(f"{self._file}: {error}") from None
        except msgspec.ValidationError as error:
            raise Unavailable(f"{self._file}: {invalid_from(error)}") from None


def _merge(table: MutableMapping[str, Any], changes: dict[str, Any]) -> None:
    for key, value in changes.items():
        if value is None:
            table.pop(key, None)
        elif isinstance(value, dict) and isinstance(table.get(key, {}), MutableMapping):
            if key not in table:
                table[key] = {}
            _merge(table[key], value)
        else:
            table[key] = value
