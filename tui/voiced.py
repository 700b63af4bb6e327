"""A model for the length of one headless command."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from companion.models.voice import LOADING, Voice
from companion.settings import Settings
from tui.pipes import tell


@contextmanager
def voiced(settings: Settings, *, wake: bool = True, load: bool = True) -> Iterator[tuple[asyncio.Runner, Voice]]:
    def changed() -> None:
        if voice.activity is LOADING and voice.client:
            tell(f"Ollama is loading {voice.client.name}…")

    voice = Voice(settings, changed, tell)
    with asyncio.Runner() as runner:
        try:
            if wake:
                runner.run((voice.start if load else voice.wake)(download=False))
            yield runner, voice
        finally:
            runner.run(voice.close())
