"""A run's time, silence and spending. Sleep and waiting for the user do not count."""

from datetime import datetime

from whileaway.model.agents import Usage
from whileaway.model.clock import Clock
from whileaway.model.definition import Definition
from whileaway.model.durations import seconds_in
from whileaway.model.outcome import Outcome, failure
from whileaway.model.runs import Reason
from whileaway.scheduler.wakefulness import OVERRUN

STALLED_SECONDS = 600


class Limits:
    def __init__(
        self, definition: Definition, clock: Clock, tokens: int | None, cost: float | None, chat_tokens: int
    ) -> None:
        self.phase = "starting"
        self.waiting_since: datetime | None = None
        self.tokens, self.cost, self.chat_tokens = tokens, cost, chat_tokens
        self._before = Usage(tokens=tokens, cost=cost)
        self.definition = definition
        self._clock = clock
        self._looked = clock.monotonic()
        self._worked = self._silent = 0.0

    @property
    def stalled(self) -> bool:
        return self._silent >= STALLED_SECONDS

    def enter(self, phase: str) -> None:
        self.phase = phase
        self.hear()

    def hear(self) -> None:
        self._count_time()
        self._silent = 0.0

    def wait_from(self, moment: datetime | None) -> None:
        self.hear()
        self.waiting_since = moment

    def spend(self, usage: Usage) -> None:
        if usage.tokens is not None:
            self.tokens = (self._before.tokens or 0) + usage.tokens
        if usage.cost is not None:
            self.cost = (self._before.cost or 0) + usage.cost
        self.chat_tokens = usage.context_tokens or self.chat_tokens

    def begin_session(self) -> None:
        """An agent counts from zero each time it starts."""
        self._before = Usage(tokens=self.tokens, cost=self.cost)

    def out_of_time(self) -> Outcome | None:
        self._count_time()
        timeout, idle = self.definition.timeout, self.definition.idle_timeout
        if (limit := seconds_in(timeout)) and self._worked >= limit:
            return _past("timeout", "timeout", f"It was still {self.phase} after {timeout}.")
        if (limit := seconds_in(idle)) and self._silent >= limit:
            return _past("timeout", "idle_timeout", f"It was silent for {idle} while {self.phase}.")
        return None

    def over_budget(self) -> Outcome | None:
        tokens, cost = self.definition.max_tokens, self.definition.max_cost
        if tokens and self.tokens and self.tokens > tokens:
            return _past("budget", "max_tokens", f"It used {self.tokens:,} tokens; its cap is {tokens:,}.")
        if cost and self.cost and self.cost > cost:
            return _past("budget", "max_cost", f"It cost ${self.cost:.2f}; its cap is ${cost:.2f}.")
        return None

    def _count_time(self) -> None:
        now = self._clock.monotonic()
        passed, self._looked = now - self._looked, now
        if not self.waiting_since and passed < OVERRUN:
            self._worked += passed
            self._silent += passed


def _past(reason: Reason, key: str, what: str) -> Outcome:
    return failure(reason, f"{what} What it had done is kept. You can raise `{key}` and continue the run.")
