"""A run as its cast reads it: what is in the way, what the players have offered, and which cards are left."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import chain

from companion.config.style import Rating, Style
from companion.leather.cast.memory import Episode, Offer, episodes_in, offers_in
from companion.story.cards import blanks_in, fill, times_drawn
from companion.story.claims import uses_phrase
from companion.story.details import keywords
from companion.story.taboo import Taboo, taboo
from engine.chance import below
from engine.leather import events as e
from engine.leather.run import View
from engine.leather.state import Board
from engine.leather.terms import Leg
from engine.log import Spoken
from engine.terms import Reading
from prompts.leather import Mood, Obstacle, ReadyCharacter, ReadyFrame, RunCards, Stretch, Villain, deck, ready_frames

# Once the Heat reaches the Gore Threshold. A table's topics may push it further down the list.
_MOODS: dict[Rating, tuple[Mood, ...]] = {
    "family": ("slapstick", "calm"),
    "teen": ("violent", "slapstick", "calm"),
    "adult": ("gory", "violent", "slapstick", "calm"),
}
_ALIVE = 4  # offers at a time
_USES = 3  # of a person's offer, after which it is let go


@dataclass(frozen=True)
class Scene:
    view: View
    style: Style = field(default_factory=Style)
    salt: str = ""
    struck: tuple[str, ...] = ()  # never put in a prompt
    heard: tuple[Reading, ...] = ()  # by a model, and not yet in the log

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
    def ready_frame(self) -> ReadyFrame | None:
        """The ready-made Frame, while its Adversary has not been rewritten."""
        adversary = self.board.frame.adversary
        return next((each for each in ready_frames().values() if each.frame["adversary"] == adversary), None)

    @property
    def villain(self) -> Villain:
        return self.ready_frame.adversary if self.ready_frame else deck().adversary

    def stretch(self, leg: Leg) -> Stretch | None:
        ready = self.ready_frame
        return ready.legs[leg] if ready and ready.frame[leg] == self.board.frame.goal(leg) else None

    def role(self, name: str, part: str) -> ReadyCharacter | None:
        """The ready-made character whose Flaw or Talent this one has."""
        own = getattr(self.board.team[name].sheet, part)
        roles = self.ready_frame.roles if self.ready_frame else ()
        return next((each for each in roles if getattr(each, part) == own), None)

    @cached_property
    def lines(self) -> list[Spoken]:
        return [beat.event for beat in self.view.story if isinstance(beat.event, Spoken) and beat.event.text]

    @cached_property
    def episodes(self) -> list[Episode]:
        return episodes_in(self.view.story)

    @property
    def framing(self) -> e.Narrated | None:
        return self.episodes[-1].framing if self.episodes else None

    @cached_property
    def since(self) -> list[e.Event]:
        """All that has happened in this scene."""
        return [beat.event for beat in self.view.story if self.episodes and beat.entry > self.episodes[-1].entry]

    @cached_property
    def obstacle(self) -> Obstacle | None:
        stretches = self.ready_frame.legs.values() if self.ready_frame else ()
        known = chain(*(leg.obstacles for leg in stretches), *deck().obstacles.values())
        return next((each for each in known if self.framing and each.thing == self.framing.obstacle), None)

    @cached_property
    def logged(self) -> dict[int, Reading]:
        return {reading.entry: reading for each in self.episodes for reading in each.framing.readings}

    def offers(self, *, lately: bool = False) -> list[Offer]:
        """People's first, then the fullest and the newest. `lately` keeps to this scene."""
        return [each for each in self._offers if not lately or each.episode == len(self.episodes) - 1]

    @cached_property
    def alive(self) -> list[Offer]:
        """From earlier scenes, and worth bringing back now: not lately heard, and the least used first."""
        lately = [line.text for line in self.lines[-6:]]
        kept = [
            each
            for each in self._offers
            if each.episode < len(self.episodes) - 1 and (each.by_a_person or each.felony)
            if self.times_used(each) < (_USES if each.by_a_person else 1)
        ]
        return sorted((each for each in kept[:_ALIVE] if not any(map(each.is_used_in, lately))), key=self.times_used)

    def times_used(self, offer: Offer) -> int:
        """By the Adversary or a teammate, not counting praise."""
        later = (beat.event for beat in self.view.story if beat.entry > offer.entry)
        lines = (each for each in later if isinstance(each, e.Narrated | e.Contributed | e.Challenged))
        return sum(each.source != "human" and offer.is_used_in(each.text) for each in lines)

    def sources_of(self, text: str) -> tuple[int, ...]:
        """The entries of the offers that a line takes up, and of the scenes whose obstacles it is about."""
        used = {offer.entry for offer in self._offers if offer.is_used_in(text)}
        used |= {each.entry for each in self.episodes if (thing := each.framing.obstacle) and uses_phrase(text, thing)}
        own = self.obstacle.cards if self.obstacle else ()
        named = self.framing and set(keywords(self.framing.obstacle)) & set(keywords(text))
        if named or any(times_drawn(card, [text]) for card in own):
            used.add(self.episodes[-1].entry)
        return tuple(sorted(used))

    def draw(self, cards: Iterable[str], blanks: Mapping[str, str] | None = None, *, fresh: bool = False) -> str:
        """The least used card that the blanks fill and the table allows, or none. `fresh` takes only an unused one."""
        blanks = blanks or {}
        playable = [card for card in cards if blanks_in(card) <= blanks.keys()]
        playable.sort(key=lambda card: (self.times_drawn(card), below(1000, *self.key, card)))
        lines = (fill(card, blanks) for card in playable if not (fresh and self.times_drawn(card)))
        return next((line for line in lines if self.allows(line)), "")

    def draw_in_mood(self, cards: Mapping[Mood, RunCards], blanks: Mapping[str, str], *, fresh: bool = True) -> str:
        return next(filter(None, (self.draw(cards[mood], blanks, fresh=fresh) for mood in self.moods)), "")

    def take_up(self, offer: Offer, *decks: RunCards, **more: str) -> str:
        """An unused card about its deed or its thing, from the first deck that has one."""
        ways = [offer.deed_blanks, offer.thing_blanks if offer.by_a_person else {}]
        if offer.kind != "place" and (self.times_used(offer) + below(3, self.salt, offer.entry)) % 3:
            ways.reverse()
        lines = (self.draw(cards, blanks | more, fresh=True) for blanks in ways if blanks for cards in decks)
        return next(filter(None, lines), "")

    def times_drawn(self, card: str) -> int:
        return times_drawn(card, self._said)

    def allows(self, line: str) -> bool:
        return not _forbids(self.taboo, line)

    @cached_property
    def _said(self) -> list[str]:
        return [*self.struck, *(line.text for line in self.lines)]

    @cached_property
    def _offers(self) -> list[Offer]:
        read = self.logged | {each.entry: each for each in self.heard}
        found = offers_in(self.episodes, read, self.board.frame.adversary, self.board.names, self.taboo)
        return sorted(
            found, key=lambda each: (not each.by_a_person, each.kind in (None, "place"), not each.did, -each.entry)
        )


@lru_cache(maxsize=4096)
def _forbids(limits: Taboo, line: str) -> bool:
    return limits.forbids(line)
