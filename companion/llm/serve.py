"""The embedded llama.cpp server, as a child process: a crash in it cannot take the game down.

It reads its key from standard input, prints its address once it can answer, and stops when standard input closes.
That happens however the parent ends, so no server outlives a game.
"""

import os
import sys
import threading
import time
from contextlib import closing
from http.client import HTTPConnection

CONTEXT_TOKENS = 4096
PROMPT_CACHE_MIB = 640  # about 9,000 tokens of the standard model: enough for the prefix of every job


def serve(path: str, name: str) -> None:
    import xllamacpp

    if hasattr(os, "nice"):
        os.nice(10)  # it would fill every core, and the screens and phones come first
    params = xllamacpp.CommonParams()
    params.model.path = path
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.api_keys = [sys.stdin.readline().strip()]
    params.n_ctx = CONTEXT_TOKENS
    params.n_batch = params.n_ubatch = 32  # a request that is hung up on stops only between batches
    params.model_alias = {name}  # or replies would carry the whole path
    # The weights are repacked for the CPU, and a mapped file would stay in memory beside that copy.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.cache_ram_mib = PROMPT_CACHE_MIB
    params.enable_reasoning = 0
    params.default_template_kwargs = {"enable_thinking": "false"}
    params.ui = False
    params.endpoint_slots = False
    params.verbosity = 1
    server = xllamacpp.Server(params)
    threading.Thread(target=_announce, args=(server.listening_address,), daemon=True).start()
    sys.stdin.read()
    os._exit(0)


def _announce(address: str) -> None:
    """llama.cpp listens while it is still loading the model, and answers 503."""
    try:
        while _health(address) == 503:
            time.sleep(0.1)
    except OSError:  # it gave up on the model
        os._exit(1)
    print(address, flush=True)


def _health(address: str) -> int:
    with closing(HTTPConnection(address.removeprefix("http://"))) as connection:
        connection.request("GET", "/health")
        return connection.getresponse().status


if __name__ == "__main__":
    serve(*sys.argv[1:])
