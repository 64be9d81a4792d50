import asyncio

from litestar import get, post, put
from litestar.params import FromPath, FromQuery, JSONBody

from whileaway.api.arguments import Backend
from whileaway.model.changes import Suggestions
from whileaway.model.definition import Template, Timing
from whileaway.model.views import Draft, Folder, Preview
from whileaway.service import form
from whileaway.templates.gallery import gallery


@get("/templates")
async def list_templates() -> list[Template]:
    return await asyncio.to_thread(gallery)


@post("/schedule/preview", status_code=200)
async def preview_schedule(
    parts: Backend, data: JSONBody[Timing], automation_id: FromQuery[str | None] = None
) -> Preview:
    return await form.preview(parts, data, automation_id)


@get("/folders/recent")
async def list_recent_folders(parts: Backend) -> list[str]:
    return await form.recent_folders(parts)


@get("/folders/describe")
async def describe_folder(path: FromQuery[str]) -> Folder:
    return await form.folder(path)


@get("/folders/suggest")
async def suggest_for_folder(path: FromQuery[str]) -> Suggestions:
    return await form.suggestions(path)


@get("/drafts/{key:str}")
async def get_draft(parts: Backend, key: FromPath[str]) -> Draft:
    return await form.draft(parts, key)


@put("/drafts/{key:str}", status_code=204)
async def keep_draft(parts: Backend, key: FromPath[str], data: JSONBody[Draft]) -> None:
    await form.keep_draft(parts, key, data)
