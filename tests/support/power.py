"""Stands in for what grants a hold on sleep, on the test's own buses."""

import os
import select
from contextlib import suppress
from threading import Event, Thread

from jeepney import HeaderFields, MessageType, new_method_return
from jeepney.bus_messages import message_bus


class Service:
    def __init__(self, desktop):
        self.requests = []
        self._bus = desktop.connect(self.kind, enable_fds=True)
        self._bus.send_and_get_reply(message_bus.RequestName(self.name))
        self._closing = Event()
        self._thread = Thread(target=self._serve)
        self._thread.start()

    def close(self):
        self._closing.set()
        self._thread.join()
        self._bus.close()

    def _serve(self):
        while not self._closing.is_set():
            with suppress(TimeoutError):
                message = self._bus.receive(timeout=0.1)
                if message.header.message_type == MessageType.method_call:
                    self.requests.append((message.header.fields[HeaderFields.member], *message.body))
                    self.answer(message)


class GnomeSession(Service):
    kind, name, cookie = "SESSION", "org.gnome.SessionManager", 77

    def answer(self, message):
        inhibits = message.header.fields[HeaderFields.member] == "Inhibit"
        self._bus.send(new_method_return(message, *(("u", (self.cookie,)) if inhibits else ())))


class Logind(Service):
    """As in the real one, a lock is a pipe that holds until its last writer has closed it."""

    kind, name = "SYSTEM", "org.freedesktop.login1"

    def __init__(self, desktop):
        self._locks = []
        super().__init__(desktop)

    def answer(self, message):
        reader, writer = os.pipe()
        self._locks.append(reader)
        self._bus.send(new_method_return(message, "h", (writer,)))
        os.close(writer)

    def holds(self):
        locks = list(self._locks)
        return len(locks) - len(select.select(locks, [], [], 0)[0])

    def close(self):
        super().close()
        for lock in self._locks:
            os.close(lock)
