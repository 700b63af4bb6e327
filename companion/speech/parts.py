"""How each persona and character sounds."""

from typing import NamedTuple

JOHN, LINDA, CORI = "en_US-john-medium", "en_US-ljspeech-medium", "en_GB-cori-high"


class VoicePart(NamedTuple):
    piper: str
    pitch: float  # three voices play ten parts, so those that can share a room are pitched apart
    pace: float
    openai: str


PARTS = {
    "graves": VoicePart(JOHN, 0.86, 0.95, "onyx"),
    "quill": VoicePart(JOHN, 0.86, 1.08, "onyx"),
    "pym": VoicePart(CORI, 1.14, 0.97, "sage"),
    "voss": VoicePart(LINDA, 0.87, 1.12, "alloy"),
    "rocco": VoicePart(JOHN, 0.96, 1.15, "ash"),
    "brody": VoicePart(JOHN, 1.07, 0.95, "echo"),
    "nigel": VoicePart(JOHN, 1.19, 1.05, "fable"),
    "maureen": VoicePart(CORI, 1.0, 0.95, "shimmer"),
    "vivian": VoicePart(CORI, 0.87, 0.9, "coral"),
    "tansy": VoicePart(LINDA, 1.06, 1.0, "nova"),
}
