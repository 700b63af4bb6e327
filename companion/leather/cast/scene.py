"""A run as its cast reads it: what is in the way, what the players have offered, and which cards are left."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from companion.story.cards import blanks_in, fill, times_drawn
from companion.story.claims import read_claim, uses_phrase
from companion.story.details import Detail, keywords, listed_as
from companion.story.taboo import Taboo, taboo
from companion.style import Rating, Style
from engine.chance import below
from engine.leather import events as e
from engine.leather.run import View
from engine.leather.state import Board
from engine.leather.terms import Leg
from engine.log import Spoken
from prompts.leather import Caper, Cards, Mood, Obstacle, Role, Stretch, capers, deck

# Once the Heat reaches the Gore Threshold. A table's topics may push it further down the list.
_MOODS: dict[Rating, tuple[Mood, ...]] = {
    "family": ("slapstick", "calm"),
    "teen": ("violent", "slapstick", "calm"),
    "adult": ("gory", "violent", "slapstick", "calm"),
}
_UNOFFERED = r"(?i)(?:(?:\b(?:not|never|no)\b|n['’]t)[^.,;!?]{0,14}|\b(?:his|her|their) )"  # denied, or a bystander's
_VIVID = 3  # of an AI's details, only the likes of "lobster" are worth taking up


@dataclass(frozen=True)
class Offer:
    """Something that a character brought into the story."""

    by: str
    detail: Detail
    entry: int
    by_a_person: bool

    @property
    def thing(self) -> str:
        return self.detail.called()

    def blanks(self, by: str) -> dict[str, str]:
        """`by` is the blank for whoever offered it. Nobody is named twice, as in "Bo's ex, Bo"."""
        return {"thing": self.thing} | ({} if self.detail.owner else {by: self.by})


@dataclass(frozen=True)
class Scene:
    view: View
    style: Style = field(default_factory=Style)
    salt: str = ""
    struck: tuple[str, ...] = ()  # never put in a prompt

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def key(self) -> tuple[object, ...]:
        return self.salt, len(self.view.story)

    @cached_property
    def taboo(self) -> Taboo:
        return taboo(self.style.rating, self.style.avoid, self.board.names)

    @property
    def moods(self) -> tuple[Mood, ...]:
        return _MOODS[self.style.rating] if self.board.violent else ("calm",)

    @cached_property
    def caper(self) -> Caper | None:
        """The ready-made Frame, while its Adversary has not been rewritten."""
        return next((each for each in capers().values() if each.frame["adversary"] == self.board.frame.adversary), None)

    def stretch(self, leg: Leg) -> Stretch | None:
        return self.caper.legs[leg] if self.caper and self.caper.frame[leg] == self.board.frame.goal(leg) else None

    def role(self, name: str, part: str) -> Role | None:
        """The ready-made character whose Flaw or Talent this one has."""
        own = getattr(self.board.team[name].sheet, part)
        return next((each for each in self.caper.roles if getattr(each, part) == own), None) if self.caper else None

    @cached_property
    def lines(self) -> list[Spoken]:
        return [beat.event for beat in self.view.story if isinstance(beat.event, Spoken) and beat.event.text]

    @cached_property
    def framed_at(self) -> int:
        """Where in the story the Adversary last spoke."""
        story = self.view.story
        return next((at for at in reversed(range(len(story))) if isinstance(story[at].event, e.Narrated)), -1)

    @property
    def framing(self) -> e.Narrated | None:
        event = self.view.story[self.framed_at].event if self.framed_at >= 0 else None
        return event if isinstance(event, e.Narrated) else None

    @cached_property
    def since(self) -> list[e.Event]:
        """All that has happened in this scene."""
        return [beat.event for beat in self.view.story[self.framed_at + 1 :]]

    @cached_property
    def obstacle(self) -> Obstacle | None:
        stretches = self.caper.legs.values() if self.caper else ()
        known = (
            each for cards in (*(leg.obstacles for leg in stretches), *deck().obstacles.values()) for each in cards
        )
        return next((each for each in known if self.framing and each.thing == self.framing.obstacle), None)

    def offers(self, *, lately: bool = False) -> list[Offer]:
        """People's first, then the newest. `lately` keeps to this scene, and to what the Adversary did not bring."""
        given = self.board.frame.adversary + (f" {self.framing.obstacle}" if self.framing else "")
        found = []
        for beat in reversed(self.view.story[self.framed_at + 1 :] if lately else self.view.story):
            if isinstance(line := beat.event, e.Said) and line.text and not isinstance(line, e.Awarded):
                if not (person := line.source == "human") and not isinstance(line, e.Contributed):
                    continue
                found += [
                    Offer(line.by, detail, beat.entry, person)
                    for detail in _things(line.by, line.text, self.board.names, self.taboo)
                    if detail.head not in keywords(given)
                    if person or (detail.colour >= _VIVID and detail.kind == "object")
                ]
        return sorted(found, key=lambda offer: (not offer.by_a_person, offer.detail.kind == "place"))

    def sources_of(self, text: str, offers: Iterable[Offer]) -> tuple[int, ...]:
        """The entries of the offers that a line took up, and the Adversary's if it names the obstacle."""
        used = {offer.entry for offer in offers if uses_phrase(text, offer.detail.phrase)}
        if self.framing and set(keywords(self.framing.obstacle)) & set(keywords(text)):
            used.add(self.view.story[self.framed_at].entry)
        return tuple(sorted(used))

    def draw(self, cards: Iterable[str], blanks: Mapping[str, str] | None = None, *, fresh: bool = False) -> str:
        """The least used card that the blanks fill and the table allows, or none. `fresh` takes only an unused one."""
        blanks = blanks or {}
        playable = [card for card in cards if blanks_in(card) <= blanks.keys()]
        playable.sort(key=lambda card: (self.times_drawn(card), below(1000, *self.key, card)))
        lines = (fill(card, blanks) for card in playable if not (fresh and self.times_drawn(card)))
        return next((line for line in lines if self.allows(line)), "")

    def draw_in_mood(self, cards: Mapping[Mood, Cards], blanks: Mapping[str, str]) -> str:
        return next(filter(None, (self.draw(cards[mood], blanks) for mood in self.moods)), "")

    def times_drawn(self, card: str) -> int:
        return times_drawn(card, self._said)

    def allows(self, line: str) -> bool:
        return not _forbids(self.taboo, line)

    @cached_property
    def _said(self) -> list[str]:
        return [*self.struck, *(line.text for line in self.lines)]


@lru_cache(maxsize=4096)
def _things(by: str, text: str, names: tuple[str, ...], limits: Taboo) -> tuple[Detail, ...]:
    """The best first. A run is told in the present tense, where a verb can pass for a plural."""
    claim, found = read_claim(by, text, None, 0, False, names, limits), []
    for detail in claim.details if claim else ():
        *rest, last = detail.phrase.split()
        if rest and last.endswith("s") and listed_as(rest[-1].lower()) and not listed_as(last.lower()):
            detail = replace(detail, phrase=" ".join(rest))
        if detail.kind != "time" and not re.search(_UNOFFERED + re.escape(detail.phrase), text):
            found.append(detail)
    return tuple(found)


@lru_cache(maxsize=4096)
def _forbids(limits: Taboo, line: str) -> bool:
    return limits.forbids(line)
