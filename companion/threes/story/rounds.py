"""The log as rounds of questions and answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from engine.terms import Reading, Source
from engine.threes import events as e
from engine.threes.terms import Mark, Notes
from engine.threes.view import Beat

REMEMBERED = 24  # rounds: more than a long game, and a bound on the work in an endless one


@dataclass(frozen=True)
class Statement:
    by: str
    text: str
    accuses: str | None = None
    entries: tuple[int, ...] = ()  # in the log; a recollection has two
    source: Source = "human"
    reading: Reading | None = None  # a model's
    recollection: bool = False


@dataclass(frozen=True)
class Exchange:
    to: str | None
    question: str
    fact: str | None = None
    answers: list[Statement] = field(default_factory=list)
    laughed: bool = False
    reaction: str = ""
    mark: Mark | None = None
    by_a_person: bool = False  # the verdict
    entries: tuple[int, ...] = ()  # the question's, in the log
    notes: Notes = field(default_factory=Notes)

    @property
    def forced(self) -> bool:
        return "how well do you know" in self.question.casefold()


def exchanges(story: Sequence[Beat]) -> list[Exchange]:
    rounds: list[Exchange] = []
    noted = (beat.event.notes for beat in story if isinstance(beat.event, e.Asked))
    read = {reading.entry: reading for notes in noted if notes for reading in notes.readings}
    for beat in story:
        match beat.event:
            case e.Asked(to=to, text=text, fact=fact, notes=notes):
                rounds.append(Exchange(to, text, fact, entries=(beat.entry,), notes=notes or Notes()))
            case e.Answered(by=by, text=text, source=source) | e.RecollectionBegun(by=by, text=text, source=source):
                told = isinstance(beat.event, e.RecollectionBegun)
                rounds[-1].answers.append(Statement(by, text, None, (beat.entry,), source, read.get(beat.entry), told))
            case e.RecollectionEnded(by=by, text=text):
                answers = rounds[-1].answers
                begun = answers[-1]
                answers[-1] = replace(begun, text=f"{begun.text}\n{text}".strip(), entries=(*begun.entries, beat.entry))
            case e.Implicated(target=target, supported=True):
                answers = rounds[-1].answers
                answers[-1] = replace(answers[-1], accuses=target)
            case e.Judged(laughed=laughed, text=text, mark=mark, source=source):
                rounds[-1] = replace(
                    rounds[-1], laughed=laughed, reaction=text, mark=mark, by_a_person=source == "human"
                )
    return rounds
