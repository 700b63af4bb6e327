"""What the Interrogator knows: the Crime, and the story as its seat has seen it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from companion.cast.details import keywords
from engine.threes import events as e
from engine.threes.view import View
from prompts.load import Crime, crime_called


@dataclass(frozen=True)
class Statement:
    by: str
    text: str
    accuses: str | None = None


@dataclass(frozen=True)
class Exchange:
    to: str | None
    question: str
    fact: str | None = None
    answers: list[Statement] = field(default_factory=list)


@dataclass(frozen=True)
class Case:
    crime: Crime
    suspects: tuple[str, ...]
    rounds: list[Exchange]
    cited: frozenset[str] = frozenset()
    recalled: frozenset[str] = frozenset()
    bonds: tuple[tuple[str, str], ...] = ()
    withdrawn: tuple[str, ...] = ()  # never put in a prompt: some were struck
    salt: str = ""  # makes two games with one Crime go differently

    @classmethod
    def seen_in(cls, view: View, withdrawn: tuple[str, ...] = (), salt: str = "") -> "Case":
        rounds: list[Exchange] = []
        for beat in view.story:
            match beat.event:
                case e.Asked(to=to, text=text, fact=fact):
                    rounds.append(Exchange(to, text, fact))
                case e.Answered(by=by, text=text) | e.RecollectionBegun(by=by, text=text):
                    rounds[-1].answers.append(Statement(by, text))
                case e.RecollectionEnded(by=by, text=text):
                    answers = rounds[-1].answers
                    answers[-1] = Statement(by, f"{answers[-1].text}\n{text}".strip())
                case e.Implicated(target=target, supported=True):
                    answers = rounds[-1].answers
                    answers[-1] = replace(answers[-1], accuses=target)
        crime = crime_called(view.crime or "").model_copy(update={"scene": view.scene})
        return cls(crime, view.suspects, rounds, view.cited, view.recalled, view.bonds, withdrawn, salt)

    @property
    def key(self) -> tuple[object, ...]:
        """Seeds this turn's choices."""
        return self.salt, self.crime.text, len(self.rounds), len(self.withdrawn)

    @cached_property
    def public_words(self) -> set[str]:
        """The keywords that would tell the Suspects nothing new."""
        said = (statement.text for statement in self.statements())
        return set(keywords(" ".join([self.crime.scene, *self.crime.exhibits, *self.suspects, *said])))

    @cached_property
    def questions(self) -> list[str]:
        return [*(exchange.question for exchange in self.rounds), *self.withdrawn]

    @property
    def unaccused(self) -> list[str]:
        accused = {statement.accuses for statement in self.statements()}
        return [name for name in self.suspects if name not in accused]

    @property
    def last_answer(self) -> Statement | None:
        return self.rounds[-1].answers[-1] if self.rounds and self.rounds[-1].answers else None

    def statements(self) -> Iterator[Statement]:
        return (statement for exchange in self.rounds for statement in exchange.answers)
