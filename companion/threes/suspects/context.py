"""All that one AI Suspect knows, which comes from its own view."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from companion.config.style import Style
from companion.story.claims import Claim, uses_phrase
from companion.story.details import Detail, keywords
from companion.threes.story.case import Case
from companion.threes.suspects.intent import Intent
from engine.chance import below
from engine.text.plain import one_line
from engine.threes.events import Answered, BondChanged, Implicated, Said
from engine.threes.view import View
from prompts.load import AiCharacter, CharacterKey, Temper, characters


@dataclass(frozen=True)
class SuspectContext:
    me: str
    plays: CharacterKey
    view: View
    style: Style
    salt: str

    @cached_property
    def case(self) -> Case:
        return Case.seen_in(self.view, self.style, salt=self.salt)

    @property
    def character(self) -> AiCharacter:
        return characters()[self.plays]

    @property
    def temper(self) -> Temper:
        return self.character.temper

    @property
    def others(self) -> tuple[str, ...]:
        return self.view.others(self.me)

    @property
    def key(self) -> tuple[object, ...]:
        """Seeds this turn's choices."""
        return self.salt, self.me, self.view.head

    @cached_property
    def lines(self) -> list[str]:
        """What the Suspects have said, less anything struck."""
        return [beat.event.text for beat in self.view.story if isinstance(beat.event, Said) and beat.event.text]

    @cached_property
    def own_claims(self) -> list[Claim]:
        return [claim for claim in self.case.claims if claim.by == self.me]

    @cached_property
    def charges(self) -> Counter[str]:
        return Counter(said.accuses for said in self.case.statements() if said.accuses)

    @property
    def betrayer(self) -> str | None:
        """A friend who has broken their bond with a charge since this Suspect last spoke."""
        found = charged = None
        for event in (beat.event for beat in self.view.story):
            if isinstance(event, Said):
                charged, found = None, None if isinstance(event, Answered) and event.by == self.me else found
            elif isinstance(event, Implicated) and event.target == self.me:
                charged = event.by
            elif isinstance(event, BondChanged) and not event.holds and set(event.between) == {self.me, charged}:
                found = charged
        return found

    def mentions(self, thing: Detail) -> int:
        """In the last two rounds' answers."""
        return sum(thing.head in keywords(line) for line in self.lines[-6:])

    def sources_of(self, intent: Intent, text: str, *, by_model: bool) -> Iterator[int]:
        """The entries that a line was built from: this round's that hold what it took up, or else an older one."""
        exchange = self.case.rounds[-1]
        lines = [(exchange.question, exchange.entries), *((said.text, said.entries) for said in exchange.answers)]
        if by_model and intent.heard:
            yield from (entry for line, entries in lines if intent.heard in one_line(line) for entry in entries)
        if not by_model and (exchange.notes.lines and intent.counted):  # a written answer repeats the question's words
            yield from exchange.entries
        yield from (
            entry for each in self.case.theory.alive if uses_phrase(text, each.detail.phrase) for entry in each.entries
        )
        for thing in filter(None, (intent.thing, intent.earlier)):
            if by_model or uses_phrase(text, thing.phrase):
                recent = [entry for line, entries in lines if uses_phrase(line, thing.phrase) for entry in entries]
                named = [claim for claim in self.case.claims if thing.head in (each.head for each in claim.details)]
                yield from recent or self.case.entries_of(named[:1])

    def grudge(self, other: str) -> int:
        return sum(said.by == other and said.accuses == self.me for said in self.case.statements())

    def bonded(self, other: str) -> bool:
        return other in self.view.bonded(self.me)

    def decides_to(self, what: str, generous: int, wily: int, difficult: int) -> bool:
        """A whim, with its chance in a hundred for each temper. It holds for the whole round."""
        percent = {"generous": generous, "wily": wily, "difficult": difficult}[self.temper]
        return below(100, self.salt, self.me, self.view.round, what) < percent
