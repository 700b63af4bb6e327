"""Measures how often each audience laughs, and what overrules teach, on answers drawn from the held-out pairs."""

import random
import re
from statistics import fmean
from typing import get_args

import numpy as np

from benchmarks.laughs import cases, score
from companion.config.style import Audience
from companion.judge import encoder
from companion.judge.agreement import auc
from companion.judge.audience import bar
from companion.judge.cheats import bare
from companion.judge.taste import Lesson, Taste
from engine.threes.terms import Mark

_GAMES, _ROUNDS, _OVERRULES = 500, 12, 5
_TASTES = {
    "family": "mother|mum|mom|father|dad|wife|husband|sister|brother|aunt|uncle|grandm.*|cousin|son|daughter",
    "money": "money|pay|paid|cash|dollars?|pounds?|bill|card|refund|bought|sold|price|receipt|deposit",
    "water": "pool|sea|boat|water|swim|swam|lake|river|beach|ship|wet|fountain",
}


def laughs(audience: Audience, funny: list[float], flat: list[float], wit: float) -> str:
    """The dice start at random, and each round one steps up or down, as an implication would move it."""
    rng, given, dry = random.Random(0), [], 0
    for _ in range(_GAMES):
        marks: list[Mark] = []
        faces = [rng.randint(1, 6) for _ in range(6)]
        for _ in range(_ROUNDS):
            at = rng.randrange(6)
            faces[at] = min(5, faces[at] + rng.choice((-2, 0))) % 6 + 1
            marks.append(Mark(score=rng.choice(funny if rng.random() < wit else flat), bar=bar(audience, marks, faces)))
            faces = [max(1, face - marks[-1].clears) for face in faces]
        given += marks
        dry += not any(mark.clears for mark in marks)
    return f"{fmean(mark.clears for mark in given):.0%} ({dry / _GAMES:.0%} of games had none)"


def learning(texts: list[str], words: str) -> float:
    """AUC of the adjustment, for a table that gave laughs on one subject and took as many away elsewhere."""
    rng, found = random.Random(0), []
    liked = np.array([bool(re.search(rf"(?i)\b(?:{words})\b", text)) for text in texts])
    assert liked.sum() > _OVERRULES
    embeddings = [encoder.read(bare(text)).embedding for text in texts]
    for _ in range(20):
        taught = [at for side in (liked, ~liked) for at in rng.sample(np.flatnonzero(side).tolist(), _OVERRULES)]
        taste = Taste(lessons=tuple(Lesson(game="", text=texts[at], laughed=bool(liked[at])) for at in taught))
        rest = [at for at in range(len(texts)) if at not in taught]
        found.append(auc(np.array([taste.adjustment(embeddings[at]) for at in rest]), liked[rest]))
    return fmean(found)


def report(pairs: list[tuple[list[str], str, str]]) -> None:
    funny, flat = (
        [score(text, context) for context, text, _ in pairs],
        [score(text, context) for context, _, text in pairs],
    )
    for wit in (0, 0.25, 0.5, 1):
        print(f"{wit:.0%} funny answers:", {each: laughs(each, funny, flat, wit) for each in get_args(Audience)})
    for name, words in _TASTES.items():
        print(f"taste for {name}: AUC {learning([pair[1] for pair in pairs] + [pair[2] for pair in pairs], words):.2f}")


if __name__ == "__main__":
    report([(pair["context"], pair["funny"], pair["flat"]) for pair in cases("pairs")])
