"""Picks the people, objects, places and times out of what a player typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from companion.story import vocabulary as known
from engine.text.lexicon import grammar
from engine.text.lexicon.people import HONORIFICS, ROLES
from engine.text.names import mentioned
from engine.text.stems import fold, is_inflected, stem
from engine.text.tokens import tokenize
from prompts.load import nouns

DetailKind = Literal["object", "person", "place", "time"]

_MAX_PHRASE = 40
_TOKEN = re.compile(r"(?i:mrs?|ms|dr)\.|[^\W_]+(?:['’-][^\W_]+)*|[^\w\s]")
_HOUR = r"(?:1[0-2]|0?[1-9]|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_TIME = re.compile(
    rf"\b(?:midnight|noon|dawn|dusk|sunrise|sunset|[012]?\d:[0-5]\d(?: ?[ap]m)?"
    rf"|{_HOUR} ?(?:[ap]\.?m\b|o['’]?clock|in the (?:morning|afternoon|evening))"
    rf"|(?:(?<=\bat )|(?<=\bby )|(?<=until )|(?<=around )){_HOUR}(?=\s*(?:[.,!?]|$|and\b|with\b|i\b)))(?!\w)",
    re.IGNORECASE,
)
_IDIOM = re.compile(rf"\b(?:{'|'.join(known.IDIOMS)})\b", re.IGNORECASE)
_ABSTRACT = re.compile(r"(?:[ts]ion|ment|ness|ity|ial|[ea]nce|day|ism|ship)s?$")
_ARTICLES = grammar.POSSESSIVES | {"the", "a", "an", "some", "another", "every"}
_POINTERS = frozenset({"that", "this", "those", "these"})
_PAST = frozenset(form for row in grammar.IRREGULAR.split(",") for form in row.split()[1:]) - known.ODD_PLURALS
_VAGUE, _VERBS, _MEASURES = (frozenset(map(stem, listed)) for listed in (known.VAGUE, known.VERBS, known.MEASURES))
_COUNTS = grammar.NUMBERS - {"one"}
_BEFORE_THE_NOUN = known.MODIFIERS | grammar.NUMBERS
_NEVER_A_HEAD = _VAGUE | _MEASURES
_NEVER_A_NOUN = known.NOT_NOUNS | known.MODIFIERS | _PAST
_OPENS_AN_OBJECT = _ARTICLES | grammar.OBJECTS
_SETS_THE_SCENE = grammar.PREPOSITIONS - {"with", "of"}
_TAKES_A_NOUN = grammar.PREPOSITIONS - {"to", "like"}
_TAKES_A_VERB = grammar.SUBJECTS | {"to"}
# By the list that a noun is on. One on none of them is rare, or not a noun.
_KINDS: dict[str | None, DetailKind] = {"people": "person", "places": "place"}
_COLOUR = {"vivid": 4, "animals": 4, "stuff": 4, "people": 3, "places": 2, None: 1, "dull": -2}


@dataclass(frozen=True)
class Detail:
    kind: DetailKind
    phrase: str  # with no article
    owner: str | None = None
    proper: bool = False
    colour: int = 0  # how much fun it promises

    @property
    def head(self) -> str:
        """The stem that stands for it."""
        return stem(fold(self.phrase.partition(" of ")[0].split()[-1]))

    def called(self, to: str | None = None) -> str:
        """As the Interrogator would say it to this Suspect: "the golf bag", "your ex", "Tony's ex"."""
        if self.proper or self.kind == "time":
            return self.phrase
        article = "the" if self.owner is None else "your" if self.owner == to else f"{self.owner}'s"
        return f"{article} {self.phrase}"


@lru_cache(maxsize=4096)
def keywords(text: str) -> tuple[str, ...]:
    """The stems of the words that carry meaning, in order."""
    words = (word for word in tokenize(text) if len(word.text) > 2 or word.text == "ex")
    return tuple(word.stem for word in words if word.text not in known.FUNCTION_WORDS and word.stem not in _VAGUE)


def details(sentence: str, cast: tuple[str, ...] = (), by: str | None = None) -> list[Detail]:
    times = [Detail("time", found[0].lower()) for found in _TIME.finditer(sentence)]
    spoken = _IDIOM.sub(",", _TIME.sub(",", sentence.lower() if sentence.isupper() else sentence))
    found = [*_Reader(spoken, cast, by).read(), *times]
    return [detail for detail in found if len(detail.phrase) <= _MAX_PHRASE]


@cache
def _nouns() -> dict[str, str]:
    return {word: name for name, listing in nouns().items() for word in listing.split()}


def listed_as(word: str) -> str | None:
    """The list that a noun is on, in the singular."""
    forms = (word, word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("ies") + "y", stem(word))
    return next((_nouns()[form] for form in forms[: 5 if word in known.ODD_PLURALS else 4] if form in _nouns()), None)


class _Reader:
    def __init__(self, sentence: str, cast: tuple[str, ...], by: str | None) -> None:
        self._by = by
        self._tokens: list[str] = _TOKEN.findall(sentence)
        self._words = [fold(token).rstrip(".") for token in self._tokens]
        named = mentioned(sentence, cast)
        self._names = [next(iter(mentioned(token, named)), None) if named else None for token in self._tokens]

    def read(self) -> Iterator[Detail]:
        at = 0
        while at < len(self._words):
            end, detail = self._proper(at) or self._common(at) or (at + 1, None)
            if detail:
                yield detail
            at = end

    def _word(self, at: int) -> str:
        return self._words[at] if 0 <= at < len(self._words) else ""

    def _proper(self, at: int) -> tuple[int, Detail] | None:
        end, before = at, self._word(at - 1)
        while self._plain(end) and self._tokens[end][0].isupper() and not self._tokens[end].isupper():
            end += 1
        titled = self._word(at) in HONORIFICS and end > at + 1
        a_person = titled or self._word(at) in known.NAMES or before in ("named", "called")
        if end == at and before in ("named", "called") and self._word(at) in known.NAMES and self._plain(at):
            end += 1
        if end == at or self._word(at).endswith("day") or self._nouny(end):
            return None
        if not a_person and before not in ("in", "to", "from", "at"):
            return None
        name = re.sub("['’]s$", "", " ".join(word[0].upper() + word[1:] for word in self._tokens[at:end]))
        return end, Detail("person" if a_person else "place", name, proper=True, colour=2 + 2 * titled)

    def _common(self, at: int) -> tuple[int, Detail | None] | None:
        word, owner, start = self._word(at), None, at + 1
        if self._names[at] and word.endswith("'s"):
            owner = self._names[at]
        elif word == "my":
            owner = self._by
        elif word in _POINTERS and self._word(at - 1) not in grammar.WITNESS_VERBS:
            if not (listed_as(self._word(start)) or listed_as(self._word(start + 1))):
                return None  # "it was that windy"
        elif word not in _ARTICLES and word not in _COUNTS and not word.isdigit():
            if not self._bare_noun(at):
                return None
            start = at
        while self._word(start) in _BEFORE_THE_NOUN or self._word(start).isdigit():
            start += 1
        counted = self._word(start - 1) in grammar.NUMBERS or self._word(start - 1).isdigit()
        start += counted and self._word(start) in known.MEASURES and self._word(start + 1) != "of"  # a 12 metre pole
        end = self._phrase_end(start)
        if end > start and self._word(end) == "of" and (further := self._phrase_end(end + 1)) > end + 1:
            if stem(self._word(end - 1)) in _MEASURES:
                start = end + 1
                if named := self._proper(start):  # the last bit of Uncle Stavros
                    return named
            end = further
        detail = self._detail(start, end, owner) if end > start else None
        # "Tony is a dentist" brings no dentist into the story.
        job = detail and detail.kind == "person" and word in ("a", "an") and self._is_be(at - 1)
        return max(end, at + 1), None if job else detail

    def _is_be(self, at: int) -> bool:
        word = self._word(at)
        named = word in grammar.BE and at > 0 and (self._names[at - 1] or self._word(at - 1) in ("i", "he", "she"))
        return bool(named) or word in ("im", "i'm", "he's", "she's") or (word.endswith("'s") and bool(self._names[at]))

    def _detail(self, start: int, end: int, owner: str | None) -> Detail | None:
        phrase = " ".join(self._tokens[start:end])
        last = fold(phrase.partition(" of ")[0].split()[-1])
        head = stem(last)
        if head in _NEVER_A_HEAD or not self._noun(last) or (len(last) < 3 and last not in ("ex", "dj", "tv")):
            return None
        listed = listed_as(last)
        # A compound beats a plain noun, and what was handled beats where it happened.
        described = sum(
            listed_as(word) in ("vivid", "animals", "stuff", "people")
            for word in self._words[start:end]
            if word != last
        )
        setting = any(self._word(at) in _SETS_THE_SCENE for at in (start - 1, start - 2))
        colour = _COLOUR[listed] + (end - start > 1) + 2 * min(described, 1) - (setting and listed is not None)
        colour -= 2 * (listed is None and bool(_ABSTRACT.search(last)))
        kind = _KINDS.get(listed, "person" if last in ROLES and listed in ("dull", None) else "object")
        return Detail(kind, phrase, owner, colour=colour)

    def _phrase_end(self, start: int) -> int:
        end = start
        while end < start + 3 and self._plain(end) and not self._is_verb(end, opens=end == start):
            end += 1
        while end > start and not self._noun(self._word(end - 1)):
            end -= 1
        return end

    def _plain(self, at: int) -> bool:
        word = self._word(at)
        if not word[:1].isalpha() or self._names[at] or word in grammar.NUMBERS:
            return False
        return "-" in word or not any(part.text in known.FUNCTION_WORDS for part in tokenize(word))

    def _is_verb(self, at: int, opens: bool) -> bool:
        word = self._word(at)
        if word in known.NOUNS_LIKE_VERBS or _nouns().get(word) in ("stuff", "people"):
            return False
        if opens:
            return stem(word) in _VERBS and not self._nouny(at + 1)
        takes_object = self._word(at + 1) in _OPENS_AN_OBJECT
        plural_before = self._word(at - 1).endswith("s") and is_inflected(self._word(at - 1))
        inflected = word in _PAST or word.endswith(("ed", "ing", "ly")) or (word.endswith("s") and takes_object)
        return inflected or stem(word) in _VERBS or plural_before

    def _nouny(self, at: int) -> bool:
        return self._plain(at) and not self._is_verb(at, opens=False) and self._noun(self._word(at))

    def _bare_noun(self, at: int) -> bool:
        """A noun with no article, which takes a verb or a preposition before it to be sure of."""
        word, before = self._word(at), self._word(at - 1)
        governed = before in _TAKES_A_NOUN or before in _PAST or before.endswith(("ed", "ing"))
        plural = word.endswith("s") and is_inflected(word) and stem(word) not in _VERBS
        listed = listed_as(word)
        certain = listed == "stuff" or (listed in ("vivid", "animals", "people") and plural and not self._names[at - 1])
        return self._plain(at) and before not in _TAKES_A_VERB and (certain or (governed and plural))

    @staticmethod
    def _noun(word: str) -> bool:
        if word in known.NOUNS_LIKE_VERBS or word in _nouns():
            return True
        describes = word.endswith(("ed", "ing", "ly", "iest", "ous", "ful", "less", "'s"))
        return not (describes or word in _NEVER_A_NOUN)
