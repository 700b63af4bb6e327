"""How high a score must be to get a laugh."""

from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import NamedTuple

from companion.config.style import Audience
from companion.judge.score import to_odds, to_value
from engine.threes.terms import Mark


class _Thresholds(NamedTuple):
    share: float  # of third answers that it means to laugh at
    alone: float  # the bar for a line outside a game
    floor: float  # nothing flatter gets a laugh, however flat the table
    ceiling: float  # anything better gets one, however good the table


_THRESHOLDS: dict[Audience, _Thresholds] = {
    "easy": _Thresholds(0.53, 0.35, 0.15, 0.7),
    "fair": _Thresholds(0.33, 0.5, 0.25, 0.85),
    "stone-faced": _Thresholds(0.12, 0.75, 0.5, 0.9),
}
_RECENT = 12  # rounds
# In log-odds, the table that it expects before anyone speaks, and how many rounds that guess is worth.
_LEVEL, _SPREAD, _GUESS = -0.3, 1.5, 2.0
_CORRECTION = 0.35  # spreads, for each laugh too many or too few


def lone_bar(audience: Audience) -> float:
    return _THRESHOLDS[audience].alone


def bar(audience: Audience, marks: Sequence[Mark], faces: Sequence[int], lean: float = 0) -> float:
    """For the next third answer, given the game's verdicts so far, the dice in sight and the table's overrules."""
    thresholds = _THRESHOLDS[audience]
    scored = [mark for mark in marks if mark.score][-_RECENT:]  # cheats must not bring the bar down
    odds = [to_odds(mark.score) for mark in scored]
    level = (sum(odds) + _GUESS * _LEVEL) / (len(odds) + _GUESS)
    spread = ((sum((each - level) ** 2 for each in odds) + _GUESS * _SPREAD**2) / (len(odds) + _GUESS)) ** 0.5
    share = thresholds.share * (1 + 0.6 * lean)
    surplus = sum(mark.clears for mark in scored) - share * len(scored)
    usual = level + spread * (NormalDist().inv_cdf(1 - share) + _CORRECTION * max(-3, min(3, surplus)))
    low_dice = max(0.0, 2.5 - fmean(faces)) / 1.5 if faces else 0
    return min(thresholds.ceiling, to_value(max(usual, to_odds(thresholds.floor)) + 0.5 * spread * low_dice))
