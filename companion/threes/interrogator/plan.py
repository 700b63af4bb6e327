"""What the director wants from the Interrogator's next turn, and a question that would do it."""

from dataclasses import dataclass
from typing import Literal

from companion.threes.story.contradictions import Contradiction
from prompts.load import Evidence, FileCard, Tactic, WithAnswers


@dataclass(frozen=True)
class Plan:
    tactic: Tactic
    to: str
    other: str | None = None
    evidence: Evidence | None = None
    fact: FileCard | None = None
    clash: Contradiction | None = None


@dataclass(frozen=True)
class Question:
    plan: Plan
    text: str
    worth: float  # a general card is worth 0 to 4, and a line of the plot's 6 or more
    source: Literal["model", "deck"] = "deck"  # the first if a model wrote any of its words
    answers: WithAnswers | None = None
    built_from: tuple[int, ...] = ()
    cause: str | None = None  # why the model had no part in it

    @property
    def notice(self) -> str | None:
        return self.cause and f"{self.cause} This question is from the written deck."
