"""The computer's default loudspeaker and microphone."""

import ctypes
import sys
import threading
from collections.abc import Generator
from contextlib import suppress
from functools import cache
from typing import Any

import miniaudio

from companion.problems import Problem
from companion.speech.clip import HEARING_RATE, Clip

RATE = 22_050
LONGEST = 90  # seconds of one recording
_PERIOD = 60  # milliseconds
# Left to itself, miniaudio falls back on a device that plays to nobody.
_REAL_BACKENDS = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]


class Loudspeaker:
    def __init__(self) -> None:
        self._waiting = bytearray()
        self._lock = threading.Lock()
        self._device = _open(miniaudio.PlaybackDevice, RATE, self._feed(), "loudspeaker")

    @property
    def playing(self) -> bool:
        if self._waiting and not self._device.running:
            raise Problem("The loudspeaker has gone.")
        return bool(self._waiting)

    def play(self, clip: Clip) -> None:
        samples = clip.at(RATE).samples
        with self._lock:
            self._waiting += samples

    def stop(self) -> None:
        with self._lock:
            self._waiting.clear()

    def close(self) -> None:
        self._device.close()

    def _feed(self) -> Generator[bytes, int, None]:
        samples = b""
        while True:
            size = 2 * (yield samples)
            with self._lock:
                samples = bytes(self._waiting[:size])
                del self._waiting[:size]


class Recording:
    """The microphone is open only while one of these is."""

    def __init__(self) -> None:
        self._samples = bytearray()
        self._device = _open(miniaudio.CaptureDevice, HEARING_RATE, self._take(), "microphone")

    def stop(self) -> Clip:
        self._device.close()
        return Clip(bytes(self._samples[: 2 * HEARING_RATE * LONGEST]), HEARING_RATE)

    def _take(self) -> Generator[None, bytes, None]:
        while True:
            samples = yield
            if len(self._samples) < 2 * HEARING_RATE * LONGEST:
                self._samples += samples


def _open(kind: Any, rate: int, stream: Generator[Any, Any, None], called: str) -> Any:
    _silence_alsa()
    next(stream)
    try:
        device = kind(
            nchannels=1, sample_rate=rate, buffersize_msec=_PERIOD, backends=_REAL_BACKENDS, app_name="Threes"
        )
        device.start(stream)
    except miniaudio.MiniaudioError:
        raise Problem(f"There is no {called} that Threes can use.") from None
    return device


@cache
def _silence_alsa() -> object:
    """With no sound card, ALSA writes over the screen. The cache keeps the handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
