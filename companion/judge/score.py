"""What every judge is given, and what it gives back."""

import math
from dataclasses import dataclass
from typing import Protocol

from engine.threes.terms import JudgeName


@dataclass(frozen=True)
class JudgedLine:
    text: str
    context: tuple[str, ...] = ()  # what was said just before it, oldest first
    earlier: tuple[str, ...] = ()  # in a game, the answers of the rounds before
    cast: tuple[str, ...] = ()


@dataclass(frozen=True)
class Score:
    value: float  # 0 to 1, where 0 is kept for lines that can never get a laugh
    reason: str
    source: JudgeName = "local"

    @property
    def void(self) -> bool:
        return self.value == 0


class Judge(Protocol):
    async def score(self, line: JudgedLine) -> Score: ...


def to_value(odds: float) -> float:
    """From log-odds. Four places, so that what is shown, stored and compared is one number."""
    return round(1 / (1 + math.exp(-max(-9, min(9, odds)))), 4)


def to_odds(value: float) -> float:
    value = max(0.0001, min(0.9999, value))
    return math.log(value / (1 - value))
