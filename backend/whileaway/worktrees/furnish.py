from pathlib import Path

from whileaway.model.changes import Checkout, Suggestions


async def copy_files(checkout: Checkout, patterns: list[str]) -> Checkout:
    raise NotImplementedError


async def note_setup(checkout: Checkout) -> Checkout:
    raise NotImplementedError


async def suggest(folder: Path) -> Suggestions:
    raise NotImplementedError
