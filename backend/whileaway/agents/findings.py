"""What starting each agent has shown, kept on disk so that an idle app need start none."""

import asyncio
import logging
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from whileaway.model.agents import Choice

log = logging.getLogger(__name__)


class Finding(Struct, kw_only=True):
    fingerprint: str
    state: Literal["ready", "needs_login", "broken"]
    fix: str | None = None
    models: list[Choice] = []
    efforts: list[Choice] = []


class Findings:
    def __init__(self, home: Path) -> None:
        self._file = home / "agents.json"
        self._saving = asyncio.Lock()
        try:
            self._known = msgspec.json.decode(self._file.read_bytes(), type=dict[str, Finding])
        except (OSError, msgspec.DecodeError):
            self._known = {}  # the next check finds it all again
        self._saved = dict(self._known)

    def get(self, id: str, fingerprint: str) -> Finding | None:
        finding = self._known.get(id)
        return finding if finding and finding.fingerprint == fingerprint else None

    def put(self, id: str, finding: Finding) -> None:
        self._known[id] = finding

    async def save(self) -> None:
        async with self._saving:
            if (known := dict(self._known)) == self._saved:
                return
            try:
                await asyncio.to_thread(self._file.write_bytes, msgspec.json.encode(known))
                self._saved = known
            except OSError as error:
                log.warning("The agents' states were not saved: %s", error)
