from litestar import get, post
from litestar.params import FromPath

from whileaway.api.arguments import Backend
from whileaway.model.agents import AgentInfo
from whileaway.service import agents


@get("/agents")
async def list_agents(parts: Backend) -> list[AgentInfo]:
    return parts.agents.all()


@post("/agents/refresh", status_code=200)
async def refresh_agents(parts: Backend) -> list[AgentInfo]:
    return await agents.refresh(parts)


@post("/agents/{id:str}/check", status_code=200)
async def check_agent(parts: Backend, id: FromPath[str]) -> AgentInfo:
    return await agents.check(parts, id)


@post("/agents/{id:str}/install", status_code=200)
async def install_agent(parts: Backend, id: FromPath[str]) -> AgentInfo:
    return await agents.install(parts, id)


@post("/agents/{id:str}/release", status_code=204)
async def release_agent(parts: Backend, id: FromPath[str]) -> None:
    await agents.release(parts, id)
