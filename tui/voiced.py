"""A model for the length of one headless command."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from companion.models.voice import Voice
from companion.settings import Settings
from tui.pipes import tell


@contextmanager
def voiced(settings: Settings, *, wake: bool = True) -> Iterator[tuple[asyncio.Runner, Voice]]:
    voice = Voice(settings, on_notice=tell)
    with asyncio.Runner() as runner:
        try:
            if wake:
                runner.run(voice.wake(download=False))
            yield runner, voice
        finally:
            runner.run(voice.close())
