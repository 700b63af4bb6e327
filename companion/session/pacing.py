"""Shows an AI Suspect's line a sentence at a time, no faster than it could be said."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from companion.speech.speaker import Speaker

T = TypeVar("T")
_BREATH = 0.6  # seconds
_CHARS_A_SECOND = 35
_LONGEST = 2.0


class Pacing:
    def __init__(self, show: Callable[[str, str], object], speaker: Speaker, *, instant: bool = False) -> None:
        """`show` is given the line so far, and the part of it that is new."""
        self.waiting = False  # on the model, rather than the reader
        self._show, self._speaker = show, speaker
        self._hurry = asyncio.Event()
        self._hushed = False
        if instant:
            self._hurry.set()

    def hurry(self) -> None:
        self._hushed = True
        self._hurry.set()

    async def run(self, speak: Callable[[Callable[[str], object]], Awaitable[T]]) -> T:
        drafts: asyncio.Queue[str | None] = asyncio.Queue()

        def finished(task: object) -> None:
            self.waiting = False
            drafts.put_nowait(None)

        self.waiting, shown = True, ""
        speaking = asyncio.ensure_future(speak(drafts.put_nowait))
        speaking.add_done_callback(finished)
        try:
            await self._pause(_BREATH)
            while (words := await drafts.get()) is not None:
                fresh = words[len(shown) :]
                self._show(words, "" if self._hushed else fresh)
                await self._pause(min(_LONGEST, len(fresh) / _CHARS_A_SECOND))
                shown = words
            return speaking.result()
        finally:
            speaking.cancel()

    async def _pause(self, seconds: float) -> None:
        if self._speaker.talking:
            await self._speaker.quiet()
            return
        with suppress(TimeoutError):
            await asyncio.wait_for(self._hurry.wait(), seconds)
