"""Asks the system not to sleep. Each way hangs on a connection, pipe or thread that dies with the process."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Any

from whileaway.model.errors import Unavailable

log = logging.getLogger(__name__)


@contextmanager
def no_sleep() -> Iterator[None]:
    """It blocks, and must be left on the thread that entered it."""
    from wakepy import keep

    with ExitStack() as connections, keep.running(on_fail="pass", dbus_adapter=_adapter(connections)) as mode:
        if mode.active:
            yield
            return
        refusal = mode.result.get_failure_text(style="inline")
    if sys.platform != "linux":
        raise Unavailable(f"The system would not stay awake. {refusal}")
    with closing(os.fdopen(_logind_lock(), "rb")):
        yield


def _adapter(connections: ExitStack) -> Any:
    """After a refusal wakepy leaves its connection open, and each new try would add one."""
    if sys.platform != "linux":
        return None
    from wakepy.dbus_adapters.jeepney import JeepneyDBusAdapter

    class Closing(JeepneyDBusAdapter):
        def _create_new_connection(self, *bus: Any) -> Any:
            return connections.enter_context(super()._create_new_connection(*bus))

    return Closing


def _logind_lock() -> int:
    """wakepy knows GNOME and KDE. On Xfce, a bare window manager or a server there is only logind."""
    from jeepney import DBusAddress, DBusErrorResponse, new_method_call
    from jeepney.io.blocking import open_dbus_connection
    from jeepney.wrappers import unwrap_msg

    logind = DBusAddress(
        "/org/freedesktop/login1", "org.freedesktop.login1", "org.freedesktop.login1.Manager"
    )
    call = new_method_call(logind, "Inhibit", "ssss", ("sleep", "Whileaway", "Automations are due", "block"))
    try:
        with open_dbus_connection("SYSTEM", enable_fds=True, auth_timeout=5) as bus:
            lock: int = unwrap_msg(bus.send_and_get_reply(call, timeout=5))[0].to_raw_fd()
    except (OSError, ValueError, RuntimeError, DBusErrorResponse) as error:
        log.info("logind gave no lock: %s", error)
        raise Unavailable(
            "Neither the desktop nor logind agreed to stay awake. Turn off sleep in the system's settings."
        ) from error
    os.set_inheritable(lock, False)
    return lock
