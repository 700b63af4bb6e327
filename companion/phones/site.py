"""The ASGI application: the page's files, and the socket that it talks through."""

from importlib.resources import files
from pathlib import PurePath

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from companion.phones.connection import Connection, Connections
from companion.phones.guards import is_ours

MAX_CONNECTIONS = 400
STRANGERS = 64  # connections from one address that have not joined yet
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self' ws://{}; "
_POLICY += "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_HEADERS = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"}


def site(connections: Connections, bound: str | None) -> Starlette:
    page = {file.name: file.read_bytes() for file in files("companion.phones").joinpath("page").iterdir()}

    async def file(request: Request) -> Response:
        name = request.path_params.get("name", "index.html")
        if not is_ours(request.headers, bound):
            return PlainTextResponse("Use the address on the host's screen.", 403)
        if name not in page:
            return PlainTextResponse("There is no such page. The game is at /.", 404)
        host = request.headers["host"]
        policy = _POLICY.replace(" ws://{}", "") if "[" in host else _POLICY.format(host)  # CSP cannot name IPv6
        return Response(
            page[name], 200, _HEADERS | {"Content-Security-Policy": policy}, _TYPES.get(PurePath(name).suffix)
        )

    async def connect(socket: WebSocket) -> None:
        connection = Connection(socket, connections)
        strangers = sum(each.key is None and each.address == connection.address for each in connections.open)
        if is_ours(socket.headers, bound) and len(connections.open) < MAX_CONNECTIONS and strangers < STRANGERS:
            await connection.serve()
        else:
            await socket.close()

    return Starlette(routes=[Route("/", file), Route("/{name}", file), WebSocketRoute("/table", connect)])
