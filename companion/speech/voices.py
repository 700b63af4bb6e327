"""Speech on this computer, from Piper's voices."""

import threading

from piper import PiperVoice, SynthesisConfig

from companion.config.catalogue import VOICES
from companion.problems import Problem
from companion.speech.clip import Clip
from companion.speech.profiles import VOICE_PROFILES

_PAUSE = 0.25  # seconds after a sentence


class Voices:
    def __init__(self) -> None:
        self._loaded: dict[str, PiperVoice] = {}
        self._lock = threading.Lock()  # a skipped sentence may still be in the making

    def speak(self, part: str, sentence: str) -> Clip:
        name, pitch, pace, _ = VOICE_PROFILES[part]
        with self._lock:
            voice = self._loaded[name] = self._loaded.get(name) or _load(name)
            # Playing it faster raises its pitch, so it is made slower by as much.
            chunks = voice.synthesize(sentence, SynthesisConfig(length_scale=pitch / pace, volume=0.8))
            samples = b"".join(chunk.audio_int16_bytes for chunk in chunks)
        rate = round(voice.config.sample_rate * pitch)
        return Clip(samples + bytes(2 * round(rate * _PAUSE)), rate)


def _load(name: str) -> PiperVoice:
    try:
        return PiperVoice.load(VOICES.path / f"{name}.onnx")
    except Exception as error:  # onnxruntime's errors share no base
        raise Problem(f"A voice is damaged. Delete {VOICES.path} and run `threes download voice`.") from error
