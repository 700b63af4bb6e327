"""Loopback servers that misbehave on purpose."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def serving(handle):
    """`handle(request)` returns (status, body, headers), or None to stall."""
    done = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            self.body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "{}")
            if (reply := handle(self)) is None:
                done.wait(30)
                return
            status, body, headers = reply
            if not isinstance(body, bytes):
                body, headers = json.dumps(body).encode(), {"content-type": "application/json", **headers}
            self.send_response(status)
            for name, value in {"content-length": len(body), **headers}.items():
                self.send_header(name, str(value))
            with suppress(OSError):
                self.end_headers()
                self.wfile.write(b"" if self.command == "HEAD" else body)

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


def completion(text):
    return 200, {"choices": [{"finish_reason": "stop", "message": {"role": "assistant", "content": text}}]}, {}


def failure(status, message="no", **headers):
    return status, {"error": {"message": message}}, headers
