"""The content of `config.toml`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

FULL_ACCESS_FORBIDDEN = "Full access is turned off in Settings. Choose `ask` or `read-only`."


class AgentSettings(Struct, kw_only=True, forbid_unknown_fields=True):
    """A user's own agent, or the keys that override a built-in one."""

    name: str = ""
    command: list[str] = []
    env: dict[str, str] = {}
    use_api_key: bool = False  # pass on a model API key from the app's own environment
    model: str = ""  # with `effort`: what a new automation starts with
    effort: str = ""


class Settings(Struct, kw_only=True, forbid_unknown_fields=True):
    running: bool = True
    max_running: Annotated[int, Meta(ge=1, le=64)] = 4
    keep_awake: Literal["off", "running", "scheduled"] = "running"
    keep_awake_on_mains_only: bool = False  # for `scheduled`; a run at work holds it on battery too
    start_at_login: bool | None = None  # None until the user has been asked
    keep_days: Annotated[int, Meta(ge=1, le=36_500)] = 30
    allow_full_access: bool = True
    retries: Annotated[int, Meta(ge=0, le=10)] = 3  # for a passing fault before the agent has done anything
    editor: str = ""  # with `terminal`: a command that is started in the folder; blank for the usual ones
    terminal: str = ""
    default_agent: str = ""  # blank: the first one that is installed
    agents: dict[str, AgentSettings] = {}
