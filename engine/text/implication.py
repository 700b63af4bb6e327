"""Reads which Suspect an answer implicates, and how.

Listed cues are found in each sentence and charged to whoever the sentence is about at that point. A Suspect is
implicated by one plain cue, or by two hints when nothing in the answer clears them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from engine.text.focus import Focus, Other, Tracker, Who
from engine.text.lexicon import cues, grammar, things
from engine.text.lexicon.people import ROLES
from engine.text.line import parse
from engine.text.names import mentioned
from engine.text.phrases import Found, Phrases
from engine.text.tokens import Word, word_at

Way = Literal["means", "motive", "opportunity"]

_PLAIN = 4
_HINT = 1
_HINTS_NEEDED = 2
_REACH = 12  # how many words after a cue its owner may be named
# Each listing's way, and its weight. A blunt charge weighs less so that any stated way wins over it.
_WEIGHTS: dict[str, tuple[Way | None, int]] = {
    "means": ("means", _PLAIN),
    "motive": ("motive", _PLAIN),
    "wrong": ("motive", _PLAIN),
    "opportunity": ("opportunity", _PLAIN),
    "deed": ("opportunity", _PLAIN - 1),
    "means hint": ("means", _HINT),
    "motive hint": ("motive", _HINT),
    "opportunity hint": ("opportunity", _HINT),
    "suspicion": (None, _HINT),
}
_CUES = Phrases(
    {
        "means": cues.MEANS,
        "motive": cues.MOTIVE,
        "wrong": cues.WRONGS,
        "opportunity": cues.OPPORTUNITY,
        "deed": cues.DEEDS,
        "means hint": cues.MEANS_HINTS,
        "motive hint": cues.MOTIVE_HINTS,
        "opportunity hint": cues.OPPORTUNITY_HINTS,
        "suspicion": cues.SUSPICION,
        "alibi": cues.ALIBIS,
        "idiom": cues.IDIOMS,
    },
    {
        "weapon": things.WEAPONS,
        "tool": things.TOOLS,
        "trade": things.TRADES,
        "trifle": things.TRIFLES,
        "scene": things.SCENES,
        "money": things.MONEY,
        "prize": things.PRIZES,
        "lover": things.LOVERS,
        "victim": ROLES - {"friend", "people", "officer", "detective"} | {"=him", "=her", "<proper>"},
    },
)
_SINGLES_OUT = frozenset({"than", "except", "but", "besides", "like"})


@dataclass(frozen=True)
class Implication:
    """`target` is spelled as in the cast."""

    target: str
    way: Way


@dataclass
class _Case:
    """What one answer holds against one Suspect."""

    ways: Counter[Way] = field(default_factory=Counter)
    plain: int = 0
    hints: int = 0
    cleared: bool = False

    def add(self, label: str, *, as_hint: bool = False) -> None:
        way, weight = _WEIGHTS[label]
        weight = _HINT if as_hint else weight
        if way:
            self.ways[way] += weight
        self.plain += weight > _HINT
        self.hints += weight == _HINT

    @property
    def holds(self) -> bool:
        return self.plain > 0 or (self.hints >= _HINTS_NEEDED and bool(self.ways) and not self.cleared)


def read_implication(text: str, cast: Sequence[str], speaker: str | None) -> Implication | None:
    """The Suspect with the most against them, if there is enough."""
    speaker = speaker if speaker in cast else None
    cases = _gather(text, cast, speaker) if cast else {}
    # People mention their own doings all the time, so hints alone never implicate the speaker.
    held = {name: case for name, case in cases.items() if case.holds and (name != speaker or case.plain)}
    if not held:
        return None
    target = max(reversed(held), key=lambda name: (held[name].plain > 0, name != speaker, held[name].ways.total()))
    return Implication(target, held[target].ways.most_common(1)[0][0])


def supports(text: str, cast: Sequence[str], speaker: str | None, target: str) -> bool:
    """Whether a player's correction to this target could fairly rest on the text."""
    if target in mentioned(text, cast):
        return True
    said = (word.text for sentence in parse(text, cast) for word in sentence.words)
    return target == speaker and not grammar.FIRST_PERSON.isdisjoint(said)


def _gather(text: str, cast: Sequence[str], speaker: str | None) -> dict[str, _Case]:
    cases: defaultdict[str, _Case] = defaultdict(_Case)
    tracker = Tracker(speaker)
    unclaimed: list[str] = []  # cues from this sentence and the last that are nobody's yet
    last_named = None
    for sentence in parse(text, cast):
        words, focus = sentence.words, tracker.follow(sentence)
        earlier, unclaimed = unclaimed, []
        last_named = next((word.name for word in words if word.name), last_named)
        for cue in _cues_in(words):
            who, denied = _owner(cue, words, focus), focus[cue.start].denied
            if cue.label == "alibi" or denied:
                if isinstance(who, str) and (cue.label == "alibi") != denied and _clears(cue, words):
                    cases[who].cleared = True
                if denied and cue.label != "alibi":
                    unclaimed.append(cue.label)
            elif isinstance(who, str):
                cases[who].add(cue.label)
            elif who is Other.NOBODY_YET:
                unclaimed.append(cue.label)
                if last_named:
                    cases[last_named].add(cue.label, as_hint=True)
        if name := _singled_out(words):
            for label in unclaimed + (earlier if len(words) <= 4 else []):
                cases[name].add(label)
    return cases


def _cues_in(words: list[Word]) -> Iterator[Found]:
    """The cues of a sentence, less those inside an idiom and those that repeat a match of the same listing."""
    found = list(_CUES.find(words))
    harmless = {at for idiom in found if idiom.label == "idiom" for at in range(idiom.start, idiom.end)}
    reached: dict[str, int] = {}
    for cue in found:
        kind = "hint" if _WEIGHTS.get(cue.label, (None, 0))[1] == _HINT else cue.label
        if cue.start in harmless or cue.end - 1 in harmless:
            continue
        if cue.start >= reached.get(kind, 0):
            reached[kind] = cue.end
            if cue.label != "wrong" or _wronged(cue, words):
                yield cue


def _owner(cue: Found, words: list[Word], focus: list[Focus]) -> Who:
    """Whom a cue counts against."""
    who = focus[cue.start].who
    inside = next((word.name for word in words[cue.start : cue.end] if word.name), None)
    if cue.label == "wrong":
        return Other.OUTSIDER if isinstance(who, str) else _wronged(cue, words) or Other.OUTSIDER
    if inside and (cue.label == "deed" or cue.label == "opportunity" or not isinstance(who, str)):
        return inside
    if who is Other.NOBODY_YET:
        for at in range(cue.end, min(len(words), cue.end + _REACH)):
            if focus[at].who is not Other.NOBODY_YET:
                return focus[at].who if words[at].name and not focus[at].denied else who
    return who


def _wronged(cue: Found, words: list[Word]) -> str | None:
    """The Suspect on the receiving end, as in "he fired Tony"."""
    return next((word.name for word in words[cue.start : cue.end + _REACH // 2] if word.name), None)


def _clears(cue: Found, words: list[Word]) -> bool:
    """An alibi or a denied cue clears a Suspect, unless it is only their own story."""
    if cue.label != "alibi":
        return _WEIGHTS[cue.label][1] > _HINT
    lead = words[max(0, cue.start - 5) : cue.start]
    return not any(word.text in {"said", "says", "claims", "claimed", "supposedly"} for word in lead)


def _singled_out(words: list[Word]) -> str | None:
    """The name that a sentence ends by pointing at: "Priya.", "…, it was Ben", "nobody but Tony"."""
    at = len(words) - 1
    if words[at].text in {"did", "does", "had", "has", "was", "obviously", "officer", "detective"} and at > 0:
        at -= 1
    before = word_at(words, at - 1).text
    revealed = before in grammar.BE and word_at(words, at - 2).text in {"it", "that", "would"}
    return words[at].name if words[at].pause or revealed or before in _SINGLES_OUT else None
