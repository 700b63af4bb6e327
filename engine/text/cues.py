"""Finds the phrases in a sentence that count for or against somebody."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import Literal

from engine.text.lexicon import accusations, alibis, leads, things
from engine.text.lexicon.people import ROLES
from engine.text.phrases import Phrases, nouns
from engine.text.tokens import Word

Way = Literal["means", "motive", "opportunity"]


class CueKind(Enum):
    PLAIN = "a strong sign by itself"
    WRONG = "gives a motive to whoever it was done to"
    DEED = "a blunt charge"
    LEAD = "a weaker sign, and everyday talk about oneself"
    ADMISSION = "lets a lead implicate the speaker"
    ALIBI = "clears a Suspect"
    IDIOM = "hides the cues inside it"


@dataclass(frozen=True, slots=True)
class Cue:
    """A phrase at `words[start:end]`."""

    kind: CueKind
    way: Way | None
    start: int
    end: int


_LISTINGS: dict[str, tuple[CueKind, Way | None, str]] = {
    "means": (CueKind.PLAIN, "means", accusations.MEANS),
    "motive": (CueKind.PLAIN, "motive", accusations.MOTIVE),
    "opportunity": (CueKind.PLAIN, "opportunity", accusations.OPPORTUNITY),
    "wrong": (CueKind.WRONG, "motive", accusations.WRONGS),
    "deed": (CueKind.DEED, "opportunity", accusations.DEEDS),
    "means lead": (CueKind.LEAD, "means", leads.MEANS),
    "motive lead": (CueKind.LEAD, "motive", leads.MOTIVE),
    "opportunity lead": (CueKind.LEAD, "opportunity", leads.OPPORTUNITY),
    "admission": (CueKind.ADMISSION, None, leads.ADMISSIONS),
    "alibi": (CueKind.ALIBI, None, alibis.ALIBIS),
    "idiom": (CueKind.IDIOM, None, alibis.IDIOMS),
}
_PHRASES = Phrases(
    {label: listing for label, (_, _, listing) in _LISTINGS.items()},
    {
        "weapon": nouns(things.WEAPONS),
        "tool": nouns(things.TOOLS),
        "trade": nouns(things.TRADES),
        "scene": nouns(things.SCENES),
        "place": nouns(things.PLACES),
        "quarters": nouns(things.QUARTERS),
        "trace": nouns(things.TRACES),
        "money": nouns(things.MONEY),
        "prize": nouns(things.PRIZES),
        "lover": nouns(things.LOVERS),
        "trifle": things.TRIFLES,
        "victim": ROLES - {"friend", "people", "officer", "detective"} | {"=him", "=her", "<proper>"},
    },
)


def find_cues(words: list[Word]) -> Iterator[Cue]:
    """The cues of a sentence, in order. Those inside an idiom are left out, and no word is counted twice over."""
    found = [Cue(*_LISTINGS[label][:2], start, end) for label, start, end in _PHRASES.find(words)]
    harmless = {at for cue in found if cue.kind is CueKind.IDIOM for at in range(cue.start, cue.end)}
    reached: dict[tuple[CueKind, Way | None], int] = {}
    for cue in found:
        group = (cue.kind, cue.way)
        if cue.start not in harmless and cue.end - 1 not in harmless and cue.start >= reached.get(group, 0):
            reached[group] = cue.end
            yield cue
