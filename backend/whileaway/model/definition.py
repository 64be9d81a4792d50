"""An automation as the user writes it: the same in a TOML file and in the API."""

from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from whileaway.model.triggers import Trigger

LONGEST_DELAY = 119
LINE_LENGTH = 4_000

Access = Literal["read-only", "ask", "full"]
Notify = Literal["default", "always", "failures", "off"]

Line = Annotated[str, Meta(max_length=LINE_LENGTH)]
Lines = Annotated[list[Line], Meta(max_length=1_000)]
Prose = Annotated[str, Meta(max_length=200_000)]


class Step(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A prompt for the agent, or a command to run. Never both."""

    prompt: Prose = ""
    run: Prose = ""


class Furnishing(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """For one folder, in place of the automation's own `copy` or `setup`."""

    copy: Lines | None = None
    setup: Prose | None = None


class Timing(Struct, kw_only=True, forbid_unknown_fields=True):
    """The part of a definition that decides its due times."""

    triggers: Annotated[list[Trigger], Meta(max_length=50)] = []
    ends_on: date | None = None  # the last day with a due time
    delay_seconds: Annotated[int, Meta(ge=0, le=LONGEST_DELAY)] = 0  # spreads runs that share a time


class Definition(Timing, kw_only=True):
    name: Annotated[str, Meta(max_length=200)]
    prompt: Prose = ""
    steps: Annotated[list[Step], Meta(max_length=100)] = []
    agent: Line = ""
    model: Line = ""
    effort: Line = ""
    options: Annotated[dict[Line, Line | bool], Meta(max_length=100)] = {}  # the agent's own
    subagents: bool = True
    folders: Annotated[list[Line], Meta(max_length=200)] = []
    worktree: bool = True
    base: Line = ""
    copy: Lines = []  # ignored files to copy into a worktree, as gitignore patterns
    setup: Prose = ""
    per_folder: Annotated[dict[Line, Furnishing], Meta(max_length=200)] = {}
    access: Access = "ask"
    grants: Lines = []
    on_request: Literal["wait", "deny"] = "wait"
    gate: Prose = ""
    verify: Prose = ""
    only_if_changed: bool = False
    skip_while_unreviewed: bool = False
    memory: bool = True
    reuse_chat: bool = False
    timeout: Line = "2h"
    idle_timeout: Line = "1h"
    max_tokens: Annotated[int, Meta(ge=1, le=10**12)] | None = None
    max_cost: Annotated[float, Meta(gt=0, le=1_000_000)] | None = None  # US dollars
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

    @property
    def agent_in_use(self) -> str:
        return self.agent if self.uses_agent else ""

    def copy_for(self, folder: str) -> list[str]:
        own = self._furnishing(folder).copy
        return self.copy if own is None else own

    def setup_for(self, folder: str) -> str:
        own = self._furnishing(folder).setup
        return self.setup if own is None else own

    def _furnishing(self, folder: str) -> Furnishing:
        matches = (own for key, own in self.per_folder.items() if str(Path(key).expanduser()) == folder)
        return next(matches, Furnishing())


class Template(Struct):
    id: str
    description: str
    schedule: str  # in words
    definition: Definition
