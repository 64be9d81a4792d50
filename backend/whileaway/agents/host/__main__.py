import asyncio
import importlib.util
import os
import sys
import threading
import traceback

from whileaway.agents import wire
from whileaway.agents.host.process import AgentProcess, Stopped


def send(message: wire.FromHost) -> None:
    sys.stdout.buffer.write(wire.frame(message))
    sys.stdout.buffer.flush()


def receive() -> wire.ToHost | None:
    size = int.from_bytes(sys.stdin.buffer.read(wire.HEADER_BYTES))
    return wire.to_host.decode(sys.stdin.buffer.read(size)) if size else None


def listen() -> asyncio.Queue[wire.ToHost | None]:
    """In a thread, since Windows cannot await its standard input."""
    loop = asyncio.get_running_loop()
    inbox: asyncio.Queue[wire.ToHost | None] = asyncio.Queue()

    def read() -> None:
        try:
            while message := receive():
                loop.call_soon_threadsafe(inbox.put_nowait, message)
        finally:
            loop.call_soon_threadsafe(inbox.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    return inbox


def skip_sdk_schema() -> None:
    """Only the SDK's connection is used. Its `__init__` would spend a second on building its schema."""
    spec = importlib.util.find_spec("acp")
    assert spec
    sys.modules["acp"] = importlib.util.module_from_spec(spec)


async def main() -> None:
    start = receive()
    assert isinstance(start, wire.Start)
    try:
        process = await AgentProcess.start(start)
    except Stopped as stopped:
        send(wire.Failed(stopped.fault))
        return
    try:
        skip_sdk_schema()
        from whileaway.agents.host.conversation import Conversation

        await Conversation(start, process, send).serve(listen())
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)  # tidying up would only delay the end of the process tree


if __name__ == "__main__":
    asyncio.run(main())
