"""Loopback servers that misbehave on purpose."""

import asyncio
import json
import threading
import time
from contextlib import asynccontextmanager, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from companion.config.settings import Settings
from companion.llm.manager import ModelManager

KEY = "sk-secret-key"


@contextmanager
def serving(handle):
    """`handle(request)` returns (status, body, headers), or None to stall. A body may be a generator function."""
    done = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            sent = self.rfile.read(int(self.headers.get("content-length", 0)))
            self.body = sent if "multipart" in self.headers.get("content-type", "") else json.loads(sent or "{}")
            self.at = time.monotonic()
            if (reply := handle(self)) is None:
                done.wait(30)
                return
            status, body, headers = reply
            if isinstance(body, dict):
                body, headers = json.dumps(body).encode(), {"content-type": "application/json", **headers}
            self.send_response(status)
            for name, value in (headers if callable(body) else {"content-length": len(body), **headers}).items():
                self.send_header(name, str(value))
            with suppress(OSError):
                self.end_headers()
                for piece in body() if callable(body) else [b"" if self.command == "HEAD" else body]:
                    self.wfile.write(piece)
                    if done.is_set():
                        break

        do_GET = do_HEAD = do_POST = answer

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            done.set()
            server.shutdown()


@contextmanager
def stalling():
    """Refuses every request, except the first that `stall(action)` leads to and waits for, which it never answers."""
    armed = []

    async def stall(action):
        armed.append(True)
        await action
        while armed:
            await asyncio.sleep(0.01)

    def handle(request):
        return armed.clear() if armed and "Note each" not in str(request.body) else failure(401)

    with serving(handle) as url:
        yield url, stall


@contextmanager
def model_server(*replies, pages=None):
    """Answers chats with these replies in turn, the last for ever. A reply may be a function of the request's body."""
    seen = SimpleNamespace(requests=[], chats=[])

    def handle(request):
        seen.requests.append(request)
        if request.command == "GET":
            page = (pages or {}).get(request.path)
            return (200, page, {}) if isinstance(page, dict) else page or failure(404)
        if request.path == "/api/generate":
            return (pages or {}).get(request.path, lambda body: (200, {"done_reason": "load"}, {}))(request.body)
        seen.chats.append(request.body)
        reply = replies[min(len(seen.chats), len(replies)) - 1]
        return reply(request.body) if callable(reply) else reply

    with serving(handle) as url:
        seen.settings = {"base_url": f"{url}/v1", "api_key": KEY, "model": "big", "timeout": 10}
        yield seen


@asynccontextmanager
async def voiced(*replies, pages=None, **settings):
    with model_server(*replies, pages=pages) as server:
        server.models = ModelManager(Settings(**server.settings | settings))
        await server.models.connect(download=False)
        yield server
        await server.models.close()


def completion(text, finish="stop", usage=None, **message):
    choice = {"finish_reason": finish, "message": {"role": "assistant", "content": text, **message}}
    return 200, {"choices": [choice], "usage": usage}, {}


def delta(finish=None, **fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": finish}]}


def stream(*events):
    def body():
        for event in events:
            yield event if isinstance(event, bytes) else f"data: {json.dumps(event)}\n\n".encode()

    return 200, body, {"content-type": "text/event-stream"}


def endless(pause):
    def body():
        while True:
            yield f"data: {json.dumps(delta(content='and ' * 500))}\n\n".encode()
            time.sleep(pause)

    return 200, body, {"content-type": "text/event-stream"}


def failure(status, message="no", code=None, **headers):
    return status, {"error": {"message": message, "code": code}}, headers
