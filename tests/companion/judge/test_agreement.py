import itertools
import random

import pytest

from companion.headless.joke_files.ratings import read_rating
from companion.judge.agreement import agreement


def test_auc_is_the_share_of_pairs_in_the_right_order():
    rng = random.Random(0)
    funny = [rng.random() < 0.4 for _ in range(80)]
    scores = [round(rng.random() + 0.3 * each, 1) for each in funny]
    yes, no = ([score for score, each in zip(scores, funny, strict=True) if each == side] for side in (True, False))
    wins = [(a > b) + (a == b) / 2 for a, b in itertools.product(yes, no)]
    found = agreement(scores, funny)
    assert (found.measure, found.value) == ("auc", pytest.approx(sum(wins) / len(wins)))
    assert found.low < found.value < found.high


def test_graded_ratings_get_a_rank_correlation():
    found = agreement([0.1, 0.3, 0.2, 0.9, 0.8], [1, 2, 3, 40, 50])
    assert (found.measure, found.value) == ("spearman", pytest.approx(0.8))


def test_copies_within_a_group_do_not_narrow_the_interval():
    scores, funny, groups = [0.1, 0.6, 0.4, 0.9, 0.5, 0.3] * 20, [0, 1, 1, 0, 0, 1] * 20, list("aabbcc") * 20
    loose, grouped = agreement(scores, funny), agreement(scores, funny, groups)
    assert grouped.high - grouped.low > 2 * (loose.high - loose.low)


@pytest.mark.parametrize("ratings", [[1, 0], [3, 3, 3, 3]])
def test_too_few_or_equal_ratings_measure_nothing(ratings):
    assert agreement(range(len(ratings)), ratings) is None


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        *[("3,5", (3.5, 0)), (" 4/5", (4, 5)), ("80 %", (80, 100)), (-2, (-2, 0))],
        *[("TRUE", (1, 0)), (False, (0, 0)), ("No", (0, 0)), ("", None), ("N/A", None)],
    ],
)
def test_ratings_are_read_as_people_write_them(cell, value):
    assert read_rating(cell) == value


@pytest.mark.parametrize("cell", ["great", "1,234", "1e999", [1]])
def test_a_rating_is_never_guessed(cell):
    with pytest.raises(ValueError, match=r"not a number|could be"):
        read_rating(cell)
