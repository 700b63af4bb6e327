"""Plays any game at the keyboard, from the actions that its session offers."""
