"""What a run remembers: each scene, and the deeds and things that the characters brought to it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from companion.leather.cast.deeds import deed_in
from companion.story.claims import gives_orders, uses_phrase
from companion.story.details import Detail, keywords, listed_as
from companion.story.reading import as_detail, read_by_rule
from companion.story.taboo import Taboo
from engine.leather import events as e
from engine.leather.run import Beat
from engine.leather.terms import LEGS, Leg
from engine.terms import Reading, ThingKind


@dataclass
class Episode:
    """From one turn of the Adversary's to the next."""

    leg: Leg
    entry: int
    framing: e.Narrated
    lines: list[tuple[int, e.Said]] = field(default_factory=list)
    settled: e.Settled | None = None
    out: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Offer:
    """What one line brought into the story: a deed, a thing of a known kind, or both."""

    line: e.Said
    entry: int
    episode: int
    did: str = ""  # as it would follow "you"
    detail: Detail | None = None
    kind: ThingKind | None = None

    @property
    def by(self) -> str:
        return self.line.by

    @property
    def by_a_person(self) -> bool:
        return self.line.source == "human"

    @property
    def felony(self) -> bool:
        return isinstance(self.line, e.FelonyCommitted)

    @property
    def deed_blanks(self) -> dict[str, str]:
        """A deed with "your" in it can only be said to whoever did it."""
        told = {} if re.search(r"\byour", self.did) else {"deed": f"{self.by} {self.did}"}
        return {"who": self.by, "did": self.did} | told if self.did else {}

    @property
    def thing_blanks(self) -> dict[str, str]:
        """A card names the kind of thing that it takes. Nobody is named twice, as in "Bo's ex, Bo"."""
        if not (self.detail and self.kind):
            return {}
        kinds: list[str] = [self.kind, *["someone"] * (self.kind in ("person", "animal"))]
        return dict.fromkeys(kinds, self.detail.called()) | ({} if self.detail.owner else {"who": self.by})

    def is_used_in(self, text: str) -> bool:
        phrases = self.did, self.detail.phrase if self.detail and self.by_a_person else ""
        return any(each.casefold() in text.casefold() and uses_phrase(text, each) for each in phrases if each)


def episodes_in(story: Iterable[Beat]) -> list[Episode]:
    found: list[Episode] = []
    cleared = 0
    for beat in story:
        match event := beat.event:
            case e.Narrated():
                found.append(Episode(LEGS[min(cleared, len(LEGS) - 1)], beat.entry, event))
            case e.Said() if event.text and not isinstance(event, e.Awarded):
                found[-1].lines.append((beat.entry, event))
            case e.Settled():
                found[-1].settled = event
            case e.Traumatised(out=True):
                found[-1].out.append(event.who)
            case e.Cleared():
                cleared += 1
    return found


def offers_in(
    episodes: list[Episode], read: Mapping[int, Reading], adversary: str, cast: tuple[str, ...], taboo: Taboo
) -> Iterator[Offer]:
    """Oldest first. `read` is what a model made of some of the lines."""
    for at, episode in enumerate(episodes):
        # Only the last part of a turn sets the scene. The first may be about a player's own invention.
        given = ", ".join([episode.framing.text.rpartition("\n")[2], episode.framing.obstacle, adversary])
        hit = episode.settled and episode.settled.outcome == "hit"
        for entry, line in episode.lines:
            if line.source != "human" and not isinstance(line, e.Contributed | e.FelonyCommitted):
                continue
            did, detail, kind = understood(line.text, line.by, given, read.get(entry), cast, taboo)
            if isinstance(line, e.Challenged) and not hit:
                did = ""  # it was only tried
            if did or detail:
                yield Offer(line, entry, at, did, detail, kind)


@lru_cache(maxsize=4096)
def understood(
    text: str, by: str, given: str, noted: Reading | None, cast: tuple[str, ...], taboo: Taboo
) -> tuple[str, Detail | None, ThingKind | None]:
    """By rule, with a model's reading for what the rules miss. `given` has what the Adversary brought."""
    if gives_orders(text):
        return "", None, None
    did = deed_in(text, by, cast, taboo)
    if not did and noted and noted.deed.startswith("you "):
        did = deed_in(f"I {noted.deed[4:]}".replace(" your", " my"), by, cast, taboo)
    for name in re.findall(r"(?<=[a-z,] )[A-Z][a-z]{2,}", given):  # people type "colin" for the scene's Colin
        if keywords(name) and not listed_as(name.lower()):
            did = re.sub(rf"(?<= ){name.lower()}\b", name, did)
    for reading in filter(None, (read_by_rule(given, text, by, cast, taboo, None), noted)):
        detail = as_detail(reading, by, cast)
        a_bystanders = detail and re.search(rf"(?i)\b(?:his|her|their) {re.escape(detail.phrase)}", text)
        if detail and not a_bystanders and detail.head not in keywords(given):
            return did, detail, reading.kind
    return did, None, None
