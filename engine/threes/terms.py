"""The values that moves and events share."""

from typing import Literal, NamedTuple

from pydantic import Field, JsonValue

from engine.refusal import Rule
from engine.terms import Face, Name, Reading, Record, Text

Dice = dict[Name, dict[Name, Face]]

Awaiting = Literal["ask", "answer", "shift", "verdict", "finish_recall", "side", "testify"]
Ending = Literal["stonewall", "rolled_over", "confession", "mass_arrest"]
Rollover = Literal["1-to-6", "6-to-1", "none"]
Stage = Literal["last_words", "guessing", "guesses_shown", "crime_shown"]  # of the finale, in order
Closeness = Literal["exact", "near", "cold"]  # of a guess, to the Crime
JudgeName = Literal["local", "model", "blend"]


class Die(NamedTuple):
    holder: Name
    toward: Name


class Mark(Record):
    """How a judge came to its verdict."""

    score: float = Field(ge=0, le=1)
    bar: float = Field(ge=0, le=1)
    reason: Text = ""
    judge: JudgeName = "local"

    @property
    def clears(self) -> bool:
        return self.score >= self.bar


class Crowd(Record):
    """How an audience came to its verdict."""

    laughs: int = Field(ge=0)
    of: int = Field(ge=0)


class Spectator(Record):
    """Someone in the audience."""

    id: str
    name: Name


class Effort(Record):
    """What a line cost the person who typed it."""

    seconds: float | None = Field(None, ge=0, allow_inf_nan=False)
    slips: tuple[Rule, ...] = ()  # the refusals on the way
    hinted: bool = False  # the coach gave a hint for it


class Fact(Record):
    """It follows "It says here that you"."""

    who: Name
    kind: Literal["felony", "flaw", "gripe"]
    text: Text


class Backstory(Record):
    """What a pack, or a run of Hell for Leather, hands to the interrogation."""

    file: tuple[Fact, ...]
    exhibits: tuple[Text, ...] = ()  # from here on it is the Interrogator's, as the Crime is
    secrets: tuple[Text, ...] = ()
    plot: dict[str, JsonValue] = Field(default_factory=dict)  # a pack's Crime as written; the rules never read it


class Notes(Record):
    """What the AI Interrogator settled as it asked a question. The rules never read it."""

    evidence: Text = ""  # the piece that the question shows
    opens: Text = ""  # the part of the night that it asks the players to fill
    lines: dict[str, tuple[Text, ...]] = Field(default_factory=dict)  # written for the AI Suspects, by job
    readings: tuple[Reading, ...] = ()  # a model's, of earlier answers
    trail: tuple[Text, ...] = ()  # a model's, for a Crime that has none; secret


class HouseRules(Record):
    rollover: Rollover = "1-to-6"
