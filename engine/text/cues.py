"""Finds the phrases in a sentence that count for or against somebody."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import Literal

from engine.text.lexicon import accusations, hints, leads, things, topics
from engine.text.lexicon.people import ROLES
from engine.text.phrases import Phrases, nouns
from engine.text.tokens import Word

Way = Literal["means", "motive", "opportunity"]


class CueKind(Enum):
    PLAIN = "implicates by itself"
    WRONG = "gives a motive to whoever it was done to"
    DEED = "a blunt charge"
    LEAD = "implicates another Suspect, unless they are cleared"
    ADMISSION = "lets a lead implicate the speaker"
    CRIME = "suggestive, whoever the sentence is about"
    CLAIM = "a Suspect's own story, which is no alibi"
    HINT = "needs a second hint"
    ALIBI = "outweighs any hints"
    PLEASANTRY = "cancels one hint"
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
    "crime": (CueKind.CRIME, None, hints.CRIME),
    "claim": (CueKind.CLAIM, "opportunity", hints.CLAIMS),
    "means hint": (CueKind.HINT, "means", hints.MEANS),
    "motive hint": (CueKind.HINT, "motive", hints.MOTIVE),
    "opportunity hint": (CueKind.HINT, "opportunity", hints.OPPORTUNITY),
    "suspicion": (CueKind.HINT, None, hints.SUSPICION),
    "alibi": (CueKind.ALIBI, None, hints.ALIBIS),
    "pleasantry": (CueKind.PLEASANTRY, None, hints.PLEASANTRIES),
    "idiom": (CueKind.IDIOM, None, hints.IDIOMS),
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
        "means-topic": topics.MEANS,
        "motive-topic": topics.MOTIVE,
        "opportunity-topic": topics.OPPORTUNITY,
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
        group = (cue.kind, None if cue.kind is CueKind.HINT else cue.way)
        if cue.start not in harmless and cue.end - 1 not in harmless and cue.start >= reached.get(group, 0):
            reached[group] = cue.end
            yield cue
