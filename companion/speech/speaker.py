"""Says the AI seats' lines aloud. The first sentence plays while the next is being made."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from companion.config.catalogue import VOICES
from companion.config.settings import Settings
from companion.problems import Problem
from companion.speech.backends import SpeechBackends
from engine.text.sentences import split_sentences

if TYPE_CHECKING:
    from companion.speech.devices import Loudspeaker

_POLL_SECONDS = 0.02


class Speaker:
    """At the first trouble it says why, and turns itself off."""

    def __init__(self, settings: Settings, on_notice: Callable[[str], object] = lambda notice: None) -> None:
        self.on = settings.voice
        self.backends = SpeechBackends(settings, on_notice)
        self._on_notice = on_notice
        self._lines: deque[tuple[str, str]] = deque()
        self._loudspeaker: Loudspeaker | None = None
        self._opening = asyncio.Lock()
        self._talk: asyncio.Task[None] | None = None

    @property
    def talking(self) -> bool:
        return self._talk is not None and not self._talk.done()

    def say(self, part: str, text: str) -> None:
        if self.on:
            self._lines += ((part, sentence) for sentence in split_sentences(text))
            if self._lines and not self.talking:
                self._talk = asyncio.create_task(self._speak())

    def skip(self) -> bool:
        """Whether there was anything to skip."""
        talking = self.talking
        self._lines.clear()
        if self._talk:
            self._talk.cancel()
            self._talk = None
        if self._loudspeaker:
            self._loudspeaker.stop()
        return talking

    async def quiet(self) -> None:
        while self._talk and self.talking:
            await asyncio.wait([self._talk])

    async def warm_up(self, parts: Sequence[str]) -> None:
        try:
            if self.on and parts:
                await self._open()
                await self.backends.warm_up(parts)
        except Problem as problem:
            self._turn_off(problem)

    async def close(self) -> None:
        self.skip()
        if self._loudspeaker:
            self._loudspeaker.close()
        await self.backends.close()

    async def _speak(self) -> None:
        try:
            loudspeaker = await self._open()
            while self._lines or loudspeaker.playing:
                if self._lines:
                    loudspeaker.play(await self.backends.speak(*self._lines.popleft()))
                else:
                    await asyncio.sleep(_POLL_SECONDS)
        except Problem as problem:
            self._turn_off(problem)

    async def _open(self) -> "Loudspeaker":
        self.backends.check(VOICES)
        from companion.speech.devices import Loudspeaker

        async with self._opening:
            self._loudspeaker = self._loudspeaker or await asyncio.to_thread(Loudspeaker)
        return self._loudspeaker

    def _turn_off(self, problem: Problem) -> None:
        self._lines.clear()
        if self._loudspeaker:
            self._loudspeaker.close()
            self._loudspeaker = None
        if self.on:
            self.on = False
            self._on_notice(f"{problem} The game goes on without voices.")
