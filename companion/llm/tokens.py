"""Counts tokens, so that a prompt fits the model's context."""

import os
import threading
from contextlib import suppress

import tiktoken

from companion.files import home


class TokenCounter:
    """An estimate, on the high side, until tiktoken has its vocabulary. Offline it may never have it."""

    def __init__(self) -> None:
        self._encoding: tiktoken.Encoding | None = None
        self._loader = threading.Thread(target=self._load, daemon=True)

    def __call__(self, text: str) -> int:
        return len(self._encoding.encode_ordinary(text)) if self._encoding else len(text.encode()) // 3 + 1

    @property
    def exact(self) -> bool:
        return self._encoding is not None

    def load(self, wait: float = 0) -> None:
        """Fetches the vocabulary in the background, once."""
        if self._loader.ident is None:
            self._loader.start()
        self._loader.join(wait)

    def _load(self) -> None:
        os.environ.setdefault("TIKTOKEN_CACHE_DIR", str(home.models_folder() / "tiktoken"))
        with suppress(OSError, ValueError):
            self._encoding = tiktoken.get_encoding("o200k_base")
