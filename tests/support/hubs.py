"""A model hub on loopback, and a stand-in for llama.cpp."""

import hashlib
import os
from contextlib import contextmanager
from pathlib import Path

from huggingface_hub import constants

from tests.support.servers import failure, serving

GGUF = b"GGUF" + bytes(range(256)) * 400

# Like llama.cpp, it listens at once and answers 503 until it has loaded, which here takes two requests.
_RUNTIME = """
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

llama_load_mode = SimpleNamespace(LLAMA_LOAD_MODE_NONE=0)
REPLY = {"choices": [{"finish_reason": "stop", "message": {"role": "assistant", "content": "Why was the parrot wet?"}}]}
LOADING = iter([503, 503])


def CommonParams():
    return SimpleNamespace(model=SimpleNamespace())


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("content-length", 0)))
        self.send_response(next(LOADING, 200))
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(REPLY).encode())

    do_POST = do_GET


class Server:
    def __init__(self, params):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.listening_address = f"http://127.0.0.1:{server.server_port}"
"""


def fake_runtime(monkeypatch, folder):
    """For child processes alone."""
    (folder / "xllamacpp.py").write_text(_RUNTIME)
    monkeypatch.setenv("PYTHONPATH", f"{folder}{os.pathsep}{Path(__file__).parents[2]}")


def headers_of(data):
    return {"etag": hashlib.sha256(data).hexdigest(), "x-repo-commit": "0" * 40}


@contextmanager
def as_the_hub(monkeypatch, handle):
    with serving(handle) as url:
        monkeypatch.setenv("HF_ENDPOINT", url)
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}")
        yield


@contextmanager
def hub_of(monkeypatch, repos, refusal=403):
    """`repos` gives each repository's files by name. It yields the names of those that are fetched."""
    fetched = []

    def handle(request):
        if request.path.startswith("/api/models/"):
            if (repo := request.path.removeprefix("/api/models/")) not in repos:
                return failure(refusal)
            return 200, {"id": repo, "siblings": [{"rfilename": name} for name in repos[repo]]}, {}
        repo, _, rest = request.path[1:].partition("/resolve/")
        name = rest.partition("/")[2]
        if (data := repos.get(repo, {}).get(name)) is None:
            return failure(refusal)
        if request.command == "GET":
            fetched.append(name)
        return 200, data, headers_of(data)

    with as_the_hub(monkeypatch, handle):
        yield fetched
