"""Reads which Suspect an answer implicates, and how.

A logistic regression weighs the grounds against each Suspect, and what the game knows is added to its log-odds.
training/referee fits it. Its weights are whole numbers, so that every machine reads a line alike.
"""

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple, get_args

from engine.text.cues import Way
from engine.text.grounds import Grounds, grounds
from engine.text.lexicon import grammar, words
from engine.text.line import parse
from engine.text.names import mentioned
from engine.text.stems import stem
from engine.text.tokens import tokenize

__all__ = [
    "UNSURE",
    "WAYS",
    "Implication",
    "Situation",
    "Suspicion",
    "Way",
    "read_implication",
    "supports",
    "suspicions",
]

WAYS: tuple[Way, ...] = get_args(Way)
SCALE = 20  # of the stored weights
UNSURE = 0.8  # log-odds either side of even

# What the game knows, in log-odds.
_OWED, _ASKED_WHO, _IN_EVIDENCE = 1.5, 1.5, 0.9
_SEEKS_AN_ALIBI = words("with vouch friend friends trust alibi")
_EVERYDAY = {word.stem for word in tokenize("night morning time way thing one whole last first other same and that")}


@dataclass(frozen=True)
class Implication:
    """`target` is spelled as in the cast."""

    target: str
    way: Way


@dataclass(frozen=True)
class Situation:
    """What the game knows as an answer is given."""

    owed: bool = False
    question: str = ""
    evidence: tuple[str, ...] = ()  # recent questions, and answers that implicated someone


class Suspicion(NamedTuple):
    target: str
    ways: tuple[Way, ...]  # the likeliest first
    odds: float  # log-odds that the answer implicates them


def read_implication(
    text: str, cast: Sequence[str], speaker: str | None, situation: Situation | None = None
) -> Implication | None:
    """The likeliest reading."""
    found = suspicions(text, cast, speaker, situation)
    return Implication(found[0].target, found[0].ways[0]) if found and found[0].odds > 0 else None


def suspicions(
    text: str, cast: Sequence[str], speaker: str | None, situation: Situation | None = None
) -> list[Suspicion]:
    """Everyone whom it might implicate, the likeliest first. To name a friend outranks owning up."""
    found = _suspicions(text, tuple(cast), speaker, situation or Situation())
    return sorted(found, key=lambda each: (each.odds <= 0 or each.target == speaker, -each.odds))


def supports(text: str, cast: Sequence[str], speaker: str | None, target: str) -> bool:
    """Whether a player's correction to this target could fairly rest on the text."""
    if target in mentioned(text, cast):
        return True
    said = (word.text for sentence in parse(text, cast) for word in sentence.words)
    return target == speaker and not grammar.FIRST_PERSON.isdisjoint(said)


def shares(case: Grounds) -> Iterator[tuple[list[str], float]]:
    """Each group of words, with what one of them counts for. A long sentence is not more suspicious."""
    return ((said, 1 / math.sqrt(max(len(said), 4))) for said in (case.said, case.denied, case.beside))


@lru_cache(maxsize=8)
def _suspicions(text: str, cast: tuple[str, ...], speaker: str | None, situation: Situation) -> list[Suspicion]:
    return [
        Suspicion(name, _ways(case), _odds(case) + (0 if name == speaker else _prior(case, situation)))
        for name, case in grounds(text, cast, speaker).items()
    ]


def _odds(case: Grounds) -> float:
    signs = _weights()["signs"]
    odds = signs["always"][0] + sum(signs[sign][0] * size for sign, size in case.signs.items())
    return (odds + sum(share * _sum(said, at) for at, (said, share) in enumerate(shares(case)))) / SCALE


def _ways(case: Grounds) -> tuple[Way, ...]:
    """By the cues, and by the words where those are silent."""
    said = [*case.said, *case.denied, *case.beside]
    return tuple(sorted(WAYS, key=lambda way: (-case.ways[way], -_sum(said, 3 + WAYS.index(way)))))


def _prior(case: Grounds, situation: Situation) -> float:
    if case.signs["only cleared"]:
        return 0
    asked = {word.text for word in tokenize(situation.question[-200:])}
    asked_who = bool(asked & {"who", "whose", "whom"}) and asked.isdisjoint(_SEEKS_AN_ALIBI) and not case.denied
    in_evidence = any(not _things(line).isdisjoint(map(stem, case.said)) for line in situation.evidence)
    return _OWED * situation.owed + _ASKED_WHO * asked_who + _IN_EVIDENCE * in_evidence


@lru_cache(maxsize=64)
def _things(line: str) -> frozenset[str]:
    """The stems of its nouns, as far as "the" or "a" shows them."""
    said = tokenize(line[-400:])
    found = set[str]()
    for at, word in enumerate(said):
        for later in said[at + 1 : at + 3] if word.text in grammar.DETERMINERS else ():
            if later.pause or later.text in grammar.PREPOSITIONS | grammar.AUXILIARIES or len(later.text) < 3:
                break
            found.add(later.stem)
    return frozenset(found - _EVERYDAY)


def _sum(said: list[str], column: int) -> int:
    known = _weights()["words"]
    return sum(known[word][column] for word in said if word in known)


@cache
def _weights() -> dict[str, dict[str, list[int]]]:
    weights: dict[str, dict[str, list[int]]] = json.loads(files(__package__).joinpath("implication.json").read_bytes())
    return weights
