"""What a seat may propose. The field names are the headless protocol's."""

from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictInt

from engine.log import Proposal
from engine.log import Strike as Strike
from engine.log import Undo as Undo
from engine.terms import Face, Name, Record, Source, Text
from engine.text.implication import Way
from engine.threes.terms import (
    Backstory,
    Closeness,
    Crowd,
    Dice,
    Die,
    Effort,
    HouseRules,
    Mark,
    Notes,
    Spectator,
    Stage,
)


class Start(Proposal):
    move: Literal["start"] = "start"
    suspects: tuple[Name, ...]
    seed: StrictInt
    dice: Dice | None = None
    house_rules: HouseRules | None = None
    crime: Text = ""
    scene: Text = ""
    ai_suspects: tuple[Name, ...] = ()
    backstory: Backstory | None = None


class Ask(Proposal):
    move: Literal["ask"] = "ask"
    to: Name
    text: Text
    overrule: StrictBool = False
    source: Source = "human"
    # A spoken question cannot be read, so its asker says what it did.
    spoken: StrictBool = False
    cites: StrictBool = False
    forces: Name | None = None
    notes: Notes | None = Field(None, exclude=True)


class Charge(Record):
    target: Name
    way: Way


class Speech(Proposal):
    """A Suspect's words."""

    by: Name
    source: Source = "human"
    effort: Effort | None = None
    spoken: StrictBool = False  # aloud, so the text is at most a note of it

    @property
    def credits(self) -> dict[str, Any]:
        return {"by": self.by, "source": self.source, "effort": self.effort, "spoken": self.spoken}


class Answer(Speech):
    move: Literal["answer"] = "answer"
    text: Text | None = None
    implicates: Charge | None = None
    overrule: StrictBool = False
    confirmed_count: Face | None = None  # by the speaker, when dictation has guessed the punctuation

    @property
    def declares(self) -> bool:
        """Whether the speaker says whom they implicate, even nobody, in place of the referee's reading."""
        return "implicates" in self.model_fields_set


class Shift(Proposal):
    move: Literal["shift"] = "shift"
    by: Name
    to: StrictInt


class Verdict(Proposal):
    move: Literal["verdict"] = "verdict"
    laughed: StrictBool
    mark: Mark | None = None
    crowd: Crowd | None = None
    text: Text = ""
    overrule: StrictBool = False
    source: Source = "human"


class Recall(Speech):
    move: Literal["recall"] = "recall"
    text: Text
    dice: tuple[Die, ...]
    rolled: tuple[Face, Face] | None = None
    overrule: StrictBool = False


class FinishRecall(Speech):
    move: Literal["finish_recall"] = "finish_recall"
    text: Text
    swap: StrictBool = False
    overrule: StrictBool = False


class RollOver(Proposal):
    move: Literal["roll_over"] = "roll_over"
    by: Name
    on: Name


class Side(Proposal):
    move: Literal["side"] = "side"
    by: Name
    ally: Name = Field(validation_alias="with", serialization_alias="with")


class Graded(Proposal):
    """Its words are held against the Crime. That takes a model, so whoever runs the referee does it first."""

    text: Text
    closeness: Closeness = Field("cold", exclude=True)


class Testify(Speech, Graded):
    move: Literal["testify"] = "testify"


class Confess(Speech, Graded):
    move: Literal["confess"] = "confess"
    accomplice: Name = Field(validation_alias="with", serialization_alias="with")
    text: Text = ""


class Arrest(Proposal):
    move: Literal["arrest"] = "arrest"
    text: Text = ""
    source: Source = "human"


class Report(Proposal):
    """The closing report, which is written and not spoken, so it need not be a question."""

    move: Literal["report"] = "report"
    text: Text
    source: Source = "human"


class Remark(Proposal):
    text: Text


class LastWords(Speech):
    move: Literal["last_words"] = "last_words"
    text: Text
    passes: StrictBool = False


class Guess(Graded):
    move: Literal["guess"] = "guess"
    by: Name
    passes: StrictBool = False
    source: Source = "human"


class AudienceGuess(Graded):
    spectator: Spectator
    passes: StrictBool = False


class Advance(Proposal):
    """Moves the finale on, past any step that is still open."""

    stage: Stage


class Regrade(Proposal):
    entry: StrictInt
    closeness: Closeness


class RaiseHand(Proposal):
    move: Literal["raise_hand"] = "raise_hand"
    by: Name
    raised: StrictBool = True


class Cover(Proposal):
    move: Literal["cover"] = "cover"
    by: Name
    covered: StrictBool = True


class Retake(Proposal):
    """Plays a round again from `entry`, on a branch. The first take can still be returned to."""

    entry: StrictInt


class KeepTake(Proposal):
    take: Literal["first", "second"]


# Moves that the state alone can decide. The rest need the log.
_Public = (
    Ask | Answer | Shift | Verdict | Recall | FinishRecall | RollOver | Side | Testify | Confess | Arrest | Report
    | LastWords | Guess | RaiseHand | Cover
)  # fmt: skip
Play = _Public | Remark | AudienceGuess | Advance | Regrade
Edit = Strike | Undo | Retake | KeepTake
Move = Annotated[Start | _Public | Strike | Undo, Field(discriminator="move")]
