"""Where Whileaway keeps things."""

import os
from pathlib import Path

import msgspec


class Server(msgspec.Struct):
    """The content of `server.json`."""

    url: str
    token: str
    pid: int


def data_folder() -> Path:
    if chosen := os.environ.get("WHILEAWAY_HOME"):
        return Path(chosen).expanduser().resolve()
    from platformdirs import user_data_path

    return user_data_path("whileaway", appauthor=False).resolve()


def server_file(home: Path) -> Path:
    return home / "server.json"


def workspaces_folder(home: Path) -> Path:
    """Outside the data folder, so that a run can be kept away from the user's token."""
    return home.with_name(f"{home.name}-workspaces")


def playground(workspaces: Path, automation_id: str) -> Path:
    return workspaces / "playgrounds" / automation_id
