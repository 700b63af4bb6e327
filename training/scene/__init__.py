"""Fits the small regressions with which the judge and the coach read a line in its scene."""
