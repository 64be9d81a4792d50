"""What can be checked of a definition without looking at the disk or the agents."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from whileaway.model.definition import Definition
from whileaway.model.durations import seconds_in
from whileaway.model.errors import Invalid, invalid_from

DURATIONS = ("catch_up_within", "timeout", "idle_timeout")


def tidied(definition: Definition) -> Definition:
    plain = msgspec.to_builtins(definition)
    try:
        msgspec.convert(plain, Definition)  # one built in code has not met its limits yet
    except msgspec.ValidationError as error:
        raise invalid_from(error) from None
    for key, value in plain.items():
        if _holds_nul(value):
            raise Invalid(f"`{key}` contains a NUL character.", key)
    if not (name := " ".join(definition.name.split())):
        raise Invalid("Give the automation a name.", "name")
    _check_steps(definition)
    for key in DURATIONS:
        seconds_in(getattr(definition, key), key)
    folders = _folders(definition.folders)
    for key in definition.per_folder:
        if absolute_folder(key, "per_folder") not in folders:
            raise Invalid(f"`per_folder` names {key}, which is not one of the `folders`.", "per_folder")
    if definition.only_if_changed and not folders:
        raise Invalid("`only_if_changed` looks for new commits, so it needs a folder.", "only_if_changed")
    return replace(
        definition,
        name=name,
        agent=definition.agent.strip(),
        model=definition.model.strip(),
        effort=definition.effort.strip(),
        base=definition.base.strip(),
        folders=list(folders.values()),
        gate=definition.gate.strip(),
        setup=definition.setup.strip(),
        verify=definition.verify.strip(),
        grants=list(dict.fromkeys(filter(None, map(str.strip, definition.grants)))),
    )


def _check_steps(definition: Definition) -> None:
    if definition.prompt.strip() and definition.steps:
        raise Invalid("Give either `prompt` or `steps`, not both.", "prompt")
    if not definition.prompt.strip() and not definition.steps:
        raise Invalid("Write a `prompt`: what should the agent do?", "prompt")
    for index, step in enumerate(definition.steps):
        if (step.prompt and step.run) or not (step.prompt + step.run).strip():
            raise Invalid(
                f"Step {index + 1} needs either a `prompt` or a command to `run`.", f"steps[{index}]"
            )


def _folders(typed: list[str]) -> dict[Path, str]:
    folders: dict[Path, str] = {}
    for index, text in enumerate(map(str.strip, typed)):
        path = absolute_folder(text, f"folders[{index}]")
        folders.setdefault(path, text)
    return folders


def absolute_folder(text: str, field: str) -> Path:
    try:
        path = Path(text).expanduser()
    except (RuntimeError, ValueError):  # no such user
        path = Path(text)
    if not path.is_absolute() or "\0" in text:
        raise Invalid(f"`{text}` is not a full path to a folder. Write it like ~/code/shop.", field)
    return path


def _holds_nul(value: object) -> bool:
    if isinstance(value, dict):
        return _holds_nul([*value, *value.values()])
    if isinstance(value, list | tuple):
        return any(map(_holds_nul, value))
    return isinstance(value, str) and "\0" in value
