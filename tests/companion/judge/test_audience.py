import random

import pytest

from companion.judge.audience import bar
from companion.judge.score import to_value
from engine.threes.terms import Mark


def laugh_rate(audience, level, spread=1.0, faces=(3,) * 6, lean=0):
    rng, laughs = random.Random(1), 0
    for _ in range(100):
        marks = []
        for _ in range(12):
            marks.append(Mark(score=to_value(rng.gauss(level, spread)), bar=bar(audience, marks, faces, lean)))
        laughs += sum(mark.clears for mark in marks)
    return laughs / 1200


@pytest.mark.parametrize("level", [-1, 0, 0.5])
def test_a_fair_audience_laughs_at_about_one_in_three_whatever_the_table(level):
    assert 0.25 < laugh_rate("fair", level) < 0.45
    assert laugh_rate("stone-faced", level) + 0.1 < laugh_rate("fair", level) < laugh_rate("easy", level) - 0.1


def test_a_table_with_no_jokes_gets_no_laughs():
    assert laugh_rate("fair", -4, spread=0.3) == 0


def test_the_bar_rises_as_the_dice_near_1():
    bars = [bar("fair", [], [face] * 6) for face in (6, 3, 2, 1)]
    assert bars[0] == bars[1] < bars[2] < bars[3]
    assert bar("fair", [], []) == bars[0]


def test_cheating_does_not_lower_the_bar():
    assert bar("fair", [Mark(score=0, bar=0.5)] * 6, [3]) == bar("fair", [], [3])


def test_a_table_that_keeps_giving_laughs_gets_more():
    assert laugh_rate("fair", 0, lean=-0.8) < laugh_rate("fair", 0) < laugh_rate("fair", 0, lean=0.8)


@pytest.mark.parametrize("audience", ["easy", "fair", "stone-faced"])
def test_a_very_good_line_always_passes(audience):
    assert bar(audience, [Mark(score=0.99, bar=0.5)] * 12, [1] * 6, lean=-1) <= 0.9
