"""How each persona and character sounds."""

from prompts.load import VoiceProfile, personas

JOHN, LINDA, CORI = "en_US-john-medium", "en_US-ljspeech-medium", "en_GB-cori-high"

VOICE_PROFILES = {
    **{key: persona.speech for key, persona in personas().items()},
    "rocco": VoiceProfile(JOHN, 0.96, 1.15, "ash"),
    "brody": VoiceProfile(JOHN, 1.07, 0.95, "echo"),
    "nigel": VoiceProfile(JOHN, 1.19, 1.05, "fable"),
    "maureen": VoiceProfile(CORI, 1.0, 0.95, "shimmer"),
    "vivian": VoiceProfile(CORI, 0.87, 0.9, "coral"),
    "tansy": VoiceProfile(LINDA, 1.06, 1.0, "nova"),
}
