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


class Kind(Enum):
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

    kind: Kind
    way: Way | None
    start: int
    end: int


_LISTINGS: dict[str, tuple[Kind, Way | None, str]] = {
    "means": (Kind.PLAIN, "means", accusations.MEANS),
    "motive": (Kind.PLAIN, "motive", accusations.MOTIVE),
    "opportunity": (Kind.PLAIN, "opportunity", accusations.OPPORTUNITY),
    "wrong": (Kind.WRONG, "motive", accusations.WRONGS),
    "deed": (Kind.DEED, "opportunity", accusations.DEEDS),
    "means lead": (Kind.LEAD, "means", leads.MEANS),
    "motive lead": (Kind.LEAD, "motive", leads.MOTIVE),
    "opportunity lead": (Kind.LEAD, "opportunity", leads.OPPORTUNITY),
    "admission": (Kind.ADMISSION, None, leads.ADMISSIONS),
    "crime": (Kind.CRIME, None, hints.CRIME),
    "claim": (Kind.CLAIM, "opportunity", hints.CLAIMS),
    "means hint": (Kind.HINT, "means", hints.MEANS),
    "motive hint": (Kind.HINT, "motive", hints.MOTIVE),
    "opportunity hint": (Kind.HINT, "opportunity", hints.OPPORTUNITY),
    "suspicion": (Kind.HINT, None, hints.SUSPICION),
    "alibi": (Kind.ALIBI, None, hints.ALIBIS),
    "pleasantry": (Kind.PLEASANTRY, None, hints.PLEASANTRIES),
    "idiom": (Kind.IDIOM, None, hints.IDIOMS),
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
    harmless = {at for cue in found if cue.kind is Kind.IDIOM for at in range(cue.start, cue.end)}
    reached: dict[tuple[Kind, Way | None], int] = {}
    for cue in found:
        group = (cue.kind, None if cue.kind is Kind.HINT else cue.way)
        if cue.start not in harmless and cue.end - 1 not in harmless and cue.start >= reached.get(group, 0):
            reached[group] = cue.end
            yield cue
