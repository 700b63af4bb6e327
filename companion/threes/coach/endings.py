"""Whether the end of a recollection explains its roll. A grudge that is shown counts as much as one that is stated."""

import math
from typing import get_args

from companion.judge.encoder import ScorerBroken, sense
from companion.judge.relevance import linear
from companion.threes.story.warmth import Warmth, turn_of

TURNS: tuple[Warmth, ...] = get_args(Warmth)
# By what its plain words say of the roll: the chance that earns praise, and the one below which it is a miss.
_THRESHOLDS = {"agrees": (0.15, 0.0), "silent": (0.5, 0.1), "differs": (0.9, 0.35)}
_CHARS = 400


def ending_features(text: str) -> list[float]:
    said, read = turn_of(text), sense(text[-_CHARS:])
    return [said == "close", said == "apart", *read.manner, *read.meaning]


def chances(text: str) -> dict[Warmth, float]:
    weights = [math.exp(each) for each in linear("ending", ending_features(text))]
    return {turn: weight / sum(weights) for turn, weight in zip(TURNS, weights, strict=True)}


def fits(text: str, rolled: Warmth) -> bool | None:
    """None when the coach cannot tell."""
    try:
        chance = chances(text)[rolled]
    except ScorerBroken:  # a verdict has reported it
        return None
    praises, criticises = _THRESHOLDS[
        "agrees" if (said := turn_of(text)) == rolled else "silent" if said == "neither" else "differs"
    ]
    return True if chance >= praises else False if chance < criticises else None
