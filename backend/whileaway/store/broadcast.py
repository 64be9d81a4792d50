"""Tells whoever listens, inside the process or on the event stream, that something happened."""

import asyncio
from collections.abc import AsyncGenerator, Callable

from whileaway.model.events import Changed, Event, Hello, Topic


class Broadcast:
    def __init__(self) -> None:
        self._listeners: set[Callable[[Event | None], None]] = set()

    def publish(self, event: Event) -> None:
        for listener in list(self._listeners):
            listener(event)

    def close(self) -> None:
        for listener in list(self._listeners):
            listener(None)

    def flag(self, *topics: Topic) -> asyncio.Event:
        """A flag that starts raised, and is raised again by each change to one of the topics."""
        raised = asyncio.Event()
        raised.set()

        def listen(event: Event | None) -> None:
            if isinstance(event, Changed) and event.topic in topics:
                raised.set()

        self._listeners.add(listen)
        return raised

    async def stream(self) -> AsyncGenerator[Event]:
        """Equal events that a slow reader has not taken yet become one, so none piles up."""
        waiting: dict[Event | None, None] = {Hello(): None}
        arrived = asyncio.Event()

        def listen(event: Event | None) -> None:
            waiting[event] = None
            arrived.set()

        self._listeners.add(listen)
        try:
            while True:
                while not waiting:
                    arrived.clear()
                    await arrived.wait()
                if (event := next(iter(waiting))) is None:
                    return
                del waiting[event]
                yield event
        finally:
            self._listeners.discard(listen)
