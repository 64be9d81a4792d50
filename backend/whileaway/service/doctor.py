"""Checks what only the backend can: the agents, and each automation's folders."""

import asyncio
import os

from whileaway.ledger import automations
from whileaway.model.views import Check
from whileaway.processes.environment import user_environment
from whileaway.service import agents
from whileaway.service.parts import Parts


async def examine(parts: Parts) -> list[Check]:
    await parts.agents.refresh()
    problem = parts.database.problem or parts.settings.problem
    checks = [Check("Settings and database", not problem, problem or str(parts.home))]
    checks.append(Check("Agents are looked for in", True, (await user_environment()).get("PATH", "")))
    used = await agents.in_use(parts)
    for agent_id in dict.fromkeys([*(agent.id for agent in parts.agents.all()), *sorted(used)]):
        agent = parts.agents.info(agent_id)
        if agent and agent_id in used:
            agent = await agents.check(parts, agent_id)
        fix = agents.needs_setup(parts, agent_id)
        detail = fix or f"{agent.path}. {agent.billing}" if agent else str(fix)
        checks.append(Check(agent.name if agent else agent_id, not fix, detail, required=agent_id in used))
    for row in await parts.transact(automations.listed):
        for folder in filter(None, row.definition.run_folders):
            if not await asyncio.to_thread(os.path.isdir, folder):
                checks.append(Check(row.name, False, f"The folder {folder} is gone. Edit the automation."))
    return checks
