"""Starting and stopping."""

from argparse import Namespace
from contextlib import suppress

from whileaway.model.errors import Unavailable
from whileaway.model.paths import Server, data_folder
from whileaway_shell.cli.output import report, say, say_json

QUIT_SECONDS = 60


def open_app(arguments: Namespace) -> None:
    from whileaway_shell import launcher

    launcher.open_app(data_folder(), lambda server: _announce(arguments, server), arguments.background)


def serve(arguments: Namespace) -> None:
    from whileaway_shell.launcher import Backend

    Backend(data_folder(), lambda server: _announce(arguments, server)).run()


def quit_app(arguments: Namespace) -> None:
    import time

    import psutil

    from whileaway_shell.client import Client

    client = Client()
    process = psutil.Process(client.server.pid)
    client.send("POST", "quit")
    deadline = time.monotonic() + QUIT_SECONDS
    with suppress(psutil.NoSuchProcess):
        # `Process.wait` would also wait for the backend's parent to reap it.
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                raise Unavailable(f"Whileaway (process {process.pid}) is still shutting down.")
            time.sleep(0.02)
    report(arguments.json, {"pid": process.pid}, "Whileaway has stopped.")


def version(arguments: Namespace) -> None:
    from importlib import metadata

    number = metadata.version("whileaway")
    report(arguments.json, {"version": number}, f"whileaway {number}")


def _announce(arguments: Namespace, server: Server) -> None:
    with suppress(OSError):  # a closed terminal is no reason to stop
        if arguments.json:
            say_json({"url": server.url, "pid": server.pid}, indent=None)
        else:
            say(f"Whileaway is running at {server.url}. `whileaway quit` stops it.")
