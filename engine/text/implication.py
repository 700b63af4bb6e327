"""Reads which Suspect an answer implicates, and how.

Each cue is charged to whoever the sentence is about at that point. A Suspect is implicated by one plain cue, or by
enough hints when nothing in the answer clears them.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.text.cues import Cue, CueKind, Way, find_cues
from engine.text.focus import Focus, Other, Tracker, Who
from engine.text.lexicon import grammar, words
from engine.text.line import Sentence, parse
from engine.text.names import mentioned
from engine.text.tokens import Word, word_at

__all__ = ["Implication", "Way", "likeliest_way", "read_implication", "supports"]

# A blunt charge weighs less than a plain cue, so that a stated way wins over a guessed one.
_WEIGHTS = {
    CueKind.PLAIN: 4,
    CueKind.WRONG: 4,
    CueKind.DEED: 3,
    CueKind.LEAD: 2,
    CueKind.CRIME: 2,
    CueKind.CLAIM: 2,
    CueKind.HINT: 1,
    CueKind.PLEASANTRY: -1,
}
_CHARGES = frozenset({CueKind.PLAIN, CueKind.WRONG, CueKind.DEED})
_ENOUGH = 2
_DETAILED = 9  # words
_REACH = 12  # how many words after a cue its owner may be named
_SINGLES_OUT = words("than except but besides like")
_AFTERTHOUGHTS = words("did does had has was is obviously officer detective though")


@dataclass(frozen=True)
class Implication:
    """`target` is spelled as in the cast."""

    target: str
    way: Way


@dataclass
class _Case:
    """What one answer holds against one Suspect."""

    ways: Counter[Way] = field(default_factory=Counter)
    kinds: set[CueKind] = field(default_factory=set)
    suspicion: int = 0
    cleared: bool = False

    def add(self, cue: Cue, *, indirect: bool = False) -> None:
        weight = min(_WEIGHTS[cue.kind], _ENOUGH) if indirect else _WEIGHTS[cue.kind]
        if cue.way:
            self.ways[cue.way] += weight
        self.suspicion += weight
        self.kinds.add(CueKind.HINT if indirect and cue.kind in _CHARGES else cue.kind)

    @property
    def charged(self) -> bool:
        return not self.kinds.isdisjoint(_CHARGES)

    @property
    def likely(self) -> bool:
        return self.suspicion >= _ENOUGH and (CueKind.CLAIM in self.kinds or not self.cleared)


def read_implication(text: str, cast: Sequence[str], speaker: str | None) -> Implication | None:
    """The Suspect with the most against them, if there is enough."""
    speaker = speaker if speaker in cast else None
    sentences = parse(text, cast)
    if not any(word.name or (speaker and word.text in grammar.FIRST_PERSON) for s in sentences for word in s.words):
        return None
    inquiry = _Inquiry(speaker)
    for sentence in sentences:
        inquiry.hear(sentence)
    return inquiry.finding()


def likeliest_way(text: str) -> Way:
    """If the text did implicate someone."""
    ways = Counter(cue.way for sentence in parse(text, ()) for cue in find_cues(sentence.words) if cue.way)
    return ways.most_common(1)[0][0] if ways else "opportunity"


def supports(text: str, cast: Sequence[str], speaker: str | None, target: str) -> bool:
    """Whether a player's correction to this target could fairly rest on the text."""
    if target in mentioned(text, cast):
        return True
    said = (word.text for sentence in parse(text, cast) for word in sentence.words)
    return target == speaker and not grammar.FIRST_PERSON.isdisjoint(said)


def _third_party(said: list[Word], focus: list[Focus]) -> list[Cue]:
    """In "Tony walked her home", "her" cannot be Tony. A person too obvious to name is probably the victim."""
    for at, (word, about) in enumerate(zip(said, focus, strict=True)):
        unnamed = word.text == "him" or (word.text == "he" and about.who is Other.OUTSIDER and at == 0)
        if unnamed and not about.denied and about.who is not Other.NOBODY_YET:
            return [Cue(CueKind.HINT, "motive" if at == 0 else None, at, at + 1)]
    return []


def _takes_over(said: list[Word]) -> str | None:
    """The name in a short reply to the sentence before: "Ben doesn't need money. Rose does, badly."."""
    echoes = word_at(said, 1).text in grammar.AUXILIARIES and word_at(said, 2).pause
    return said[0].name if echoes else None


class _Inquiry:
    """Builds a case against each Suspect, a sentence at a time."""

    def __init__(self, speaker: str | None) -> None:
        self._speaker = speaker
        self._tracker = Tracker(speaker)
        self._cases: defaultdict[str, _Case] = defaultdict(_Case)
        self._last_named: str | None = None
        self._loose: list[Cue] = []  # nobody's in particular: they colour whoever the answer names
        self._open: list[Cue] = []  # denied or loose in the latest sentence: "Who had the key? Rose."
        self._outsider_blamed = False
        self._admits = False
        self._personal = False
        self._length = 0

    def hear(self, sentence: Sentence) -> None:
        said, focus = sentence.words, self._tracker.follow(sentence)
        earlier, self._open = self._open, []
        for cue in find_cues(said):
            after = word_at(said, cue.end)
            denied = focus[cue.start].denied or (after.text in {"nothing", "nobody", "no"} and not after.pause)
            self._file(cue, self._owner(cue, said, focus), denied=denied)
        self._last_named = next((word.name for word in reversed(said) if word.name), self._last_named)
        self._loose += _third_party(said, focus)
        self._length += len(said)
        self._personal |= any(word.text in grammar.FIRST_PERSON for word in said)
        if name := self._singled_out(said) or _takes_over(said):
            for cue in self._open + (earlier if len(said) <= 4 else []):
                self._cases[name].add(cue)

    def finding(self) -> Implication | None:
        if self._last_named and not self._outsider_blamed:
            # Passing mentions are short, or about the speaker too. Detail about someone else is there for a reason.
            self._cases[self._last_named].suspicion += self._length >= _DETAILED and not self._personal
            for cue in self._loose:
                self._cases[self._last_named].add(cue, indirect=True)
        held = {name: case for name, case in self._cases.items() if self._holds(name, case)}
        if not held:
            return None
        target = max(reversed(held), key=lambda name: (held[name].charged, name != self._speaker, held[name].suspicion))
        ways = held[target].ways
        return Implication(target, ways.most_common(1)[0][0] if ways else "motive")

    def _holds(self, name: str, case: _Case) -> bool:
        """People mention their own doings all the time, so it takes more to implicate the speaker."""
        if name == self._speaker:
            return case.charged or (self._admits and CueKind.LEAD in case.kinds and not case.cleared)
        return case.charged or case.likely

    def _file(self, cue: Cue, who: Who | None, *, denied: bool) -> None:
        if who is None:
            return
        if cue.kind is CueKind.ADMISSION:
            self._admits = True
        elif cue.kind is CueKind.ALIBI:
            if isinstance(who, str) and who != self._speaker and not denied:
                self._cases[who].cleared = True
        elif cue.kind is CueKind.CRIME:
            if not denied:
                self._loose.append(cue)
        elif denied:
            self._file_denial(cue, who)
        elif isinstance(who, str):
            self._cases[who].add(cue)
        elif who is Other.NOBODY_YET:
            self._open.append(cue)
            self._loose.append(cue)
        elif cue.kind in _CHARGES:
            self._outsider_blamed = True
        elif cue.way == "motive":
            self._loose.append(cue)  # what others do to a Suspect is where motives come from

    def _file_denial(self, cue: Cue, who: Who) -> None:
        if cue.kind in _CHARGES or cue.kind is CueKind.LEAD:
            self._open.append(cue)
            if isinstance(who, str):
                self._cases[who].cleared = True
        elif isinstance(who, str) and cue.way in {"means", "opportunity"}:
            self._cases[who].suspicion -= 1  # not motive: a grievance is often something that did not happen

    def _owner(self, cue: Cue, said: list[Word], focus: list[Focus]) -> Who | None:
        """Whom a cue counts for or against. None if it turns out to be no cue."""
        who = focus[cue.start].who
        if cue.kind is CueKind.WRONG:
            return self._wronged(cue, said, who)
        inside = next((word.name for word in said[cue.start : cue.end] if word.name), None)
        if inside and (cue.kind is not CueKind.PLAIN or cue.way == "opportunity" or not isinstance(who, str)):
            return inside
        if cue.way and said[cue.start].text == "nobody" and said[cue.end - 1].text == "me":
            return self._speaker
        if who is Other.NOBODY_YET:
            for at in range(cue.start, min(len(said), cue.end + _REACH)):
                if said[at].text == "my" and word_at(said, at - 1).text in {"in", "under", "from"} and not self._cases:
                    return self._speaker
                if focus[at].who is not Other.NOBODY_YET:
                    return focus[at].who if said[at].name and not focus[at].denied else who
        if cue.kind is CueKind.ALIBI and not isinstance(who, str):
            return self._last_named or next((word.name for word in said[:_REACH] if word.name), None)
        return who

    def _wronged(self, cue: Cue, said: list[Word], by: Who) -> str | None:
        """The Suspect on the receiving end, as in "he fired Tony" and "the boss blackmailed me"."""
        if isinstance(by, str):
            return None
        for word in said[cue.start : cue.end + _REACH // 2]:
            if word.name:
                return word.name
            if by is Other.OUTSIDER and word.text == "me":
                return self._speaker
            if by is Other.OUTSIDER and word.text in {"him", "her", "his"} and self._last_named:
                return self._last_named
        return None

    def _singled_out(self, said: list[Word]) -> str | None:
        """Whom a sentence ends by pointing at: "Priya.", "…, it was Ben", "nobody but Tony", "it is mine"."""
        at = len(said) - 1 - (len(said) > 1 and said[-1].text in _AFTERTHOUGHTS)
        before = word_at(said, at - 1).text
        if said[at].text in {"me", "mine"}:
            return self._speaker if said[at].pause or before in grammar.BE else None
        subject = word_at(said, at - 2).text
        revealed = before in grammar.BE and (said[at].possessive or subject in {"it", "that", "would"})
        return said[at].name if said[at].pause or revealed or before in _SINGLES_OUT else None
