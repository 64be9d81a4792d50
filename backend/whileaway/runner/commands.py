"""The user's own commands, shown in the chat as they run."""

from pathlib import Path

from msgspec.structs import replace

from whileaway.model.excerpt import Excerpt
from whileaway.model.ids import new_id
from whileaway.model.transcript import Command
from whileaway.processes.commands import run_command
from whileaway.processes.environment import user_environment
from whileaway.runner.context import Context

OUTPUT_LENGTH = 100_000


async def run_in_chat(context: Context, line: str, directory: Path) -> Command:
    command = Command(id=new_id(), command=line)
    output = Excerpt(OUTPUT_LENGTH)

    def show(text: str) -> None:
        output.add(text)
        context.transcript.add(replace(command, output=output.text))

    context.transcript.add(command)
    exit_code = await run_command(line, cwd=directory, env=await user_environment(), on_output=show)
    ended = replace(command, output=output.text, exit_code=exit_code)
    context.transcript.add(ended)
    return ended
