"""The log as rounds of questions and answers."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from engine.threes import events as e
from engine.threes.terms import Mark
from engine.threes.view import Beat


@dataclass(frozen=True)
class Statement:
    by: str
    text: str
    accuses: str | None = None
    entries: tuple[int, ...] = ()  # in the log; a recollection has two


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


def exchanges(story: Iterable[Beat]) -> list[Exchange]:
    rounds: list[Exchange] = []
    for beat in story:
        match beat.event:
            case e.Asked(to=to, text=text, fact=fact):
                rounds.append(Exchange(to, text, fact, entries=(beat.entry,)))
            case e.Answered(by=by, text=text) | e.RecollectionBegun(by=by, text=text):
                rounds[-1].answers.append(Statement(by, text, entries=(beat.entry,)))
            case e.RecollectionEnded(by=by, text=text):
                answers = rounds[-1].answers
                begun = answers[-1]
                answers[-1] = Statement(by, f"{begun.text}\n{text}".strip(), entries=(*begun.entries, beat.entry))
            case e.Implicated(target=target, supported=True):
                answers = rounds[-1].answers
                answers[-1] = replace(answers[-1], accuses=target)
            case e.Judged(laughed=laughed, text=text, mark=mark, source=source):
                rounds[-1] = replace(
                    rounds[-1], laughed=laughed, reaction=text, mark=mark, by_a_person=source == "human"
                )
    return rounds
