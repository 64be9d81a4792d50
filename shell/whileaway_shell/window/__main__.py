"""The window's process. keeper.py describes how it speaks with its parent."""

import os
import signal
import threading
from contextlib import suppress
from queue import SimpleQueue

from whileaway_shell.window.requirements import display_problem, library_problem


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    lines: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_follow_parent, args=[lines], daemon=True).start()
    problem = library_problem() or display_problem()
    os.write(1, f"{problem or ''}\n".encode())
    if problem:
        os._exit(1)
    # Nobody reads the pipe from here on, and a browser that we start would inherit it.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

    import msgspec

    from whileaway.model.events import ShowWindow
    from whileaway_shell.client import Client, NotRunning
    from whileaway_shell.window.view import View

    view = View()
    route = msgspec.json.decode(lines.get(), type=ShowWindow).route
    with suppress(NotRunning):
        view.run(Client(), route)
    os._exit(0)  # nothing to save, and the engine's own teardown is slow and noisy


def _follow_parent(lines: SimpleQueue[bytes]) -> None:
    with open(0, "rb", buffering=0, closefd=False) as pipe:
        for line in pipe:
            lines.put(line)
    os._exit(0)


if __name__ == "__main__":
    main()
