"""Push-to-talk: a spoken line becomes a draft."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from companion.config.catalogue import WHISPER
from companion.problems import Problem
from companion.speech.backends import SpeechBackends


class Dictation:
    def __init__(self, backends: SpeechBackends) -> None:
        self.doing: Literal["listening", "transcribing"] | None = None
        self.possible = True  # until it turns out that something is missing
        self._backends = backends
        self._done = asyncio.Event()

    def finish(self) -> None:
        self._done.set()

    async def take(self, names: Sequence[str]) -> str:
        """Listens until `finish`, or the longest recording. Raises Problem."""
        self.doing, self._done = "listening", asyncio.Event()
        try:
            try:
                self._backends.check(WHISPER)
                from companion.speech.devices import LONGEST, Recording

                recording = Recording()
            except Problem:
                self.possible = False
                raise
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(LONGEST):
                        await self._backends.warm_up_transcriber()
                        await self._done.wait()
            finally:
                clip = recording.stop()
            self.doing = "transcribing"
            return await self._backends.transcribe(clip, names)
        finally:
            self.doing = None
