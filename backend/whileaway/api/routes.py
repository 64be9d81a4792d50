"""The Litestar application: the API under /api, and the built front end."""

from pathlib import Path
from types import ModuleType

from litestar import Litestar, Router
from litestar.di import Provide
from litestar.handlers import HTTPRouteHandler
from litestar.openapi import OpenAPIConfig
from litestar.static_files import create_static_files_router

from whileaway.api import agents, app, automations, form, review, runs
from whileaway.api.problems import as_problem
from whileaway.service.parts import Parts

STATIC = Path(__file__).parents[1] / "static"
REQUEST_BYTES = 10_000_000
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def application(parts: Parts | None, openapi: OpenAPIConfig | None = None) -> Litestar:
    """Without `parts` it can only describe itself."""
    handlers = [
        handler for module in (automations, runs, review, form, agents, app) for handler in _handlers(module)
    ]
    api = Router(
        "/api", route_handlers=handlers, dependencies={"parts": Provide(lambda: parts, sync_to_thread=False)}
    )
    return Litestar(
        [api, create_static_files_router("/", [STATIC], html_mode=True)],
        exception_handlers={Exception: as_problem},
        response_headers=HEADERS if parts else None,
        request_max_body_size=REQUEST_BYTES,
        openapi_config=openapi,
        logging_config=None,
    )


def _handlers(module: ModuleType) -> list[HTTPRouteHandler]:
    return [value for value in vars(module).values() if isinstance(value, HTTPRouteHandler)]
