"""What the Interrogator knows: the Crime, and the story as its seat has seen it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from pydantic import ValidationError

from companion.config.style import Style
from companion.story.claims import Claim, read_claim
from companion.story.details import keywords
from companion.story.taboo import Taboo, taboo
from companion.threes.story.contradictions import Contradiction, contradictions
from companion.threes.story.rounds import REMEMBERED, Exchange, Statement, exchanges
from companion.threes.story.theory import Invention, Theory, theory_of
from engine.threes.events import Asked, Remarked
from engine.threes.terms import Backstory, Fact
from engine.threes.view import View
from prompts.load import Crime, Evidence, crimes


def crime_in(view: View) -> Crime:
    """With the plot that it was saved with, or a model's trail, or else that of the written Crime that it is."""
    text, past = view.crime or "", view.backstory or Backstory(file=())
    asked = (beat.event for beat in view.story if isinstance(beat.event, Asked))
    clues = past.exhibits or next((each.notes.trail for each in asked if each.notes and each.notes.trail), ())
    crime = Crime(text=text, secrets=past.secrets, trail=tuple(Evidence(evidence=each) for each in clues))
    if past.plot:
        with suppress(ValidationError):  # a save that was edited by hand plays on without it
            crime = Crime.model_validate(past.plot)
    elif text and not clues:
        crime = next((each for each in crimes() if each.text == text), crime)
    return crime.model_copy(update={"scene": view.scene})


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
    history: tuple[str, ...] = ()  # what the Interrogator said in this computer's last games
    remarks: tuple[str, ...] = ()  # and in this one, outside the rounds

    @classmethod
    def seen_in(
        cls, view: View, style: Style, withdrawn: tuple[str, ...] = (), salt: str = "", history: tuple[str, ...] = ()
    ) -> "Case":
        return cls(
            crime_in(view),
            view.suspects,
            exchanges(view.story),
            view.cited,
            view.recalled,
            view.dice,
            view.bonds,
            style,
            withdrawn,
            salt,
            view.backstory.file if view.backstory else (),
            history,
            tuple(beat.event.text for beat in view.story if isinstance(beat.event, Remarked)),
        )

    @property
    def key(self) -> tuple[object, ...]:
        """Seeds this turn's choices."""
        return self.salt, self.crime.text, len(self.withdrawn), len(self.rounds), *self.questions[-1:]

    @cached_property
    def taboo(self) -> Taboo:
        return taboo(self.style.rating, self.style.avoid, self.suspects)

    @cached_property
    def claims(self) -> list[Claim]:
        read = (
            read_claim(said.by, said.text, said.accuses, number, seat >= 2, self.suspects, self.taboo)
            for number, exchange in list(enumerate(self.rounds, 1))[-REMEMBERED:]
            for seat, said in enumerate(exchange.answers[:3])
        )
        return [claim for claim in read if claim]

    @property
    def latest_claims(self) -> list[Claim]:
        return [claim for claim in self.claims if claim.round == len(self.rounds)]

    @cached_property
    def contradictions(self) -> list[Contradiction]:
        """Newest first, one for each account."""
        found = {each.account: each for each in contradictions(self.claims)}
        return sorted(found.values(), key=lambda each: -each.round)

    @cached_property
    def theory(self) -> Theory:
        return theory_of(self.rounds, self.suspects, self.taboo)

    @cached_property
    def shown(self) -> list[str]:
        """The evidence so far."""
        return [exchange.notes.evidence for exchange in self.rounds if exchange.notes.evidence]

    @cached_property
    def public_words(self) -> set[str]:
        """The keywords that would tell the Suspects nothing new."""
        said = [*(statement.text for statement in self.statements()), *(fact.text for fact in self.file)]
        return {word for text in (self.crime.scene, *self.suspects, *said) for word in keywords(text)}

    @cached_property
    def questions(self) -> list[str]:
        return [*self.withdrawn, *(exchange.question for exchange in self.rounds)]

    @cached_property
    def uncalled(self) -> list[Invention]:
        """The witnesses that no question has named yet."""
        return [each for each in self.theory.witnesses if not any(map(each.is_named_in, self.questions))]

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

    def got_a_laugh(self, claim: Claim) -> bool:
        return claim.punchline and self.rounds[claim.round - 1].laughed

    def entries_of(self, claims: Iterable[Claim]) -> tuple[int, ...]:
        """Where in the log they were made."""
        said = (each for claim in claims for each in self.rounds[claim.round - 1].answers if each.by == claim.by)
        return tuple(sorted({entry for each in said for entry in each.entries}))

    def statements(self) -> Iterator[Statement]:
        return (statement for exchange in self.rounds for statement in exchange.answers)
