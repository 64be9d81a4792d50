from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Present:
    """What the ledger must know of the world to account for due times."""

    now: datetime
    zone: str  # the computer's
    awake_since: datetime  # a due time before this was missed: the app was closed, or the computer asleep
    running: bool
