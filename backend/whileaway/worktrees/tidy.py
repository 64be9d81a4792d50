from pathlib import Path

from whileaway.model.changes import Checkout, PutAway


async def put_away(checkout: Checkout) -> PutAway:
    raise NotImplementedError


async def bring_back(checkout: Checkout) -> Checkout:
    raise NotImplementedError


async def forget(checkout: Checkout) -> str | None:
    raise NotImplementedError


async def clear_unfinished(folder: Path, destination: Path, branch: str) -> None:
    raise NotImplementedError


async def disk_used(folder: Path) -> int:
    raise NotImplementedError
