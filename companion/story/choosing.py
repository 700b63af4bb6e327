"""Picks one line from those that were written for a turn and those that a model drafted."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

Line = TypeVar("Line")
_LIKELY_ENOUGH = -0.85


@dataclass(frozen=True)
class Candidate(Generic[Line]):
    line: Line
    worth: float  # a general card is worth 0 to 4, and a line of the plot's 6 or more


def drafted_worth(confidence: float | None) -> float:
    """The check on a model's line: how likely it found its own words, as their mean log-probability.

    A line that passes beats a general card, and not one that was written for the plot. With no check to be had, it
    has only the rules to pass.
    """
    if confidence is None:
        return 100
    return 4 + confidence if confidence >= _LIKELY_ENOUGH else -math.inf


def best(candidates: Iterable[Candidate[Line]], allowed: Callable[[Line], bool]) -> Candidate[Line] | None:
    ranked = sorted((each for each in candidates if each.worth > -math.inf), key=lambda each: -each.worth)
    return next((each for each in ranked if allowed(each.line)), None)
