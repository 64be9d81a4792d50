"""Refuses a definition that could not run, and fills in what it inherits."""

import asyncio
import os
from pathlib import Path

from msgspec.structs import replace

from whileaway.model.definition import Definition
from whileaway.model.definition_checks import tidied
from whileaway.model.errors import Invalid
from whileaway.model.schedule_checks import checked_triggers
from whileaway.model.settings import AgentSettings
from whileaway.service.agents import access_problem, default_agent, known_agent
from whileaway.service.parts import Parts
from whileaway.worktrees.repository import base_problem, describe_folder


async def checked(parts: Parts, definition: Definition, saved: Definition | None = None) -> Definition:
    definition = tidied(definition)
    present = parts.scheduler.present()
    definition.triggers = checked_triggers(definition, present.zone, present.now, saved)
    if definition.uses_agent:
        definition = await _with_agent(parts, definition)
    for index, folder in enumerate(filter(None, definition.run_folders)):
        if await asyncio.to_thread(os.path.isdir, folder):
            await _check_repository(definition, Path(folder), f"folders[{index}]")
        elif not (saved and folder in saved.run_folders):  # a saved one may be on a disk that is away
            raise Invalid(f"The folder {folder} does not exist.", f"folders[{index}]")
    return definition


async def _with_agent(parts: Parts, definition: Definition) -> Definition:
    if not definition.agent:
        agent = default_agent(parts)
        defaults = parts.settings.current().agents.get(agent, AgentSettings())
        model, effort = definition.model or defaults.model, definition.effort or defaults.effort
        definition = replace(definition, agent=agent, model=model, effort=effort)
    await known_agent(parts, definition.agent)
    if problem := await access_problem(parts, definition):
        raise Invalid(problem, "access")
    return definition


async def _check_repository(definition: Definition, folder: Path, field: str) -> None:
    if not (definition.worktree or definition.base or definition.only_if_changed):
        return
    if problem := (await describe_folder(folder)).problem:
        raise Invalid(problem, field)
    if problem := await base_problem(folder, definition.base):
        raise Invalid(problem, "base")
