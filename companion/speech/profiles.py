"""How each persona and character sounds."""

from typing import NamedTuple

JOHN, LINDA, CORI = "en_US-john-medium", "en_US-ljspeech-medium", "en_GB-cori-high"


class VoiceProfile(NamedTuple):
    piper: str
    pitch: float  # three voices play ten parts, so those that can share a room are pitched apart
    pace: float
    openai: str


VOICE_PROFILES = {
    "graves": VoiceProfile(JOHN, 0.86, 0.95, "onyx"),
    "quill": VoiceProfile(JOHN, 0.86, 1.08, "onyx"),
    "pym": VoiceProfile(CORI, 1.14, 0.97, "sage"),
    "voss": VoiceProfile(LINDA, 0.87, 1.12, "alloy"),
    "rocco": VoiceProfile(JOHN, 0.96, 1.15, "ash"),
    "brody": VoiceProfile(JOHN, 1.07, 0.95, "echo"),
    "nigel": VoiceProfile(JOHN, 1.19, 1.05, "fable"),
    "maureen": VoiceProfile(CORI, 1.0, 0.95, "shimmer"),
    "vivian": VoiceProfile(CORI, 0.87, 0.9, "coral"),
    "tansy": VoiceProfile(LINDA, 1.06, 1.0, "nova"),
}
