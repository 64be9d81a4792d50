from litestar import delete, get, post, put
from litestar.params import FromPath, FromQuery, JSONBody

from whileaway.api.arguments import Backend
from whileaway.model.definition import Definition
from whileaway.model.runs import Run
from whileaway.model.views import Automation, Card, Detail, GrantChange, Pause, Upcoming
from whileaway.service import automations, cards, runs, upcoming


@get("/automations")
async def list_automations(parts: Backend, trash: FromQuery[bool] = False) -> list[Card]:
    return await cards.cards(parts, trash)


@get("/lookup")
async def look_up_automation(
    parts: Backend, name: FromQuery[str], trash: FromQuery[bool] = False
) -> Automation:
    return await automations.look_up(parts, name, trash)


@post("/automations")
async def create_automation(parts: Backend, data: JSONBody[Definition]) -> Automation:
    return await automations.create(parts, data)


@get("/automations/{id:str}")
async def get_automation(parts: Backend, id: FromPath[str]) -> Detail:
    return await cards.detail(parts, id)


@put("/automations/{id:str}")
async def update_automation(parts: Backend, id: FromPath[str], data: JSONBody[Definition]) -> Automation:
    return await automations.update(parts, id, data)


@delete("/automations/{id:str}", status_code=200)
async def delete_automation(
    parts: Backend, id: FromPath[str], cancel_runs: FromQuery[bool] = False
) -> Automation:
    return await automations.delete(parts, id, cancel_runs)


@post("/automations/{id:str}/pause", status_code=200)
async def pause_automation(
    parts: Backend, id: FromPath[str], data: JSONBody[Pause | None] = None
) -> Automation:
    return await automations.set_enabled(parts, id, False, data.until if data else None)


@post("/automations/{id:str}/resume", status_code=200)
async def resume_automation(parts: Backend, id: FromPath[str]) -> Automation:
    return await automations.set_enabled(parts, id, True)


@post("/automations/{id:str}/grants", status_code=200)
async def change_grant(parts: Backend, id: FromPath[str], data: JSONBody[GrantChange]) -> Automation:
    return await automations.change_grant(parts, id, data)


@post("/automations/{id:str}/duplicate")
async def duplicate_automation(parts: Backend, id: FromPath[str]) -> Automation:
    return await automations.duplicate(parts, id)


@post("/automations/{id:str}/restore", status_code=200)
async def restore_automation(parts: Backend, id: FromPath[str]) -> Automation:
    return await automations.restore(parts, id)


@post("/automations/{id:str}/run")
async def run_automation(parts: Backend, id: FromPath[str]) -> list[Run]:
    return await runs.start(parts, id)


@get("/schedule/upcoming")
async def list_upcoming(parts: Backend) -> list[Upcoming]:
    return await upcoming.next_day(parts)


@delete("/trash/{id:str}")
async def purge_automation(
    parts: Backend, id: FromPath[str], discard_changes: FromQuery[bool] = False
) -> None:
    await parts.retention.purge(id, discard_changes=discard_changes)
