"""Has Ollama load a model outside any turn. It gives up a load when the caller hangs up, as a turn does."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import httpx2
import openai

_LONGEST = 300  # seconds, which is Ollama's own limit
_STAYS_LOADED = 60  # seconds in which a reply is proof enough; it unloads after five idle minutes
_WORTH_SHOWING = 0.5


class Preloader:
    def __init__(self, request: Callable[[], Awaitable[object]], on_loading: Callable[[bool], object]) -> None:
        self._request, self._on_loading = request, on_loading
        self._seen_loaded = -math.inf
        self._task: asyncio.Task[None] | None = None
        self._waited_for: asyncio.Task[None] | None = None

    async def loaded(self, seconds: float | None = None) -> bool:
        """False if it is still loading after that long. The load goes on either way."""
        if self._task is None or self._task.done():
            if time.monotonic() - self._seen_loaded < _STAYS_LOADED:
                return True
            self._task = asyncio.create_task(self._load())
        # A table that has waited for this load once is not held up again.
        await asyncio.wait(
            [self._task], timeout=min(seconds, 1) if seconds and self._waited_for is self._task else seconds
        )
        self._waited_for = self._task
        return self._task.done()

    def answered(self) -> None:
        self._seen_loaded = time.monotonic()

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def _load(self) -> None:
        showing = asyncio.get_running_loop().call_later(_WORTH_SHOWING, self._on_loading, True)
        try:
            with suppress(TimeoutError, openai.OpenAIError, httpx2.HTTPError):  # the next request reports the cause
                async with asyncio.timeout(_LONGEST):
                    await self._request()
            self.answered()
        finally:
            showing.cancel()
            self._on_loading(False)
