from whileaway.model.changes import Checkout, PullRequestPlan


async def plan(checkout: Checkout) -> PullRequestPlan:
    raise NotImplementedError


async def open(checkout: Checkout, title: str, body: str) -> str:
    raise NotImplementedError
