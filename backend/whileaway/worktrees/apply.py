from whileaway.model.changes import Applied, Checkout


async def apply(checkout: Checkout) -> Applied:
    raise NotImplementedError


async def rebase(checkout: Checkout) -> tuple[Checkout, list[str]]:
    raise NotImplementedError
