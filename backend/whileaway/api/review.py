from litestar import Response, get, post
from litestar.params import FromPath, FromQuery, JSONBody

from whileaway.api.arguments import Backend
from whileaway.model.changes import Applied, Changes, PullRequest, PullRequestPlan
from whileaway.model.runs import Run
from whileaway.model.views import Opener, Storage
from whileaway.service import review, storage


@get("/runs/{id:str}/changes")
async def list_changes(parts: Backend, id: FromPath[str]) -> Changes:
    return await review.listed(parts, id)


@get("/runs/{id:str}/patch", media_type="text/plain")
async def get_patch(parts: Backend, id: FromPath[str], path: FromQuery[str | None] = None) -> Response[bytes]:
    return Response(await review.patch(parts, id, path), media_type="text/plain")


@post("/runs/{id:str}/apply", status_code=200)
async def apply_changes(parts: Backend, id: FromPath[str]) -> Applied:
    return await review.apply(parts, id)


@post("/runs/{id:str}/rebase", status_code=200)
async def rebase_changes(parts: Backend, id: FromPath[str]) -> Run:
    return await review.rebase(parts, id)


@post("/runs/{id:str}/discard", status_code=200)
async def discard_changes(parts: Backend, id: FromPath[str]) -> Run:
    return await review.discard(parts, id)


@post("/runs/{id:str}/undo-discard", status_code=200)
async def undo_discard(parts: Backend, id: FromPath[str]) -> Run:
    return await review.undo_discard(parts, id)


@post("/runs/{id:str}/checkout", status_code=200)
async def check_out(parts: Backend, id: FromPath[str]) -> Run:
    return await review.check_out(parts, id)


@post("/runs/{id:str}/open", status_code=200)
async def open_workspace(parts: Backend, id: FromPath[str], opener: FromQuery[Opener]) -> Run:
    return await review.open_in(parts, id, opener)


@get("/runs/{id:str}/pull-request")
async def plan_pull_request(parts: Backend, id: FromPath[str]) -> PullRequestPlan:
    return await review.plan_pull_request(parts, id)


@post("/runs/{id:str}/pull-request", status_code=200)
async def open_pull_request(parts: Backend, id: FromPath[str], data: JSONBody[PullRequest]) -> Run:
    return await review.open_pull_request(parts, id, data)


@post("/runs/{id:str}/fix")
async def fix_findings(parts: Backend, id: FromPath[str]) -> Run:
    return await review.fix(parts, id)


@get("/storage")
async def get_storage(parts: Backend) -> Storage:
    return await storage.storage(parts)


@post("/tidy", status_code=200)
async def tidy_now(parts: Backend) -> Storage:
    return await storage.tidy(parts)
