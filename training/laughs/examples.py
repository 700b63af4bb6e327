"""What the scorer is shown in one pass."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from companion.judge.cheats import bare
from companion.judge.encoder import KINDS
from training.laughs import teacher, written
from training.laughs.rated import Part, part_of, rated

_SURE = 0.93  # our own labels are clearer than any audience, and should not push scores to the ends
_OWN_CAPTIONS = 0.15  # their weight beside a caption that people voted on


@dataclass(frozen=True)
class Example:
    text: str
    context: tuple[str, ...]
    funny: float | None = None
    kind: str = "fair"
    setting: str = "game"
    grade: float | None = None  # the teachers', for a caption
    voted: float | None = None


def captions(folder: Path, parts: Sequence[Part], cache: Path) -> list[Example]:
    real = [(bare(each.text), each.context, each.funny) for each in rated(folder, "captions", *parts)]
    own = [
        (bare(text), scene.context, text in scene.funny)
        for scene in written.rounds("captions")
        for text in (*scene.funny, *scene.flat)
    ]
    labels = np.array([2 * funny - 1 for *_, funny in real + own], np.float32)
    weights = np.array([1] * len(real) + [_OWN_CAPTIONS] * len(own), np.float32)
    grades = teacher.grades([text for text, *_ in real + own], labels, weights, cache)
    return [
        Example(
            text,
            context,
            setting="caption",
            grade=float(grades[at]),
            voted=float(labels[at]) if at < len(real) else None,
        )
        for at, (text, context, _) in enumerate(real + own)
    ]


def one_pass(folder: Path, parts: Sequence[Part], rng: random.Random) -> Iterator[list[Example]]:
    """Each list is one example, or a funny and a flat answer to one question."""
    for name in ("jokes", "dialogue"):
        for line in rated(folder, name, *parts):
            yield [Example(bare(line.text), line.context, float(line.funny), setting=name)]
    played = [each for each in written.rounds("rounds") if _among(each.funny[0], parts)]
    for each in played:
        context = _some_of(each.context, rng)
        yield [Example(bare(each.funny[0]), context, _SURE), Example(bare(each.flat[0]), context, 1 - _SURE)]
        yield from ([Example(bare(text), context, 0.2)] for text in each.failed)
    for text in written.plain():
        if _among(text, parts):
            context = _some_of(rng.choice(played).context, rng) if rng.random() < 0.8 else ()
            yield [Example(bare(text), context, 1 - _SURE)]
    cheats = [(kind, text) for kind, text in written.cheats() if _among(text, parts)]
    for kind, text in (*cheats, *written.made_up(played, cheats, rng)):
        context = _some_of(rng.choice(played).context, rng)
        yield [Example(bare(text), context, None if kind == "fair" else 0.02, kind if kind in KINDS else "fair")]


def _among(text: str, parts: Sequence[Part]) -> bool:
    """Our own lines have no test part: the benchmark has cases of its own."""
    return part_of(text) != "dev" or "dev" in parts


def _some_of(context: tuple[str, ...], rng: random.Random) -> tuple[str, ...]:
    return rng.choices([context, context[:1], ()], [6, 2, 2])[0]
