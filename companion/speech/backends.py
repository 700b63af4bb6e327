"""Where speech and transcripts come from: a provider that is configured and working, or else this computer."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from companion.config.catalogue import VOICES, WHISPER, Model
from companion.config.settings import Settings
from companion.problems import Problem
from companion.speech.clip import Clip
from engine.refusal import listed
from engine.text.plain import one_line

if TYPE_CHECKING:
    from companion.speech.provider import AudioProvider
    from companion.speech.transcriber import Transcriber
    from companion.speech.voices import Voices


def need_extra() -> None:
    if not all(map(find_spec, ("miniaudio", "piper", "faster_whisper"))):
        raise Problem('The voice extra is not installed. In the checkout, run `uv tool install ".[voice]"`.')


class SpeechBackends:
    def __init__(self, settings: Settings, on_notice: Callable[[str], object] = lambda notice: None) -> None:
        self._settings, self._on_notice = settings, on_notice
        self._remote = {VOICES: bool(settings.speech_model), WHISPER: bool(settings.transcription_model)}
        self._provider: AudioProvider | None = None
        self._voices: Voices | None = None
        self._transcriber: Transcriber | None = None
        self._loading = threading.Lock()

    def check(self, model: Model) -> None:
        """Raises Problem if that model's job cannot be done."""
        need_extra()
        if not (self._remote[model] or model.installed):
            raise Problem("The speech models are not installed. Run `threes download voice`.")

    async def warm_up(self, parts: Sequence[str]) -> None:
        for part in () if self._remote[VOICES] else parts:
            await self.speak(part, "Ah.")

    async def warm_up_transcriber(self) -> None:
        if not self._remote[WHISPER]:
            await asyncio.to_thread(self._load_transcriber)

    async def speak(self, part: str, sentence: str) -> Clip:
        if self._remote[VOICES]:
            try:
                return await (await asyncio.to_thread(self._load_provider)).speak(part, sentence)
            except Problem as problem:
                self._fall_back(VOICES, problem)
        return await asyncio.to_thread(lambda: self._load_voices().speak(part, sentence))

    async def transcribe(self, clip: Clip, names: Sequence[str]) -> str:
        # Whisper takes its spelling from the prompt, and its habit of short sentences.
        prompt = f"I was with {listed(names, 'and')}. All night. Honestly. It wasn't me."
        if self._remote[WHISPER]:
            if not await asyncio.to_thread(_holds_speech, clip):  # a transcriber bills for silence, and invents words
                return ""
            try:
                return one_line(await (await asyncio.to_thread(self._load_provider)).transcribe(clip, prompt))
            except Problem as problem:
                self._fall_back(WHISPER, problem)
        return one_line(await asyncio.to_thread(lambda: self._load_transcriber().transcribe(clip, prompt)))

    async def close(self) -> None:
        if self._provider:
            await self._provider.close()

    def _fall_back(self, model: Model, problem: Problem) -> None:
        if not model.installed:
            raise problem
        self._remote[model] = False
        self._on_notice(f"{problem} This computer takes over.")

    def _load_provider(self) -> "AudioProvider":
        from companion.speech.provider import AudioProvider

        with self._loading:
            self._provider = self._provider or AudioProvider(self._settings)
        return self._provider

    def _load_voices(self) -> "Voices":
        from companion.speech.voices import Voices

        with self._loading:
            self._voices = self._voices or Voices()
        return self._voices

    def _load_transcriber(self) -> "Transcriber":
        from companion.speech.transcriber import Transcriber

        with self._loading:
            self._transcriber = self._transcriber or Transcriber()
        return self._transcriber


def _holds_speech(clip: Clip) -> bool:
    from companion.speech.transcriber import holds_speech

    return holds_speech(clip)
