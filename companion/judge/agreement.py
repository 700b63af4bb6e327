"""How well scores agree with people's ratings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

FEWEST = 4
_RESAMPLES, _FEWER_RESAMPLES, _MANY = 1000, 200, 5000
Array = NDArray[Any]


@dataclass(frozen=True)
class Agreement:
    measure: Literal["auc", "spearman"]
    value: float
    low: float  # of the 95% interval
    high: float
    lines: int


def agreement(scores: ArrayLike, ratings: ArrayLike, groups: Sequence[str] | None = None) -> Agreement | None:
    """AUC for ratings with two values, else rank correlation. None for too few lines, or ratings all the same.

    The interval is a bootstrap: over groups where they are given, since their lines are not independent.
    """
    given, rated = np.asarray(scores, float), np.asarray(ratings, float)
    levels = len(np.unique(rated))
    if len(rated) < FEWEST or levels < 2:
        return None
    measure = _measure_for(rated)
    samples = [measure(given[picked], rated[picked]) for picked in _resamples(rated, groups)]
    low, high = np.percentile(samples, [2.5, 97.5]).tolist()
    return Agreement("auc" if levels == 2 else "spearman", measure(given, rated), low, high, len(rated))


def surely_better(scores: Array, rivals: Array, ratings: Array) -> bool:
    """Whether they agree better than their rivals do in 95% of bootstrap samples of the same lines."""
    measure = _measure_for(ratings)
    leads = [measure(scores[at], ratings[at]) - measure(rivals[at], ratings[at]) for at in _resamples(ratings)]
    return bool(np.percentile(leads, 5) > 0)


def _measure_for(ratings: Array) -> Callable[[Array, Array], float]:
    return auc if len(np.unique(ratings)) == 2 else spearman


def _resamples(rated: Array, groups: Sequence[str] | None = None) -> Iterator[Array]:
    group = np.arange(len(rated)) if groups is None else np.unique(groups, return_inverse=True)[1]
    rng, count = np.random.default_rng(0), group.max() + 1
    for _ in range(_RESAMPLES if len(rated) < _MANY else _FEWER_RESAMPLES):
        picked = np.repeat(np.arange(len(rated)), np.bincount(rng.integers(count, size=count), minlength=count)[group])
        if np.ptp(rated[picked]):
            yield picked


def auc(scores: Array, ratings: Array) -> float:
    """How often a funny line outscores one that is not. A tie counts half."""
    funny = ratings == ratings.max()
    yes, no = int(funny.sum()), int((~funny).sum())
    return float((_ranks(scores)[funny].sum() - yes * (yes + 1) / 2) / (yes * no))


def spearman(scores: Array, ratings: Array) -> float:
    return float(np.corrcoef(_ranks(scores), _ranks(ratings))[0, 1]) if np.ptp(scores) else 0.0


def _ranks(values: Array) -> Array:
    """From 1, with equal values sharing their mean rank."""
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((counts.cumsum() - (counts - 1) / 2)[places])
