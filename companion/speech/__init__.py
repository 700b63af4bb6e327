"""Voices and push-to-talk. `devices`, `voices`, `ears` and `convert` need the `voice` extra, and load when used."""
