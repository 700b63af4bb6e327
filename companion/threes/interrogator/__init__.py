"""The AI Interrogator."""
