"""The one way in which the command line, the launcher and the window talk to the backend."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException, HTTPResponse
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlencode, urlsplit

import msgspec
import psutil

from whileaway.model.errors import Conflict, Invalid, NotFound, Problem, Refusal, Unavailable
from whileaway.model.events import Event, Signal
from whileaway.model.paths import Server, data_folder, server_file

T = TypeVar("T")
Query = Mapping[str, str | int]

HOW_TO_START = "Start the app with `whileaway`, or the backend alone with `whileaway serve`."
REFUSALS: dict[int, type[Refusal]] = {400: Invalid, 404: NotFound, 409: Conflict, 422: Invalid}


class NotRunning(Unavailable):
    """No backend answers for this data folder."""


class Client:
    def __init__(self, home: Path | None = None, timeout: float | None = 120) -> None:
        self._timeout = timeout
        self.server = _find_server(home or data_folder())

    def get(self, path: str, answer: type[T], query: Query | None = None) -> T:
        return self.call("GET", path, answer, query=query)

    def call(
        self, method: str, path: str, answer: type[T], body: object = None, query: Query | None = None
    ) -> T:
        content = self.send(method, path, body, query)
        try:
            return msgspec.json.decode(content, type=answer)
        except msgspec.DecodeError as error:
            raise Unavailable(
                f"The backend's answer was not understood: {error}. "
                "If Whileaway was updated, run `whileaway quit` and start it again."
            ) from error

    def send(self, method: str, path: str, body: object = None, query: Query | None = None) -> bytes:
        with self._request(method, path, body, query, self._timeout) as response:
            return response.read()

    def signal(self, signal: Signal) -> None:
        self.send("POST", "events", signal)

    def events(self) -> Iterator[Event]:
        """Yield events, a `Hello` at the start and after any gap. Raise `NotRunning` at the backend's end."""
        decoder: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)
        while True:
            with self._request("GET", "events", None, None, timeout=None) as response:
                for line in response:
                    if line.startswith(b"data:"):
                        yield decoder.decode(line.removeprefix(b"data:"))

    @contextmanager
    def _request(
        self, method: str, path: str, body: object, query: Query | None, timeout: float | None
    ) -> Iterator[HTTPResponse]:
        values = {
            name: str(value).lower() if isinstance(value, bool) else value
            for name, value in (query or {}).items()
        }
        target = f"/api/{path}?{urlencode(values)}" if values else f"/api/{path}"
        content = None if body is None else msgspec.json.encode(body)
        headers = {"Authorization": f"Bearer {self.server.token}", "Content-Type": "application/json"}
        gone = NotRunning(f"Whileaway has stopped. {HOW_TO_START}")
        if not _holds_its_port(self.server):
            raise gone
        # http.client knows nothing of proxies or redirects, so the token goes nowhere else.
        with closing(HTTPConnection(urlsplit(self.server.url).netloc, timeout=timeout)) as connection:
            try:
                connection.request(method, target, content, headers)
                with connection.getresponse() as response:
                    if response.status >= 300:
                        raise _refusal(response)
                    yield response
            except TimeoutError as error:
                raise Unavailable(f"Whileaway did not answer within {timeout} seconds.") from error
            except (OSError, HTTPException) as error:
                raise gone from error


def _find_server(home: Path) -> Server:
    path = server_file(home)
    try:
        server = msgspec.json.decode(path.read_bytes(), type=Server)
        if _holds_its_port(server):
            return server
    except (FileNotFoundError, ValueError, msgspec.DecodeError):
        pass
    except OSError as error:
        raise Unavailable(f"Cannot read {path}: {error.strerror}.") from error
    raise NotRunning(f"Whileaway is not running. {HOW_TO_START}")


def _holds_its_port(server: Server) -> bool:
    """A crash leaves server.json behind, and by now another program may have the port."""
    url = urlsplit(server.url)
    try:
        sockets = psutil.Process(server.pid).net_connections("tcp4")
    except psutil.Error:
        return False
    return any(
        each.status == psutil.CONN_LISTEN and each.laddr == (url.hostname, url.port) for each in sockets
    )


def _refusal(response: HTTPResponse) -> Refusal:
    try:
        problem = msgspec.json.decode(response.read(), type=Problem)
    except msgspec.DecodeError:
        problem = Problem(f"Whileaway answered {response.status} {response.reason}.")
    return REFUSALS.get(response.status, Unavailable)(problem.message, problem.field)
