"""The values that a run's moves and events share. All of these are from the sheet."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field, StrictInt

from engine.terms import Face, Name, Record
from engine.text.plain import one_line

TOKENS = 20
MOST_PIPS = 3
STANDING_DIE = 3  # what a die counts for if it stays in the stack
HITS_TO_RECOVER = 2
TEAM_SIZES = (3, 4, 5)
GORE_THRESHOLDS = (3, 4, 5, 6, 7)
MAX_PHRASE = 400

Leg = Literal["covert", "overt", "access", "destination"]  # three Checkpoints, and the last stretch
LEGS: tuple[Leg, ...] = get_args(Leg)
Outcome = Literal["hit", "miss", "collapse"]
Circle = Literal["beginner", "expert"]
Awaiting = Literal["scene", "play", "throw", "felony", "recover", "tell"]
Ending = Literal["won", "lost"]
Phrase = Annotated[str, Field(max_length=MAX_PHRASE), AfterValidator(one_line)]
Ten = Annotated[StrictInt, Field(ge=1, le=10)]
Across = Annotated[float, Field(ge=-1, le=1)]


class Frame(Record):
    prologue: Phrase
    adversary: Phrase
    gore_threshold: Annotated[StrictInt, Field(ge=min(GORE_THRESHOLDS), le=max(GORE_THRESHOLDS))] = 5
    connection: Phrase
    drop_off: Phrase
    destination: Phrase
    covert: Phrase
    overt: Phrase
    access: Phrase

    def goal(self, leg: Leg) -> str:
        return str(getattr(self, leg))


class Character(Record):
    name: Name
    context: Phrase
    flaw: Phrase
    gripe: Phrase
    against: Name
    talent: Phrase


class Aim(Record):
    """A point on the Target's board, which runs from -1 to 1 each way. The thrower is at the bottom."""

    x: Across
    y: Across


class Landing(Record):
    """Where a throw came to rest, and what the dice show."""

    outcome: Outcome
    d10: Ten | None = None  # it matters only on a Miss
    fallen: tuple[Face, ...] = ()  # the Heat's dice that came down
    spot: Aim | None = None  # for an aimed throw
