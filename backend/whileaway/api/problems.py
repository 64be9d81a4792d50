"""Every error leaves as a Problem."""

import logging
from typing import Any

import msgspec
from litestar import Request, Response
from litestar.exceptions import HTTPException

from whileaway.model.errors import Conflict, Invalid, NotFound, Problem, Refusal, invalid_from

STATUSES = {Invalid: 400, NotFound: 404, Conflict: 409}

log = logging.getLogger(__name__)


def as_problem(request: Request[Any, Any, Any], error: Exception) -> Response[Problem]:
    if isinstance(error, HTTPException) and error.status_code < 500:
        return Response(_problem_in_request(error), status_code=error.status_code)
    if isinstance(error, Refusal):
        status = next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 503)
        return Response(error.problem, status_code=status)
    log.error("%s %s broke", request.method, request.url.path, exc_info=error)
    return Response(Problem("Whileaway met an error of its own. Its log has more."), status_code=500)


def _problem_in_request(error: HTTPException) -> Problem:
    cause: BaseException | None = error
    while cause := cause and cause.__cause__:
        if isinstance(cause, msgspec.DecodeError):
            # Litestar decodes the body as the argument `data`.
            message = str(cause).replace("`$.data`", "`$`").replace("`$.data.", "`$.")
            return invalid_from(msgspec.DecodeError(message)).problem
    return Problem(error.detail)
