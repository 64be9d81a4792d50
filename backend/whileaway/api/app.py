from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

import msgspec
from litestar import get, patch, post
from litestar.openapi import ResponseSpec
from litestar.params import JSONBody
from litestar.response import Stream

from whileaway.api.arguments import Backend
from whileaway.model.events import Event, Signal
from whileaway.model.settings import Settings
from whileaway.model.views import AppStatus, Check
from whileaway.service import app, doctor

EVENT_STREAM = "text/event-stream"


@get("/status")
async def get_status(parts: Backend) -> AppStatus:
    return await app.status(parts)


@get("/settings")
async def get_settings(parts: Backend) -> Settings:
    return parts.settings.current()


@patch("/settings")
async def change_settings(parts: Backend, data: JSONBody[dict[str, Any]]) -> Settings:
    return await app.change_settings(parts, data)


@get("/doctor")
async def run_doctor(parts: Backend) -> list[Check]:
    return await doctor.examine(parts)


@get("/events", responses={200: ResponseSpec(Event, generate_examples=False, media_type=EVENT_STREAM)})
async def stream_events(parts: Backend) -> Stream:
    async def frames() -> AsyncGenerator[bytes]:
        async with aclosing(parts.broadcast.stream()) as events:
            async for event in events:
                yield b"data: " + msgspec.json.encode(event) + b"\n\n"

    return Stream(frames(), media_type=EVENT_STREAM)


@post("/events", status_code=204)
async def send_signal(parts: Backend, data: JSONBody[Signal]) -> None:
    parts.broadcast.publish(data)


@post("/quit", status_code=204)
async def quit_app(parts: Backend) -> None:
    parts.quitting.set()
