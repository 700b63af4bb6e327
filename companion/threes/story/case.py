"""What the Interrogator knows: the Crime, and the story as its seat has seen it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from companion.story.claims import Claim
from companion.story.details import keywords
from companion.story.taboo import Taboo, taboo
from companion.style import Style
from companion.threes.story.ledger import Ledger
from companion.threes.story.rounds import Exchange, Statement, exchanges
from engine.chance import pick
from engine.threes.terms import Fact
from engine.threes.view import View
from prompts.load import Crime, crime_called, deck


def crime_in(view: View) -> Crime:
    """With the clues that it was saved with, or else those of the written Crime that it is."""
    past = view.backstory
    clues = past.model_dump(include={"exhibits", "secrets", "parts"}) if past and past.exhibits else {}
    return crime_called(view.crime or "").model_copy(update={"scene": view.scene, **clues})


@dataclass(frozen=True)
class Case:
    crime: Crime
    suspects: tuple[str, ...]
    rounds: list[Exchange]
    cited: frozenset[str] = frozenset()
    recalled: frozenset[str] = frozenset()
    dice: dict[str, dict[str, int]] = field(default_factory=dict)  # those that are not covered
    bonds: tuple[tuple[str, str], ...] = ()
    style: Style = field(default_factory=Style)
    withdrawn: tuple[str, ...] = ()  # never put in a prompt: some were struck
    salt: str = ""  # makes two games with one Crime go differently
    file: tuple[Fact, ...] = ()  # from a run of Hell for Leather

    @classmethod
    def seen_in(cls, view: View, style: Style, withdrawn: tuple[str, ...] = (), salt: str = "") -> "Case":
        crime, file = crime_in(view), view.backstory.file if view.backstory else ()
        rounds = exchanges(view.story)
        return cls(
            crime,
            view.suspects,
            rounds,
            view.cited,
            view.recalled,
            view.dice,
            view.bonds,
            style,
            withdrawn,
            salt,
            file,
        )

    def up_to(self, rounds: int) -> "Case":
        return replace(self, rounds=self.rounds[:rounds])

    @property
    def key(self) -> tuple[object, ...]:
        """Seeds this turn's choices."""
        return self.salt, self.crime.text, len(self.withdrawn), len(self.rounds), *self.questions[-1:]

    @cached_property
    def taboo(self) -> Taboo:
        return taboo(self.style.rating, self.style.avoid, self.suspects)

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.rounds, self.suspects, self.taboo)

    @cached_property
    def exhibits(self) -> tuple[str, ...]:
        """Faintest first. A Crime that someone made up borrows the deck's."""
        spares = (pick(tier, self.salt, self.crime.text) for tier in deck().exhibits)
        return tuple(exhibit for exhibit in self.crime.exhibits or spares if not self.taboo.forbids(exhibit))

    @cached_property
    def public_words(self) -> set[str]:
        """The keywords that would tell the Suspects nothing new."""
        said = [*(statement.text for statement in self.statements()), *(fact.text for fact in self.file)]
        return {
            word for text in (self.crime.scene, *self.crime.exhibits, *self.suspects, *said) for word in keywords(text)
        }

    @cached_property
    def questions(self) -> list[str]:
        return [*self.withdrawn, *(exchange.question for exchange in self.rounds)]

    @property
    def unaccused(self) -> list[str]:
        accused = {statement.accuses for statement in self.statements()}
        return [name for name in self.suspects if name not in accused]

    @property
    def answers(self) -> list[Statement]:
        """The latest round's."""
        return self.rounds[-1].answers if self.rounds else []

    def others(self, *names: str) -> list[str]:
        return [name for name in self.suspects if name not in names]

    def entries_of(self, claims: Iterable[Claim]) -> tuple[int, ...]:
        """Where in the log they were made."""
        said = (each for claim in claims for each in self.rounds[claim.round - 1].answers if each.by == claim.by)
        return tuple(sorted({entry for each in said for entry in each.entries}))

    def statements(self) -> Iterator[Statement]:
        return (statement for exchange in self.rounds for statement in exchange.answers)
