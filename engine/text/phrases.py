"""Finds listed phrases among words, in time linear in the words.

A listing holds phrases separated by commas or line breaks. Within a phrase:

    get even        words match in any inflection
    =left           this spelling only
    him|her         either word
    the?            an optional word
    ..              up to three words of any kind
    <weapon>        any word of a class given to `Phrases`
    <suspect>       a Suspect;  <proper> a capitalised word that is not one;  <owner> a possessive;  <number>
    $               the end of a clause
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.text.lexicon.grammar import NUMBERS, POSSESSIVES
from engine.text.stems import stem
from engine.text.tokens import Word

_GAP = 3

Keys = tuple[str, ...]


class Found(NamedTuple):
    """A phrase covering `words[start:end]`, and the label of its listing."""

    label: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class _Slot:
    keys: frozenset[str]  # empty for any word
    optional: bool = False


_ANY = _Slot(frozenset(), optional=True)
_END = _Slot(frozenset({"$"}))


class Phrases:
    """Labelled listings, indexed by first word when first searched."""

    def __init__(self, listings: Mapping[str, str], classes: Mapping[str, Iterable[str]] | None = None) -> None:
        self._listings = listings
        self._classes = {name: tuple(members) for name, members in (classes or {}).items()}

    def find(self, words: Sequence[Word]) -> Iterator[Found]:
        """Every match, overlapping ones included, in order of where it starts. A match never crosses a pause."""
        keys = [_keys(word) for word in words]
        for start, word_keys in enumerate(keys):
            for key in word_keys:
                for label, rest in self._index.get(key, ()):
                    end = _match(rest, 0, words, keys, start + 1)
                    if end is not None:
                        yield Found(label, start, end)

    def longest(self, words: Sequence[Word]) -> Iterator[Found]:
        """Matches that do not overlap: from the left, the longest at each place."""
        best: dict[int, Found] = {}
        for found in self.find(words):
            if found.start not in best or found.end > best[found.start].end:
                best[found.start] = found
        reached = 0
        for found in best.values():
            if found.start >= reached:
                reached = found.end
                yield found

    def occur_in(self, words: Sequence[Word]) -> bool:
        return next(self.find(words), None) is not None

    @cached_property
    def _index(self) -> dict[str, list[tuple[str, tuple[_Slot, ...]]]]:
        classes = {f"<{name}>": frozenset(map(_key, members)) for name, members in self._classes.items()}
        index = defaultdict(list)
        for label, listing in self._listings.items():
            for phrase in filter(str.strip, listing.replace("\n", ",").split(",")):
                first, *rest = (slot for part in phrase.split() for slot in _slots(part, classes))
                for key in first.keys:
                    index[key].append((label, tuple(rest)))
        return dict(index)


def nouns(singulars: Iterable[str]) -> Iterator[str]:
    """A class that matches each word and its plural, but no verb made from it: "ropes", not "roped"."""
    for word in singulars:
        plural = word[:-1] + "ies" if word.endswith("y") and word[-2] not in "aeiou" else word + "s"
        yield from (f"={word}", f"={plural}", f"={word}es")


def _key(option: str) -> str:
    return option if option[0] in "=<$" else stem(option)


def _slots(part: str, classes: Mapping[str, frozenset[str]]) -> list[_Slot]:
    if part == "..":
        return [_ANY] * _GAP
    options = part.removesuffix("?").split("|")
    keys = frozenset().union(*(classes.get(option) or {_key(option)} for option in options))
    return [_Slot(keys, optional=part.endswith("?"))]


def _keys(word: Word) -> Keys:
    """Everything that a slot could call this word."""
    keys: Keys = ("<suspect>",) if word.name else (word.stem, "=" + word.text)
    if word.possessive or word.text in POSSESSIVES:
        keys += ("<owner>",)
    if word.capital and not word.pause and not word.name and word.text != "i":
        keys += ("<proper>",)
    if word.text in NUMBERS or word.text[0].isdigit():
        keys += ("<number>",)
    return keys


def _match(slots: tuple[_Slot, ...], slot_at: int, words: Sequence[Word], keys: list[Keys], at: int) -> int | None:
    """Where the match ends, if the slots from `slot_at` fit the words from `at`. Gaps are as short as they can be."""
    if slot_at == len(slots):
        return at
    slot = slots[slot_at]
    ended = at == len(words) or words[at].pause
    if slot is _ANY:
        gap = next(size for size, each in enumerate((*slots[slot_at:], _END)) if each is not _ANY)
        for skipped in range(gap + 1):
            end = _match(slots, slot_at + gap, words, keys, at + skipped)
            if end is not None or at + skipped == len(words) or words[at + skipped].pause:
                return end
        return None
    if not ended and not slot.keys.isdisjoint(keys[at]):
        end = _match(slots, slot_at + 1, words, keys, at + 1)
        if end is not None:
            return end
    if slot.optional or (ended and "$" in slot.keys):
        return _match(slots, slot_at + 1, words, keys, at)
    return None
