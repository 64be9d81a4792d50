"""Notices sleep and clock changes. Timers count neither, but wall and monotonic time drift apart."""

from datetime import timedelta

from whileaway.model.clock import Clock

LOOK_EVERY = 2.0
DRIFT = 1.0
OVERRUN = 30.0  # on Windows monotonic time may count sleep, so a very late look is a wake too
SETTLING = 15.0  # outlasts a maintenance wake, and lets the network come back
ZONE_EVERY = 20.0


class Wakefulness:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.now = self.awake_since = clock.now()
        self.zone = clock.zone()
        self.monotonic = self._zone_read = self._settled = clock.monotonic()
        self._disturbed = False

    @property
    def settled(self) -> bool:
        return self.monotonic >= self._settled

    def look(self) -> None:
        now, monotonic = self._clock.now(), self._clock.monotonic()
        passed = monotonic - self.monotonic
        drift = (now - self.now).total_seconds() - passed
        woke = drift > DRIFT or passed > OVERRUN
        if woke:
            self.awake_since = now - timedelta(seconds=min(passed, LOOK_EVERY))
            self._settled = monotonic + SETTLING
        self.awake_since = min(self.awake_since, now)
        self.now, self.monotonic = now, monotonic
        self._disturbed |= woke or drift < -DRIFT
        if self._disturbed or monotonic - self._zone_read >= ZONE_EVERY:
            zone, self._zone_read = self._clock.zone(), monotonic
            self._disturbed |= zone != self.zone
            self.zone = zone

    def take_disturbance(self) -> bool:
        """Whether time or zone has jumped since this was last asked."""
        self.look()
        disturbed, self._disturbed = self._disturbed, False
        return disturbed
