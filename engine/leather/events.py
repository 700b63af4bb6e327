"""What the referee decided in a run. Saves hold these, so a change here is a new save version."""

from typing import Annotated, Literal, Self

from pydantic import Field

from engine.leather.house import HouseRules, MissChartRow
from engine.leather.terms import Character, Ending, Frame, Landing, Leg, Outcome, Phrase
from engine.log import Pointer, Spoken, Struck
from engine.terms import Name, Reading, Record, Source

Amount = Annotated[int, Field(ge=0, le=1000)]


class Started(Record):
    event: Literal["started"] = "started"
    frame: Frame
    characters: tuple[Character, ...]
    seed: int
    house_rules: HouseRules
    ai_seats: tuple[Name, ...] = ()


class Narrated(Spoken):
    event: Literal["narrated"] = "narrated"
    by: Name | None = None
    obstacle: Phrase = ""
    source: Source = "human"
    readings: tuple[Reading, ...] = Field((), exclude_if=lambda readings: not readings)

    def blanked(self) -> Self:
        return self.model_copy(update={"text": "", "obstacle": ""})


class Said(Spoken):
    """A character's line."""

    by: Name
    source: Source = "human"


class Contributed(Said):
    event: Literal["contributed"] = "contributed"
    may_earn: bool  # they have room for a Pip, and the Pool has one


class Awarded(Said):
    event: Literal["awarded"] = "awarded"
    to: Name
    given: bool


class Challenged(Said):
    event: Literal["challenged"] = "challenged"
    talent: bool = False
    drawn: Amount = 0  # from the Pool, for the Talent
    stake: Amount


class Thrown(Record):
    event: Literal["thrown"] = "thrown"
    by: Name
    number: Amount  # of their own throws before it
    landing: Landing
    heat: Amount
    total: Amount | None = None  # for the Miss Chart
    real: bool = False


class FelonyCommitted(Said):
    event: Literal["felony_committed"] = "felony_committed"
    rank: Amount


class Settled(Record):
    """The end of a Challenge."""

    event: Literal["settled"] = "settled"
    by: Name
    outcome: Outcome
    row: MissChartRow | None = None
    heat: Annotated[int, Field(ge=1, le=1000)]  # from now on
    hits: Amount  # toward the next recovery


class PipsMoved(Record):
    event: Literal["pips_moved"] = "pips_moved"
    who: Name
    count: Amount
    into: Literal["cup", "pool"]


class Traumatised(Record):
    event: Literal["traumatised"] = "traumatised"
    who: Name
    out: bool


class RecoveryOffered(Record):
    event: Literal["recovery_offered"] = "recovery_offered"


class Recovered(Record):
    event: Literal["recovered"] = "recovered"
    by: Name
    who: Name


class Cleared(Record):
    event: Literal["cleared"] = "cleared"
    leg: Leg
    expert: bool = False  # it brings in the Expert circle


class Ended(Record):
    event: Literal["ended"] = "ended"
    ending: Ending


class Told(Said):
    event: Literal["told"] = "told"


class TookOver(Record):
    event: Literal["took_over"] = "took_over"
    by: Name
    who: Name


class Undone(Pointer):
    event: Literal["undone"] = "undone"
    throws: tuple[Thrown, ...] = ()  # these outlive the undo


Event = Annotated[
    Started
    | Narrated
    | Contributed
    | Awarded
    | Challenged
    | Thrown
    | FelonyCommitted
    | Settled
    | PipsMoved
    | Traumatised
    | RecoveryOffered
    | Recovered
    | Cleared
    | Ended
    | Told
    | TookOver
    | Struck
    | Undone,
    Field(discriminator="event"),
]
