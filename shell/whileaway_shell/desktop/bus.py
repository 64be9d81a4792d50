"""The session bus, on Linux."""

import asyncio
from collections.abc import Callable
from typing import Any

from dbus_fast import DBusError, Message, MessageType
from dbus_fast.aio import MessageBus

DAEMON = "org.freedesktop.DBus"
PATIENCE_SECONDS = 10


async def connect() -> MessageBus:
    async with asyncio.timeout(PATIENCE_SECONDS):
        return await MessageBus().connect()


async def call(bus: MessageBus, service: str, path: str, method: str, *strings: str) -> list[Any]:
    """Call a method of the interface that is named as its service is."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        reply = await bus.call(
            Message(service, path, service, method, signature="s" * len(strings), body=list(strings))
        )
    if reply.message_type == MessageType.ERROR:
        raise DBusError(reply.error_name or "", str(reply.body))
    return reply.body


async def on_arrival(bus: MessageBus, service: str, action: Callable[[], None]) -> None:
    """At login a service may start after us, and any may restart."""

    def hear(message: Message) -> None:
        if message.sender == DAEMON and message.member == "NameOwnerChanged":
            name, _, owner = message.body
            if name == service and owner:
                action()

    bus.add_message_handler(hear)
    rule = f"type='signal',sender='{DAEMON}',member='NameOwnerChanged',arg0='{service}'"
    await call(bus, DAEMON, "/org/freedesktop/DBus", "AddMatch", rule)
