from litestar import delete, get, post
from litestar.params import FromPath, FromQuery, JSONBody

from whileaway.api.arguments import Backend, Count, Limit
from whileaway.model.runs import Approval, Denial, Notice, Relocation, Reply, Run, RunOrder
from whileaway.model.transcript import Entry
from whileaway.service import automations, requests, runs, storage


@get("/runs")
async def list_runs(
    parts: Backend,
    automation_id: FromQuery[str | None] = None,
    order: FromQuery[RunOrder] = "newest",
    descending: FromQuery[bool] = True,
    limit: Limit = 100,
    offset: Count = 0,
) -> list[Run]:
    return await runs.listed(parts, automation_id, order, descending, limit, offset)


@get("/runs/{id:str}")
async def get_run(parts: Backend, id: FromPath[str]) -> Run:
    return await runs.one(parts, id)


@post("/runs/{id:str}/cancel", status_code=200)
async def cancel_run(parts: Backend, id: FromPath[str]) -> Run:
    return await runs.cancel(parts, id)


@post("/runs/{id:str}/approve", status_code=200)
async def approve_request(parts: Backend, id: FromPath[str], data: JSONBody[Approval | None] = None) -> Run:
    return await requests.approve(parts, id, data or Approval())


@post("/runs/{id:str}/deny", status_code=200)
async def deny_request(parts: Backend, id: FromPath[str], data: JSONBody[Denial | None] = None) -> Run:
    return await requests.deny(parts, id, data or Denial())


@post("/runs/{id:str}/reply", status_code=200)
async def reply_to_run(parts: Backend, id: FromPath[str], data: JSONBody[Reply]) -> Run:
    return await requests.reply(parts, id, data)


@post("/runs/{id:str}/read", status_code=200)
async def mark_run_read(parts: Backend, id: FromPath[str], unread: FromQuery[bool] = False) -> Run:
    return await runs.mark_read(parts, id, unread)


@post("/runs/{id:str}/continue", status_code=200)
async def continue_run(parts: Backend, id: FromPath[str]) -> Run:
    return await requests.go_on(parts, id)


@delete("/runs/{id:str}")
async def delete_run(parts: Backend, id: FromPath[str], discard_changes: FromQuery[bool] = False) -> None:
    await storage.delete_run(parts, id, discard_changes)


@get("/inbox")
async def list_inbox(parts: Backend) -> list[Run]:
    return await runs.in_inbox(parts)


@post("/inbox/read", status_code=204)
async def mark_inbox_read(parts: Backend) -> None:
    await runs.mark_all_read(parts)


@post("/runs/{id:str}/relocate")
async def relocate_run(parts: Backend, id: FromPath[str], data: JSONBody[Relocation]) -> list[Run]:
    return await automations.relocate(parts, id, data)


@post("/notices/take", status_code=200)
async def take_notices(parts: Backend) -> list[Notice]:
    return await runs.take_notices(parts)


@get("/chats/{id:str}/entries")
async def list_entries(parts: Backend, id: FromPath[str], after: Count = 0) -> list[Entry]:
    return await runs.entries(parts, id, after)
