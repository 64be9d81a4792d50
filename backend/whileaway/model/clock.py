import time
from datetime import UTC, datetime

from whileaway.model.zones import computer_zone


class Clock:
    """The one source of time, so that tests can sleep, step and travel."""

    def now(self) -> datetime:
        return datetime.now(UTC)

    def monotonic(self) -> float:
        return time.monotonic()

    def zone(self) -> str:
        return computer_zone()
