"""Gathers what an answer holds against each Suspect in it. `implication` weighs that.

Each cue is charged to whoever the sentence is about at that point.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.text.cues import Cue, CueKind, Way, find_cues
from engine.text.focus import Focus, Other, Tracker, Who
from engine.text.lexicon import grammar, words
from engine.text.lexicon.abbreviations import TITLES
from engine.text.line import Sentence, parse
from engine.text.tokens import Word, word_at

# A blunt charge weighs less than a plain cue, so that a stated way wins over a guessed one.
_WEIGHTS = {CueKind.PLAIN: 4, CueKind.WRONG: 4, CueKind.DEED: 3, CueKind.LEAD: 2}
_CHARGES = frozenset({CueKind.PLAIN, CueKind.WRONG, CueKind.DEED})
_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_REACH = 12  # how many words after a cue its owner may be named
_SINGLES_OUT = words("than except but besides like")
_AFTERTHOUGHTS = words("did does had has was is obviously officer detective though")


@dataclass
class Grounds:
    """What one answer holds against one Suspect."""

    signs: dict[str, float] = field(default_factory=dict)
    ways: Counter[Way] = field(default_factory=Counter)
    # The words: of the sentences that are about them, of what those deny, and of sentences about no Suspect.
    said: list[str] = field(default_factory=list)
    denied: list[str] = field(default_factory=list)
    beside: list[str] = field(default_factory=list)

    def add(self, cue: Cue, *, indirect: bool = False) -> None:
        if cue.way:
            self.ways[cue.way] += _WEIGHTS[CueKind.LEAD if indirect else cue.kind]
        self.signs["loose cue" if indirect else cue.kind.name.lower()] = 1
        if cue.kind in _CHARGES and not indirect:
            self.signs["charged"] = 1


def grounds(text: str, cast: Sequence[str], speaker: str | None) -> dict[str, Grounds]:
    """Against each Suspect who is named, and the speaker if they own up to something."""
    speaker = speaker if speaker in cast else None
    sentences = parse(text, cast)
    if not any(word.name or (speaker and word.text in grammar.FIRST_PERSON) for s in sentences for word in s.words):
        return {}
    inquiry = _Inquiry(speaker)
    for sentence in sentences:
        inquiry.hear(sentence)
    return inquiry.findings()


def _takes_over(said: list[Word]) -> str | None:
    """The name in a short reply to the sentence before: "Ben doesn't need money. Rose does, badly."."""
    echoes = word_at(said, 1).text in grammar.AUXILIARIES and word_at(said, 2).pause
    return said[0].name if echoes else None


class _Inquiry:
    """Follows an answer a sentence at a time."""

    def __init__(self, speaker: str | None) -> None:
        self._speaker = speaker
        self._tracker = Tracker(speaker)
        self._cases: defaultdict[str, Grounds] = defaultdict(Grounds)
        self._heard: list[tuple[list[Word], list[Focus]]] = []
        self._last_named: str | None = None
        self._loose: list[Cue] = []  # nobody's in particular: they colour whoever the answer names
        self._open: list[Cue] = []  # denied or loose in the latest sentence: "Who had the key? Rose."
        self._outsider_blamed = False
        self._admits = False

    def hear(self, sentence: Sentence) -> None:
        said, focus = sentence.words, self._tracker.follow(sentence)
        self._heard.append((said, focus))
        for named in {word.name for word in said if word.name and "?" in sentence.ending}:
            self._cases[named].signs["asked about"] = 1
        earlier, self._open = self._open, []
        for cue in find_cues(said):
            after = word_at(said, cue.end)
            denied = focus[cue.start].denied or (after.text in {"nothing", "nobody", "no"} and not after.pause)
            self._file(cue, self._owner(cue, said, focus), denied=denied)
        self._last_named = next((word.name for word in reversed(said) if word.name), self._last_named)
        if name := self._singled_out(said) or _takes_over(said):
            for cue in self._open + (earlier if len(said) <= 4 else []):
                self._cases[name].add(cue)

    def findings(self) -> dict[str, Grounds]:
        for cue in self._loose if self._last_named and not self._outsider_blamed else ():
            self._cases[str(self._last_named)].add(cue, indirect=True)
        names = (word.name for said, _ in self._heard for word in said)
        named = list(dict.fromkeys(name for name in names if name and name != self._speaker))
        # People mention their own doings all the time, so it takes more to implicate the speaker.
        own = self._cases[self._speaker or ""].signs
        owns_up = "charged" in own or (self._admits and "lead" in own and "cleared" not in own)
        found = {name: self._cases[name] for name in (*named, *[str(self._speaker)] * owns_up)}
        charged = {name for name, case in found.items() if "charged" in case.signs}
        for name, case in found.items():
            whole = self._share_out_words(name, case)
            case.signs |= {
                "cues": min(case.ways.total(), 8) / 4,
                "no cue": not (case.ways or "cleared" in case.signs),
                "cues in few words": min(case.ways.total(), 8) / math.sqrt(max(len(case.said), 4)),
                "cue and no alibi": bool(case.ways) and "cleared" not in case.signs,
                "opens with them": any(word.name == name for word in whole[:1]),
                "brackets or years": any("(" in word.marks or _YEAR.fullmatch(word.text) for word in whole),
                "only cleared": "cleared" in case.signs and name not in charged,
                "speaker": name == self._speaker,
                "speaker admits": name == self._speaker and self._admits,
                "named last": name == self._last_named,
                "one of several": len(named) > 1,
                "another is charged": bool(charged - {name, self._speaker}),
                "outsider blamed": self._outsider_blamed,
                "first person": any(word.text in grammar.FIRST_PERSON for word in whole),
                "length": math.log(min(len(whole) or 1, 60)) / 2,
            }
        return found

    def _share_out_words(self, name: str, case: Grounds) -> list[Word]:
        """Returns those that bear on them. A die may ask for six sentences, and the rest must change nothing."""
        about_them = [
            any(word.name == name for word in said) or any(each.who == name for each in focus)
            for said, focus in self._heard
        ]
        proper, whole = 0, list[Word]()
        for number, ((said, focus), theirs) in enumerate(zip(self._heard, about_them, strict=True)):
            next_to = any(about_them[max(0, number - 1) : number + 2])
            if not theirs and (not next_to or any(word.name or word.text == "i" for word in said)):
                continue
            whole += said
            for at, (word, about) in enumerate(zip(said, focus, strict=True)):
                anothers = isinstance(about.who, str) and about.who not in (name, self._speaker)
                titled = word.text in TITLES or (word.capital and word_at(said, at - 1).text in TITLES)
                if not (word.name or titled):  # "Mr. Beaumont" is as likely the victim as anyone
                    (case.beside if anothers or not theirs else case.denied if about.denied else case.said).append(
                        word.text
                    )
                    proper += theirs and word.capital and not word.pause and word.text != "i"
        case.signs |= {"proper nouns": min(proper, 3) / 2} if proper else {}
        return whole

    def _file(self, cue: Cue, who: Who | None, *, denied: bool) -> None:
        if who is None:
            return
        if cue.kind is CueKind.ADMISSION:
            self._admits = True
        elif cue.kind is CueKind.ALIBI:
            if isinstance(who, str) and who != self._speaker and not denied:
                self._cases[who].signs |= {"cleared": 1, "alibi": 1}
        elif denied:
            self._open.append(cue)
            if isinstance(who, str):
                self._cases[who].signs["cleared"] = 1
        elif isinstance(who, str):
            self._cases[who].add(cue)
        elif who is Other.NOBODY_YET:
            self._open.append(cue)
            self._loose.append(cue)
        elif cue.kind in _CHARGES:
            self._outsider_blamed = True
        elif cue.way == "motive":
            self._loose.append(cue)  # what others do to a Suspect is where motives come from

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
            if by is Other.OUTSIDER and word.text in {"him", "her", "his"}:
                return next((each.name for each in reversed(said[: cue.start]) if each.name), self._last_named)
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
