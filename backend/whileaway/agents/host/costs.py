"""Agents report a session's cost since it began, so a resumed one needs what it had cost before."""

import hashlib
from contextlib import suppress
from pathlib import Path

SESSIONS_KEPT = 2000


class SessionCost:
    def __init__(self, folder: Path, session_id: str, resumed: bool) -> None:
        self._file = folder / hashlib.sha256(session_id.encode()).hexdigest()[:32]
        self._before = 0.0
        with suppress(OSError, ValueError):
            if resumed:
                self._before = float(self._file.read_text())
            else:
                for old in sorted(folder.iterdir(), key=lambda file: -file.stat().st_mtime)[SESSIONS_KEPT:]:
                    old.unlink()

    def since_start(self, total: float) -> float:
        with suppress(OSError):
            self._file.parent.mkdir(exist_ok=True)
            self._file.write_text(repr(total))
        if total < self._before:  # it counts from zero again
            self._before = 0.0
        return total - self._before
