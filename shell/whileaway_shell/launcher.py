"""The resident process. The backend has its own thread: on macOS and Windows a tray needs the main one."""

import asyncio
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from whileaway.model.errors import Conflict, Unavailable
from whileaway.model.events import ShowWindow
from whileaway.model.paths import Server
from whileaway_shell.client import Client, NotRunning
from whileaway_shell.window.keeper import WindowKeeper

OnReady = Callable[[Server], None]
STRAGGLER_SECONDS = 0.3
PARTING_SECONDS = 5
PATIENCE_SECONDS = 60  # for another instance that is starting or stopping


class Backend:
    def __init__(self, home: Path, on_ready: OnReady) -> None:
        # Litestar loads pydantic wherever it is installed, for 8 MiB. Only hosts use it.
        sys.modules["pydantic"] = None  # type: ignore[assignment]
        from whileaway.app import serve  # most of a second, which raising a window need not spend

        self._serve = partial(serve, home, on_ready)
        self._stop_asked: Future[None] = Future()
        self._ended: Future[None] = Future()

    def run(self, meanwhile: Callable[[Future[None]], None] | None = None) -> None:
        """Return once the backend has shut down; raise what kept it from starting."""
        _on_termination(self.stop)
        threading.Thread(target=self._run_loop, name="backend").start()
        if meanwhile:
            meanwhile(self._ended)
        self._ended.result()

    def stop(self) -> None:
        if not self._stop_asked.done():
            self._stop_asked.set_result(None)

    def _run_loop(self) -> None:
        try:
            # Not asyncio.run: it waits for ever on a child that it cancels while it is being started.
            with closing(asyncio.new_event_loop()) as loop, suppress(asyncio.CancelledError):
                loop.run_until_complete(self._serve_until_stopped())
        except BaseException as error:
            self._ended.set_exception(error)
        else:
            self._ended.set_result(None)

    async def _serve_until_stopped(self) -> None:
        serving = asyncio.ensure_future(self._serve())
        asyncio.wrap_future(self._stop_asked).add_done_callback(lambda _: serving.cancel())
        try:
            await serving
        finally:
            if left := asyncio.all_tasks() - {asyncio.current_task()}:
                _, left = await asyncio.wait(left, timeout=STRAGGLER_SECONDS)
                for task in left:
                    task.cancel()
                await asyncio.wait([serving, *left], timeout=PARTING_SECONDS)


def open_app(home: Path, on_ready: OnReady, background: bool = False) -> None:
    """Start whatever is missing, the backend or its window, or else raise the window."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    lock = FileLock(home / "window.lock", blocking=False)
    while True:
        try:
            if _acquire(lock, home):
                with closing(WindowKeeper(home)) as window:
                    _start_what_is_missing(home, window, on_ready, background)
            else:
                client = Client(home)
                if not background:
                    client.signal(ShowWindow())
                on_ready(client.server)
            return
        except (NotRunning, Conflict):
            if time.monotonic() > deadline:
                raise Conflict(f"Another Whileaway holds {home} but does not answer.") from None
        finally:
            lock.release()
        time.sleep(0.2)


def _acquire(lock: FileLock, home: Path) -> bool:
    """Whoever holds this lock answers for the window, so there is never a second one."""
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        return False
    except OSError as error:
        raise Unavailable(f"Cannot use the data folder {home}: {error.strerror}.") from error
    return True


def _start_what_is_missing(home: Path, window: WindowKeeper, on_ready: OnReady, background: bool) -> None:
    if not background:
        window.prepare()
    server = None
    with suppress(NotRunning):
        server = Client(home).server
    if not server:
        _reside(home, window, on_ready, background)
        return
    if background:
        on_ready(server)
        return
    _on_termination(window.dismiss)
    window.check()
    window.show()
    on_ready(server)
    window.wait()


def _reside(home: Path, window: WindowKeeper, on_ready: OnReady, background: bool) -> None:
    from whileaway_shell.desktop.services import Desktop

    def follow(server: Server) -> None:
        with suppress(NotRunning):
            events = Client(home).events()
            next(events)  # from its hello on, nothing is missed
            if not background:
                window.show()
            desktop.start()
            on_ready(server)
            for event in events:
                desktop.hear(event)
                if isinstance(event, ShowWindow):
                    window.reopen(event.route)

    def start_following(server: Server) -> None:
        threading.Thread(target=follow, args=[server], name="events", daemon=True).start()

    with closing(Desktop(home)) as desktop:
        backend = Backend(home, start_following)
        if not background:
            window.check()
        backend.run(desktop.occupy_main_thread)


def _on_termination(action: Callable[[], None]) -> None:
    """A thread acts, as Python's handlers wait for a main thread that may be asleep or in the tray's loop."""
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.detach())

    def listen() -> None:
        while reader.recv(1):
            action()

    threading.Thread(target=listen, name="signals", daemon=True).start()
    endings = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        endings.append(signal.SIGBREAK)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup asks that it stay ignored
        endings.append(signal.SIGHUP)
    for ending in endings:
        signal.signal(ending, lambda *_: None)
