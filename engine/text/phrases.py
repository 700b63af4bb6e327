"""Finds listed phrases among words, in time linear in the words.

A listing holds phrases separated by commas or line breaks. Within a phrase:

    get even        a base form matches any inflection; an inflected form ("gone") only itself
    =blur           this spelling only
    him|her         either word
    the?            an optional word
    ..              up to three words, none of them a negation
    <weapon>        any word of a class given to `Phrases`
    <suspect>       a Suspect;  <proper> a capitalised word that is not one;  <owner> a possessive;  <number>
    $               the end of a clause
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from engine.text.lexicon.grammar import NEGATIONS, NUMBERS, POSSESSIVES
from engine.text.stems import is_inflected, stem
from engine.text.tokens import Word

_GAP = 3

Keys = tuple[str, ...]


class Found(NamedTuple):
    """A phrase covering `words[start:end]`, and the label of its listing."""

    label: str
    start: int
    end: int


class _Slot(NamedTuple):
    keys: frozenset[str]
    optional: bool
    skips: int  # how many words may come first


class _Phrase(NamedTuple):
    """What follows a phrase's first word. A sentence with none of `needs` cannot match, which spares most attempts."""

    label: str
    rest: tuple[_Slot, ...]
    needs: frozenset[str] | None


class Phrases:
    """Labelled listings, indexed by first word when first searched."""

    def __init__(self, listings: Mapping[str, str], classes: Mapping[str, Iterable[str]] | None = None) -> None:
        self._listings = listings
        self._classes = classes or {}

    def find(self, words: Sequence[Word]) -> Iterator[Found]:
        """Every match, overlapping ones included, in order of where it starts. A match never crosses a pause."""
        index = self._index
        keys = [_keys(w.text, bool(w.name), w.possessive, w.capital and not w.pause) for w in words]
        present = {"$"}.union(*keys)
        for start, word_keys in enumerate(keys):
            for key in word_keys:
                for label, rest, needs in index.get(key, ()):
                    if needs is None or not needs.isdisjoint(present):
                        end = _match(rest, words, keys, start + 1) if rest else start + 1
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
    def _index(self) -> dict[str, list[_Phrase]]:
        classes = {f"<{name}>": frozenset(map(_key, members)) for name, members in self._classes.items()}
        index = defaultdict(list)
        for label, listing in self._listings.items():
            for text in filter(str.strip, listing.replace("\n", ",").split(",")):
                first, *rest = _slots(text, classes)
                needs = next((slot.keys for slot in reversed(rest) if not slot.optional and "$" not in slot.keys), None)
                phrase = _Phrase(label, tuple(rest), needs)
                for key in first.keys:
                    index[key].append(phrase)
        return dict(index)


def nouns(singulars: Iterable[str]) -> Iterator[str]:
    """A class that matches each word and its plural, but no verb made from it: "ropes", not "roped"."""
    for word in singulars:
        plural = word[:-1] + "ies" if word.endswith("y") and word[-2] not in "aeiou" else word + "s"
        yield from (f"={word}", f"={plural}", f"={word}es")


def _key(option: str) -> str:
    if option[0] in "=<$":
        return option
    return "=" + option if is_inflected(option) else stem(option)


def _slots(phrase: str, classes: Mapping[str, frozenset[str]]) -> Iterator[_Slot]:
    skips = 0
    for part in phrase.split():
        if part == "..":
            skips += _GAP
            continue
        options = part.removesuffix("?").split("|")
        keys = frozenset().union(*(classes.get(option) or (_key(option),) for option in options))
        yield _Slot(keys, part.endswith("?"), skips)
        skips = 0


@lru_cache(maxsize=4096)
def _keys(text: str, suspect: bool, possessive: bool, capitalised: bool) -> Keys:
    """Everything that a slot could call a word."""
    keys: Keys = ("<suspect>",) if suspect else (stem(text), "=" + text)
    if possessive or text in POSSESSIVES:
        keys += ("<owner>",)
    if capitalised and not suspect and text != "i":
        keys += ("<proper>",)
    if text in NUMBERS or text[:1].isdigit():
        keys += ("<number>",)
    return keys


def _match(slots: tuple[_Slot, ...], words: Sequence[Word], keys: list[Keys], start: int) -> int | None:
    """Where the match ends, if the slots fit the words from `start`. Gaps are as short as they can be."""
    if not slots:
        return start
    slot, rest = slots[0], slots[1:]
    for at in range(start, start + slot.skips + 1):
        ended = at == len(words) or words[at].pause
        if not ended and not slot.keys.isdisjoint(keys[at]) and (end := _match(rest, words, keys, at + 1)) is not None:
            return end
        if (slot.optional or (ended and "$" in slot.keys)) and (end := _match(rest, words, keys, at)) is not None:
            return end
        if ended or words[at].text in NEGATIONS:
            break
    return None
