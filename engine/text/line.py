"""Parses a line of play once, for all the readers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.text.roster import roster_for
from engine.text.sentences import split_outside_quotes
from engine.text.tokens import Word, tokenize


@dataclass(frozen=True, slots=True)
class Sentence:
    """A spoken sentence of at least one word. Parses are cached and shared, so readers must not alter the words."""

    text: str
    words: list[Word]
    ending: str  # whatever follows the last word


def parse(text: str, cast: Sequence[str] = ()) -> tuple[Sentence, ...]:
    """The spoken sentences, with the Suspects marked."""
    return _parse(text, tuple(cast))


def read_words(text: str, cast: Sequence[str]) -> list[Word]:
    """The words of one piece of text, with the Suspects marked."""
    return roster_for(tuple(cast)).mark(tokenize(text, tuple(cast)))


@lru_cache(maxsize=64)
def _parse(text: str, cast: tuple[str, ...]) -> tuple[Sentence, ...]:
    sentences = (Sentence(each, read_words(each, cast), _ending(each)) for each in split_outside_quotes(text, cast))
    return tuple(sentence for sentence in sentences if sentence.words)


def _ending(text: str) -> str:
    return text[next((at for at in range(len(text), 0, -1) if text[at - 1].isalnum()), 0) :]
