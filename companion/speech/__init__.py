"""Voices and push-to-talk. `devices`, `voices` and `transcriber` need the `voice` extra, and load when used."""
