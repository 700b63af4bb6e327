"""What the referee decided. Saves hold these, so a change here is a new save version."""

from typing import Annotated, Literal, Self

from pydantic import Field

from engine.log import Pointer
from engine.log import Spoken as Spoken
from engine.log import Struck as Struck
from engine.terms import Face, Name, Record, Source, Text
from engine.text.implication import Way
from engine.threes.terms import (
    Backstory,
    Closeness,
    Crowd,
    Dice,
    Die,
    Effort,
    Ending,
    HouseRules,
    Mark,
    Notes,
    Spectator,
    Stage,
)


class Started(Record):
    event: Literal["started"] = "started"
    suspects: tuple[Name, Name, Name]
    seed: int
    dice: Dice
    house_rules: HouseRules
    crime: Text = ""
    scene: Text = ""
    ai_suspects: tuple[Name, ...] = ()
    backstory: Backstory | None = None


class Said(Spoken):
    """A Suspect's line."""

    by: Name
    source: Source = "human"
    effort: Effort | None = None
    spoken: bool = False


class Asked(Spoken):
    event: Literal["asked"] = "asked"
    to: Name
    fact: Text | None = None  # set when the turn cites the file
    about: Name | None = None  # set when it forces a recollection
    overruled: bool = False
    spoken: bool = False
    source: Source = "human"
    notes: Notes | None = Field(None, exclude_if=lambda notes: notes is None)

    def blanked(self) -> Self:
        notes = self.notes and Notes(readings=self.notes.readings, trail=self.notes.trail)
        return self.model_copy(update={"text": "", "fact": self.fact and "", "notes": notes})


class Answered(Said):
    event: Literal["answered"] = "answered"
    sentences: int
    repeats: tuple[Name, ...] = ()
    no_memory: bool = False
    overruled: bool = False
    confirmed: bool = False  # the count is the speaker's own


class Implicated(Record):
    event: Literal["implicated"] = "implicated"
    by: Name
    target: Name
    way: Way
    supported: bool = True


class ShiftOffered(Record):
    event: Literal["shift_offered"] = "shift_offered"
    die: Die
    faces: tuple[Face, Face]


class DieMoved(Record):
    event: Literal["die_moved"] = "die_moved"
    die: Die
    was: Face
    now: Face
    why: Literal["implication", "laugh", "recollection"]


class BondChanged(Record):
    event: Literal["bond_changed"] = "bond_changed"
    between: tuple[Name, Name]
    holds: bool


class Judged(Spoken):
    event: Literal["judged"] = "judged"
    laughed: bool
    mark: Mark | None = None  # the judge's, which an overrule keeps
    crowd: Crowd | None = None
    overruled: bool = False
    source: Source = "human"

    def blanked(self) -> Self:
        return self.model_copy(update={"text": "", "mark": self.mark and self.mark.model_copy(update={"reason": ""})})


class RecollectionBegun(Said):
    event: Literal["recollection_begun"] = "recollection_begun"
    overruled: bool = False


class Rolled(Record):
    event: Literal["rolled"] = "rolled"
    by: Name
    dice: tuple[Die, Die]
    faces: tuple[Face, Face]


class RecollectionEnded(Said):
    event: Literal["recollection_ended"] = "recollection_ended"
    swapped: bool
    overruled: bool = False


class RolledOver(Record):
    event: Literal["rolled_over"] = "rolled_over"
    by: Name
    on: Name


class Sided(Record):
    event: Literal["sided"] = "sided"
    by: Name
    ally: Name


class Account(Said):
    """It tells of the night, and may come close to the Crime."""

    closeness: Closeness = Field("cold", exclude_if=lambda closeness: closeness == "cold")


class Testified(Account):
    event: Literal["testified"] = "testified"


class Confessed(Account):
    event: Literal["confessed"] = "confessed"
    accomplice: Name


class Arrested(Spoken):
    event: Literal["arrested"] = "arrested"
    source: Source = "human"


class Ended(Record):
    event: Literal["ended"] = "ended"
    ending: Ending
    jailed: tuple[Name, ...]


class Reported(Spoken):
    event: Literal["reported"] = "reported"
    source: Source = "human"


class Remarked(Spoken):
    """The Interrogator's greeting, or a reaction to testimony or a confession."""

    event: Literal["remarked"] = "remarked"
    source: Source = "deck"


class LastWordsSaid(Said):
    """With no text, and not spoken, the Suspect passed."""

    event: Literal["last_words_said"] = "last_words_said"


class Guessed(Spoken):
    """By a Suspect or a spectator. With no text, they passed."""

    event: Literal["guessed"] = "guessed"
    by: Name | None = None
    spectator: Spectator | None = None
    closeness: Closeness = "cold"
    source: Source = "human"

    @property
    def guesser(self) -> str | tuple[str] | None:
        """No spectator can pass for a Suspect, or guess again under another name."""
        return (self.spectator.id,) if self.spectator else self.by

    @property
    def name(self) -> str:
        return self.spectator.name if self.spectator else self.by or ""


class Advanced(Record):
    event: Literal["advanced"] = "advanced"
    stage: Stage


class Regraded(Pointer):
    """The table's ruling on a guess."""

    event: Literal["regraded"] = "regraded"
    closeness: Closeness


class HandRaised(Record):
    event: Literal["hand_raised"] = "hand_raised"
    by: Name
    raised: bool


class Covered(Record):
    event: Literal["covered"] = "covered"
    by: Name
    covered: bool


class Undone(Pointer):
    event: Literal["undone"] = "undone"
    rolls: tuple[Rolled, ...] = ()  # these outlive the undo


class Retaken(Pointer):
    """It points to the last entry of the first take."""

    event: Literal["retaken"] = "retaken"
    round: int


class TakeKept(Record):
    event: Literal["take_kept"] = "take_kept"


Event = Annotated[
    Started
    | Asked
    | Answered
    | Implicated
    | ShiftOffered
    | DieMoved
    | BondChanged
    | Judged
    | RecollectionBegun
    | Rolled
    | RecollectionEnded
    | RolledOver
    | Sided
    | Testified
    | Confessed
    | Arrested
    | Ended
    | Reported
    | Remarked
    | LastWordsSaid
    | Guessed
    | Advanced
    | Regraded
    | HandRaised
    | Covered
    | Struck
    | Undone
    | Retaken
    | TakeKept,
    Field(discriminator="event"),
]


def mover(event: Record) -> str | None:
    """The Suspect whose move began with this event, if it was a Suspect's."""
    return event.die.holder if isinstance(event, DieMoved) else getattr(event, "by", None)
