"""An automation as the user writes it: the same in a TOML file and in the API."""

from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from whileaway.model.triggers import Trigger

Access = Literal["read-only", "ask", "full"]
Notify = Literal["default", "always", "failures", "off"]

Line = Annotated[str, Meta(max_length=4_000)]
Prose = Annotated[str, Meta(max_length=200_000)]


class Step(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A prompt for the agent, or a command to run. Never both."""

    prompt: Prose = ""
    run: Prose = ""


class Timing(Struct, kw_only=True, forbid_unknown_fields=True):
    """The part of a definition that decides its due times."""

    triggers: Annotated[list[Trigger], Meta(max_length=50)] = []
    ends_on: date | None = None  # the last day with a due time
    delay_seconds: Annotated[int, Meta(ge=0, le=119)] = 0  # spreads runs that share a time


class Definition(Timing, kw_only=True):
    name: Annotated[str, Meta(max_length=200)]
    prompt: Prose = ""
    steps: Annotated[list[Step], Meta(max_length=100)] = []
    agent: Line = ""
    model: Line = ""
    effort: Line = ""
    folders: Annotated[list[Line], Meta(max_length=200)] = []
    worktree: bool = True
    base: Line = ""
    access: Access = "ask"
    grants: Annotated[list[Line], Meta(max_length=1_000)] = []
    enabled: bool = True
    max_runs: Annotated[int, Meta(ge=1, le=1_000_000_000)] | None = None
    catch_up: bool = True
    catch_up_within: Line = ""  # a duration; blank for any age
    overlap: Literal["skip", "queue"] = "skip"
    notify: Notify = "default"

    @property
    def all_steps(self) -> list[Step]:
        return self.steps or [Step(prompt=self.prompt)]

    @property
    def run_folders(self) -> list[str]:
        """Absolute, one for each run of a firing. The playground is blank."""
        return [str(Path(folder).expanduser()) for folder in self.folders] or [""]

    @property
    def uses_agent(self) -> bool:
        return any(step.prompt for step in self.all_steps)


class Template(Struct):
    id: str
    description: str
    schedule: str  # in words
    definition: Definition
