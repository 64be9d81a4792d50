"""The parent's side of the window, a child that exits when closed: only that frees the web engine's memory.

The child writes one line: why it cannot open here, or an empty one. It loads its libraries, and opens on
reading a `ShowWindow` line. It exits when its input closes, as it does however the parent dies.
"""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import msgspec

from whileaway.model.errors import Refusal, Unavailable
from whileaway.model.events import ShowWindow


class WindowKeeper:
    def __init__(self, home: Path) -> None:
        self._home = home
        self._child: subprocess.Popen[bytes] | None = None

    def prepare(self) -> None:
        # -P: a file in the current folder must not stand in for a module.
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "whileaway_shell.window"],
            env=os.environ | {"WHILEAWAY_HOME": str(self._home)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        threading.Thread(target=self._child.wait, name="window exit", daemon=True).start()

    def check(self) -> None:
        assert self._child
        assert self._child.stdout
        if problem := self._child.stdout.readline().decode().strip():
            raise Unavailable(problem)

    def show(self, route: str | None = None) -> None:
        assert self._child
        assert self._child.stdin
        with suppress(OSError, ValueError):  # it has crashed, or was dismissed
            self._child.stdin.write(msgspec.json.encode(ShowWindow(route)) + b"\n")

    def reopen(self, route: str | None) -> None:
        """Open it if it is closed. An open one raises itself."""
        if self._child and self._child.returncode is None:
            return
        self.dismiss()
        try:
            self.prepare()
            self.check()
        except (Refusal, OSError) as error:
            print(error, file=sys.stderr)
        else:
            self.show(route)

    def wait(self) -> None:
        assert self._child
        assert self._child.stdin
        if (code := self._child.wait()) and not self._child.stdin.closed:  # Ctrl-C reaches the child too
            raise Unavailable(f"The window ended with exit code {code}.")

    def dismiss(self) -> None:
        if self._child and self._child.stdin:
            self._child.stdin.close()

    def close(self) -> None:
        self.dismiss()
        if self._child:
            try:
                self._child.wait(timeout=5)
            except subprocess.TimeoutExpired:
                self._child.kill()
