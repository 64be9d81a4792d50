"""Serves the API on a loopback port of the system's choosing."""

import os
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn

from whileaway.api.guard import guarded
from whileaway.api.routes import application
from whileaway.model.paths import Server
from whileaway.service.parts import Parts


@asynccontextmanager
async def listening(parts: Parts) -> AsyncIterator[Server]:
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    port, token = listener.getsockname()[1], secrets.token_urlsafe(32)
    config = uvicorn.Config(
        guarded(application(parts), token, port),
        interface="asgi3",
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        timeout_graceful_shutdown=1,
    )
    config.load()
    # Started by hand: uvicorn's own loop takes over the signals, and wakes ten times a second.
    server = uvicorn.Server(config)
    server.lifespan = config.lifespan_class(config)
    await server.startup([listener])
    try:
        yield Server(f"http://127.0.0.1:{port}", token, os.getpid())
    finally:
        parts.broadcast.close()
        await server.shutdown([listener])
