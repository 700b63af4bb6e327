"""A stretch of mono, 16-bit sound."""

import io
import wave
from dataclasses import dataclass

HEARING_RATE = 16_000  # what Whisper takes


@dataclass(frozen=True)
class Clip:
    samples: bytes
    rate: int

    @classmethod
    def decode(cls, data: bytes, rate: int) -> "Clip":
        """From a WAV, MP3, FLAC or Ogg file. Raises ValueError."""
        import miniaudio

        try:
            return cls(miniaudio.decode(data, nchannels=1, sample_rate=rate).samples.tobytes(), rate)
        except miniaudio.DecodeError:
            raise ValueError("it is not sound") from None

    @property
    def seconds(self) -> float:
        return len(self.samples) / 2 / self.rate

    @property
    def wav(self) -> bytes:
        file = io.BytesIO()
        with wave.open(file, "wb") as writer:
            writer.setparams((1, 2, self.rate, 0, "NONE", ""))
            writer.writeframes(self.samples)
        return file.getvalue()

    def at(self, rate: int) -> "Clip":
        return self if rate == self.rate else Clip.decode(self.wav, rate)
