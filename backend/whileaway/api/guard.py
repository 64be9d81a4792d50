"""Keeps out other users of this computer, and web pages. Litestar itself does not check Origin."""

import hmac

import msgspec
from litestar.types import ASGIApp, Receive, Scope, Send

from whileaway.model.errors import Problem


def guarded(app: ASGIApp, token: str, port: int) -> ASGIApp:
    hosts = {f"{name}:{port}".encode() for name in ("127.0.0.1", "localhost")}
    origins = {b"http://" + host for host in hosts}

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        if headers.get(b"host") not in hosts:
            await _refuse(send, 403, "This Host is not Whileaway's own.")
        elif b"origin" in headers and headers[b"origin"] not in origins:
            await _refuse(send, 403, "Requests from other web pages are refused.")
        elif not _is_page(scope) and not _has_token(headers, token):
            await _refuse(send, 401, "Send the token from server.json as `Authorization: Bearer`.")
        else:
            await app(scope, receive, send)

    return guard


def _is_page(scope: Scope) -> bool:
    """The built front end holds no secret, and must load before it can send a token."""
    path = scope["path"]
    return scope.get("method") == "GET" and (
        path == "/" or (path.startswith("/assets/") and ".." not in path)
    )


def _has_token(headers: dict[bytes, bytes], token: str) -> bool:
    scheme, _, given = headers.get(b"authorization", b"").partition(b" ")
    return scheme.lower() == b"bearer" and hmac.compare_digest(given, token.encode())


async def _refuse(send: Send, status: int, message: str) -> None:
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send(
        {"type": "http.response.body", "body": msgspec.json.encode(Problem(message)), "more_body": False}
    )
