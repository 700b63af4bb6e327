import gc
import os
import random
import secrets
import sys
from functools import cache

import httpcore2
import pytest
import tiktoken
from textual import _wait
from textual.screen import Screen


def _skip_the_frame(screen):
    """Nobody sees a headless frame. A test that reads the screen draws it then."""
    screen._compositor._dirty_regions.clear()
    screen._dirty_widgets.clear()


def pytest_configure(config):
    gc.set_threshold(50_000)  # as the command does
    httpcore2.default_ssl_context = cache(httpcore2.default_ssl_context)  # or each client reads every certificate
    Screen._compositor_refresh = _skip_the_frame
    _wait.SLEEP_GRANULARITY = 0.005
    if sys.dont_write_bytecode and hasattr(config, "cache"):  # or every child process compiles all that it imports
        sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(config.cache.mkdir("bytecode"))
        sys.dont_write_bytecode = False
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    gc.freeze()  # the libraries are never garbage, and there are a million objects in them


@pytest.fixture(autouse=True)
def same_deal(monkeypatch):
    """A game that a test starts from a menu gets the same Crime and dice on every run."""
    monkeypatch.setattr(secrets, "randbits", random.Random(0).getrandbits)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps each test away from the user's files and keys, and from the network."""

    def offline(name):
        raise OSError("offline")

    monkeypatch.setenv("THREES_HOME", str(tmp_path))
    monkeypatch.setenv("TIKTOKEN_CACHE_DIR", str(tmp_path))
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "THREES_API_KEY", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("tui.screens.type_ahead.NUMBER_PAUSE", 0.05)
    monkeypatch.setattr(tiktoken, "get_encoding", offline)
    return tmp_path
