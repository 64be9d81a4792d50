"""The parent of one child on Linux and macOS: it ends the child's whole tree, then itself.

Run as a script, with a socket to the backend as its lifeline. It reads the request from there and writes
two lines back: the errno of the start (0 for none), and the exit code once the tree is gone. It starts
before every git call, so it imports as little as it can.
"""

import _signal as signal  # type: ignore[import-not-found]  # `signal` imports enum, a third of the start
import marshal
import os
import select
import sys
import time

GRACE_SECONDS = 2.0  # from SIGTERM to SIGKILL
GIVE_UP_SECONDS = 4.5  # another user's process, such as one under sudo, cannot be ended
PR_SET_CHILD_SUBREAPER = 36

if sys.platform != "win32":
    ENDING_SIGNALS = {signal.SIGTERM, signal.SIGINT, signal.SIGHUP}

    class Tree:
        def __init__(self, child: int, marker: str | None) -> None:
            self.child = child
            self.marker = marker  # None where orphans are adopted instead
            self.exit_code: int | None = None

        def reap(self) -> bool:
            """Collect the children that have ended, and say whether any are left."""
            try:
                while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                    if ended[0] == self.child:
                        self.exit_code = os.waitstatus_to_exitcode(ended[1])
            except ChildProcessError:
                return False
            return True

        def end(self) -> None:
            started = time.monotonic()
            warned = False
            while (waited := time.monotonic() - started) < GIVE_UP_SECONDS:
                members = self.members()
                if not members and not self.reap():
                    return
                if not warned:
                    send(members, signal.SIGTERM)
                    send(members, signal.SIGCONT)
                    warned = True
                elif waited > GRACE_SECONDS:
                    send(members, signal.SIGKILL)
                time.sleep(min(0.002 + waited / 4, 0.05))

        def members(self) -> list[int]:
            has_children = self.reap()
            if self.marker is None:
                return descendants() if has_children else []
            from whileaway.processes.sweep import marked_processes

            return marked_processes(self.marker, session=os.getpid())

    def descendants() -> list[int]:
        children: dict[int, list[int]] = {}
        for name in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208  # pathlib is slow to import
            try:
                with open(f"/proc/{name}/stat", "rb") as stat:  # noqa: PTH123
                    parent = int(stat.read().rpartition(b")")[2].split()[1])
            except (OSError, IndexError):
                continue
            children.setdefault(parent, []).append(int(name))
        found = children.pop(os.getpid(), [])
        for pid in found:
            found.extend(children.pop(pid, []))
        return found

    def send(pids: list[int], number: int) -> None:
        for pid in pids:
            try:
                os.kill(pid, number)
            except OSError:
                continue

    def adopt_orphans() -> bool:
        if sys.platform != "linux":
            return False
        import ctypes

        return bool(ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0)

    def signal_pipe() -> int:
        """A descriptor that yields one byte, the signal's number, for each signal that matters."""
        readable, writable = os.pipe()
        os.set_blocking(writable, False)
        signal.set_wakeup_fd(writable, warn_on_full_buffer=False)
        for number in (signal.SIGCHLD, *ENDING_SIGNALS):
            signal.signal(number, lambda *_: None)
        return readable

    def spawn(argv: list[bytes], env: dict[bytes, bytes]) -> int:
        os.putenv(b"PATH", env.get(b"PATH", os.defpath))  # posix_spawnp searches its caller's PATH
        ignored = (signal.SIGPIPE, signal.SIGXFSZ, signal.SIGQUIT)  # by Python, or by whoever started the app
        # In a group of its own, a script's `kill 0` does not reach the guardian.
        child = os.posix_spawnp(argv[0], argv, env, setpgroup=0, setsigdef=ignored, setsigmask=())
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in (0, 1, 2):
            os.dup2(nowhere, stream)
        return child

    def report(lifeline: int, number: int) -> None:
        try:
            os.write(lifeline, b"%d\n" % number)
        except OSError:
            return  # the backend is gone

    def guard(lifeline: int, request_size: int) -> None:
        os.set_inheritable(lifeline, False)
        with open(lifeline, "rb", closefd=False) as request:
            argv, env, marker, import_path, may_adopt = marshal.loads(request.read(request_size))
        adopts = may_adopt and adopt_orphans()
        if not adopts:
            sys.path[:] = import_path
        signals = signal_pipe()
        try:
            tree = Tree(spawn(argv, env), None if adopts else marker)
        except OSError as error:
            report(lifeline, error.errno or 1)
            return
        report(lifeline, 0)
        while tree.reap() and tree.exit_code is None:
            ready = select.poll()  # select() cannot take the high descriptors of a busy backend
            ready.register(lifeline, select.POLLIN)
            ready.register(signals, select.POLLIN)
            if lifeline in dict(ready.poll()) or ENDING_SIGNALS.intersection(os.read(signals, 4096)):
                break
        tree.end()
        report(lifeline, -signal.SIGKILL if tree.exit_code is None else tree.exit_code)

    if __name__ == "__main__":
        guard(int(sys.argv[1]), int(sys.argv[2]))
        os._exit(0)
