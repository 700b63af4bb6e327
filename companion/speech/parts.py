"""How each persona and character sounds."""

from prompts.load import VoicePart, personas

JOHN, LINDA, CORI = "en_US-john-medium", "en_US-ljspeech-medium", "en_GB-cori-high"

PARTS = {
    **{key: persona.speech for key, persona in personas().items()},
    "rocco": VoicePart(JOHN, 0.96, 1.15, "ash"),
    "brody": VoicePart(JOHN, 1.07, 0.95, "echo"),
    "nigel": VoicePart(JOHN, 1.19, 1.05, "fable"),
    "maureen": VoicePart(CORI, 1.0, 0.95, "shimmer"),
    "vivian": VoicePart(CORI, 0.87, 0.9, "coral"),
    "tansy": VoicePart(LINDA, 1.06, 1.0, "nova"),
}
