"""Picks one line from those that were written for a turn and those that a model drafted."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

Line = TypeVar("Line")


@dataclass(frozen=True)
class Candidate(Generic[Line]):
    line: Line
    worth: float  # a written line that listens is worth 2 to 5, and one that does not about 0


def drafted_worth(confidence: float | None, enough: float) -> float:
    """The sense check. A modest model's line makes sense about as often as the model found its own words likely.

    `confidence` is their mean log-probability. With none, the line has only the rules to pass.
    """
    if confidence is None:
        return 100
    return 5 + 10 * (confidence - enough) if confidence >= enough else -math.inf


def best(candidates: Iterable[Candidate[Line]], allowed: Callable[[Line], bool]) -> Candidate[Line] | None:
    ranked = sorted((each for each in candidates if each.worth > -math.inf), key=lambda each: -each.worth)
    return next((each for each in ranked if allowed(each.line)), None)
