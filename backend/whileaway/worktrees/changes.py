from whileaway.model.changes import Changes, Checkout


async def inspect(checkout: Checkout) -> Changes:
    raise NotImplementedError


async def patch(checkout: Checkout, path: str | None = None) -> bytes:
    raise NotImplementedError


async def has_work(checkout: Checkout) -> bool:
    raise NotImplementedError


async def is_merged(checkout: Checkout) -> bool:
    raise NotImplementedError
