"""How well a player is doing at each skill, and which is the weakest."""

from collections.abc import Iterable, Sequence
from typing import Self

from pydantic import Field, model_validator

from engine.terms import Record
from prompts.practice import Skill

# The share of hits that a sound player would get. Laughs are rare by design, so shares alone would not compare.
PAR: dict[Skill, float] = {"justify": 0.7, "sentences": 0.9, "implicate": 0.8, "top": 0.4, "turn": 0.7, "clock": 0.75}
_FADE = 0.6  # what a result still weighs after each newer one
_GUESS, _GUESS_TRIES = 0.9, 2  # of par, for a skill with no record


class Tally(Record):
    hits: int = Field(ge=0)
    tries: int = Field(ge=0, le=100_000)

    @classmethod
    def of(cls, results: Iterable[bool]) -> "Tally":
        each = list(results)
        return cls(hits=sum(each), tries=len(each))

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.hits > self.tries:
            raise ValueError("there are more hits than tries")
        return self


Tallies = dict[Skill, Tally]


def level(results: Sequence[Tallies], skill: Skill) -> float:
    """Against par, from results in the order they came. Recent ones weigh most."""
    hits = tries = 0.0
    for tally in (each[skill] for each in results if skill in each):
        hits, tries = _FADE * hits + tally.hits, _FADE * tries + tally.tries
    return (hits / PAR[skill] + _GUESS * _GUESS_TRIES) / (tries + _GUESS_TRIES)


def weakest(results: Sequence[Tallies], among: Iterable[Skill] = PAR) -> Skill:
    return min(among, key=lambda skill: level(results, skill))
