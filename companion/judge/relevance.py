"""How a line stands to what was said before it, as log-odds. training/scene fits these regressions."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from companion.judge import encoder
from companion.judge.cheats import bare, with_a_stop
from companion.story.details import keywords
from engine.text.tokens import tokenize

_CHARS = 400
_ARTICLES = frozenset({"a", "an", "the", "my", "any", "even", "that", "this"})


def relevance(text: str, heard: str) -> float:
    """That it is a reply to this, and not to something else. Raises ScorerBroken."""
    return float(linear("relevance", relevance_features(text, heard, fitted())))


def denial(text: str, heard: str) -> float:
    """That it denies what was heard, or refuses to play."""
    weights = _gram_weights()
    return weights[""] + math.fsum(weights.get(gram, 0) for gram in grams(text, heard))


def last_round(context: Sequence[str]) -> Sequence[str]:
    """The last three lines, from the first question among them."""
    recent = context[-3:]
    return recent[next((at for at, said in enumerate(recent) if said.rstrip("\"”'’!* ").endswith("?")), 0) :]


def is_a_round(lines: Sequence[str]) -> bool:
    """Whether a question and its answers are an interrogation, and not a script."""
    whole = [said.rstrip().endswith("?") for said in lines] == [True, False, False]
    return float(linear("round", round_features(lines))) > (-3 if whole else 0)


def round_features(lines: Sequence[str]) -> list[float]:
    return [*sense_of(lines[0][-_CHARS:]).manner, *sense_of(" ".join(lines)[-_CHARS:]).manner]


def sense_of(text: str) -> encoder.Sense:
    """Or two lines would match by their lack of punctuation."""
    return encoder.sense(with_a_stop(bare(text)))


def relevance_features(text: str, heard: str, weights: dict[str, Any]) -> list[float]:
    """Two matrices project each line so that a question lands near the kind of answer that it gets."""
    text, heard = text[:_CHARS], heard[-_CHARS:]
    before, reply = sense_of(heard), sense_of(text)
    asks = (before.manner - weights["heard mean"]) @ weights["heard"]
    answers = asks @ ((reply.manner - weights["reply mean"]) @ weights["reply"])
    shared = min(2, len(set(keywords(heard)) & set(keywords(text))))
    lengths = (math.log(1 + len(each.split())) for each in (heard, text))
    return [float(before.meaning @ reply.meaning), float(answers), shared, *lengths]


@lru_cache(maxsize=64)
def grams(text: str, heard: str) -> frozenset[str]:
    """Runs of up to three words, and of their shape. HEARD is a word taken from the offer, and NEW one that is not."""
    given, own, words = set(keywords(heard[-_CHARS:])), set(keywords(text[:_CHARS])), tokenize(text[:_CHARS])
    worded, shape = list[str](), list[str]()
    for word in words:
        worded += [*"|" * word.pause, "HEARD" if word.stem in given else word.stem]
        kind = "HEARD" if word.stem in given else "NEW" if word.stem in own else word.stem
        shape += [*"|" * word.pause, *[kind] * (word.text not in _ARTICLES)]
    rows = ([*worded, "|"], [*shape, "|"])
    return frozenset(" ".join(row[at : at + size]) for row in rows for size in (1, 2, 3) for at in range(len(row)))


def linear(name: str, features: Any) -> Any:
    """The last row of each set of weights is its intercept."""
    weights = fitted()[name]
    return (features @ weights[:-1] + weights[-1]).tolist()


@cache
def fitted() -> dict[str, Any]:
    import numpy as np  # late, to stay off the path to the first frame

    try:
        with np.load(encoder.WEIGHTS / "scene.npz") as stored:
            arrays = {name: stored[name] for name in stored.files}
    except (OSError, ValueError) as error:
        raise encoder.damaged() from error
    return {name: each * arrays.get(f"{name} scale", 1.0) if name != "grams" else each for name, each in arrays.items()}


@cache
def _gram_weights() -> dict[str, float]:
    return dict(zip(fitted()["grams"].tobytes().decode().split("\n"), fitted()["denial"].tolist(), strict=True))
