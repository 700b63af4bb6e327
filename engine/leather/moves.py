"""What a seat may propose in a run."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from engine.leather.house import HouseRules
from engine.leather.terms import Aim, Character, Frame, Landing, Phrase
from engine.log import Proposal, Strike, Undo
from engine.terms import Name, Reading, Source, Text


class Start(Proposal):
    move: Literal["start"] = "start"
    frame: Frame
    characters: tuple[Character, ...]
    seed: StrictInt
    house_rules: HouseRules
    ai_seats: tuple[Name, ...] = ()


class Narrate(Proposal):
    """The Adversary's turn. A player whose character is out may take it."""

    move: Literal["narrate"] = "narrate"
    text: Text
    by: Name | None = None
    obstacle: Phrase = ""  # what it puts in their way, if it is a card's
    readings: tuple[Reading, ...] = Field((), exclude=True)  # what a model made of the players' lines
    source: Source = "human"


class Speech(Proposal):
    by: Name
    text: Text = ""  # may be empty when it was said aloud
    source: Source = "human"


class Contribute(Speech):
    move: Literal["contribute"] = "contribute"


class Award(Speech):
    """For a contribution that has had no Pip yet. It can be made at any time, and leaves the turn as it was."""

    move: Literal["award"] = "award"
    to: Name | None = None  # whoever acted last, if left out
    given: StrictBool = True


class Challenge(Speech):
    move: Literal["challenge"] = "challenge"
    talent: StrictBool = False


class Throw(Proposal):
    """With neither an `aim` nor `real` dice, the seed rolls by the odds."""

    move: Literal["throw"] = "throw"
    by: Name
    aim: Aim | None = None
    real: Landing | None = None


class CommitFelony(Speech):
    move: Literal["felony"] = "felony"


class TakeMiss(Proposal):
    move: Literal["take_miss"] = "take_miss"
    by: Name


class Recover(Proposal):
    move: Literal["recover"] = "recover"
    by: Name
    who: Name


class Tell(Speech):
    move: Literal["tell"] = "tell"


class TakeOver(Proposal):
    """A player whose character is out plays on as an AI teammate."""

    move: Literal["take_over"] = "take_over"
    by: Name
    who: Name


Play = Narrate | Contribute | Award | Challenge | Throw | CommitFelony | TakeMiss | Recover | Tell | TakeOver
Edit = Strike | Undo
Move = Annotated[Start | Play | Edit, Field(discriminator="move")]
