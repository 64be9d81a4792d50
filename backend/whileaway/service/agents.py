"""Which agents there are, and whether the ones in use are ready."""

import asyncio
import logging

from whileaway.ledger import automations, holds
from whileaway.model.agents import AgentInfo
from whileaway.model.definition import Definition
from whileaway.model.errors import Invalid
from whileaway.model.settings import FULL_ACCESS_FORBIDDEN
from whileaway.service.parts import Parts

log = logging.getLogger(__name__)


async def refresh(parts: Parts) -> list[AgentInfo]:
    await parts.agents.refresh()
    return parts.agents.all()


async def check(parts: Parts, agent_id: str) -> AgentInfo:
    await known_agent(parts, agent_id)
    agent = await parts.agents.check(agent_id)
    if agent.state == "ready":
        await parts.transact(holds.release, agent_id, parts.clock.now(), "login")
    return agent


async def release(parts: Parts, agent_id: str) -> None:
    await known_agent(parts, agent_id)
    await parts.transact(holds.release, agent_id, parts.clock.now())


async def access_problem(parts: Parts, definition: Definition) -> str | None:
    if not definition.uses_agent:
        return None
    if definition.access == "full" and not parts.settings.current().allow_full_access:
        return FULL_ACCESS_FORBIDDEN
    return await parts.agents.access_problem(definition.agent, definition.access)


async def install(parts: Parts, agent_id: str) -> AgentInfo:
    await known_agent(parts, agent_id)
    return await parts.agents.install(agent_id)


async def known_agent(parts: Parts, agent_id: str) -> None:
    if not parts.agents.info(agent_id):
        await parts.agents.refresh()  # it may have been added to config.toml a moment ago
    if not parts.agents.info(agent_id):
        raise Invalid(_unknown(parts, agent_id), "agent")


def default_agent(parts: Parts) -> str:
    agents = parts.agents.all()
    present = (agent for agent in agents if agent.state != "missing")
    return parts.settings.current().default_agent or next(present, agents[0]).id


def needs_setup(parts: Parts, agent_id: str) -> str | None:
    agent = parts.agents.info(agent_id)
    if agent and agent.state == "missing" and agent.installable:
        return f"{agent.fix} Settings can install it too."
    return agent.fix if agent else _unknown(parts, agent_id)


async def in_use(parts: Parts) -> set[str]:
    rows = await parts.transact(automations.listed)
    return {row.definition.agent for row in rows if row.definition.uses_agent}


async def follow_settings(parts: Parts) -> None:
    changed = parts.broadcast.flag("settings")
    while await changed.wait():
        changed.clear()
        await parts.agents.refresh()


async def check_ahead(parts: Parts) -> None:
    """Start each agent in use once, so that a missing login shows before anything is due."""
    changed = parts.broadcast.flag("automations")
    while await changed.wait():
        changed.clear()
        unchecked = {agent.id for agent in parts.agents.all() if agent.state == "found"}
        try:
            for agent_id in unchecked and unchecked & await in_use(parts):
                await parts.agents.check(agent_id)
        except Exception:
            log.exception("Cannot check the agents in use")
        await asyncio.sleep(1)  # every due time changes an automation


def _unknown(parts: Parts, agent_id: str) -> str:
    known = ", ".join(agent.id for agent in parts.agents.all())
    return (
        f"`{agent_id}` is not a known agent. Choose from {known}, or add [agents.{agent_id}] to config.toml."
    )
