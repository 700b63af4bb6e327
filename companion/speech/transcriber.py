"""Transcription on this computer, by Whisper."""

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.vad import get_speech_timestamps
from numpy.typing import NDArray

from companion.config.catalogue import WHISPER
from companion.problems import Problem
from companion.speech.clip import HEARING_RATE, Clip


class Transcriber:
    def __init__(self) -> None:
        try:
            if not (WHISPER.path / "tokenizer.json").is_file():  # or it would be fetched
                raise FileNotFoundError
            self._model = WhisperModel(str(WHISPER.path), device="cpu", compute_type="int8")
        except Exception as error:  # nor do CTranslate2's and the tokenizer's errors share a base
            raise Problem(f"Whisper is damaged. Delete {WHISPER.path} and run `threes download voice`.") from error

    def transcribe(self, clip: Clip, prompt: str) -> str:
        sound = _waveform(clip)
        # Whisper invents words for a silence, so that is filtered out. Without timestamps it may drop a last sentence.
        segments, _ = self._model.transcribe(
            sound, language="en", initial_prompt=prompt, vad_filter=True, without_timestamps=False, temperature=0
        )
        return " ".join(segment.text.strip() for segment in segments)


def holds_speech(clip: Clip) -> bool:
    """By the voice detector that comes with the extra, so it needs no download."""
    return bool(clip.samples and get_speech_timestamps(_waveform(clip)))


def _waveform(clip: Clip) -> NDArray[np.float32]:
    return np.frombuffer(clip.at(HEARING_RATE).samples, np.int16).astype(np.float32) / np.float32(32768)
