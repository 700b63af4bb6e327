"""What the Interrogator may not say or take up, under a table's rating and the topics that it has ruled out."""

import re
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from companion.config.style import Rating
from engine.text.lexicon.grammar import DETERMINERS, PREPOSITIONS
from engine.text.phrases import Phrases
from engine.text.tokens import EDGE, Word, tokenize
from prompts.load import ratings

_ASIDE = DETERMINERS | PREPOSITIONS | {"please", "jokes", "joke", "anything", "stuff", "talk", "nothing", "do"}
_words = lru_cache(maxsize=4096)(tokenize)  # every card is checked at every turn


@dataclass(frozen=True)
class _Topic:
    phrases: frozenset[tuple[str, ...]]  # the stems of each, in order
    prefixes: tuple[str, ...] = ()
    innocent: Phrases | None = None

    def is_in(self, words: list[Word]) -> bool:
        if not self._listed_in(words):
            return False
        found = self.innocent.find(words) if self.innocent else ()
        # The dot after a word as short as "bar" is no pause to the tokenizer, but here it ends a phrase.
        spans = (range(each.start, each.end) for each in found)
        excused = {at for span in spans if not any("." in words[at].marks for at in span[1:]) for at in span}
        return self._listed_in([EDGE if at in excused else word for at, word in enumerate(words)])

    def _listed_in(self, words: list[Word]) -> bool:
        if any(word.text.startswith(self.prefixes) for word in words):
            return True
        stems = tuple(word.stem for word in words if word.text not in _ASIDE)
        return any(stems[at : at + size] in self.phrases for at in range(len(stems)) for size in (1, 2, 3))


@dataclass(frozen=True)
class Taboo:
    topics: tuple[_Topic, ...]
    names: frozenset[str]  # a Suspect may be called Brandy

    def forbids(self, text: str) -> bool:
        words = [word for word in _words(text) if word.text not in self.names]
        return self._any_topic.is_in(words) and any(topic.is_in(words) for topic in self.topics)

    @cached_property
    def _any_topic(self) -> _Topic:
        """Most lines have no listed word, and one pass shows it."""
        phrases = frozenset(phrase for topic in self.topics for phrase in topic.phrases)
        return _Topic(phrases, tuple(prefix for topic in self.topics for prefix in topic.prefixes))

    def without_oaths(self, text: str) -> str:
        """An oath that is only there for emphasis should not cost a player their whole sentence."""
        return re.sub(r"(?i)\b(?:\w*fuck|shit|damn|bloody)(?:ing?|ed|ty)? (?=\w)", self._unless_forbidden, text)

    def _unless_forbidden(self, found: re.Match[str]) -> str:
        return "" if self.forbids(found[0]) else found[0]


@lru_cache(maxsize=16)
def taboo(rating: Rating, avoid: tuple[str, ...] = (), cast: tuple[str, ...] = ()) -> Taboo:
    known = ratings()
    asked = [
        stems[:3] for topic in avoid for part in re.split(r"(?i) (?:and|or|&) |/", topic) if (stems := _stems(part))
    ]
    topics = [
        _topic(name)
        for name, topic in known.topics.items()
        if name in known.ratings[rating].bars or any(set(_stems(topic.called)) & set(stems) for stems in asked)
    ]
    return Taboo((_Topic(frozenset(asked)), *topics), frozenset(word.text for word in tokenize(" ".join(cast))))


@cache
def _topic(name: str) -> _Topic:
    topic = ratings().topics[name]
    listed = topic.words.split()
    phrases = frozenset(_stems(word) for word in listed if not word.endswith("*"))
    return _Topic(phrases, tuple(word[:-1] for word in listed if word.endswith("*")), Phrases({name: topic.innocent}))


def _stems(text: str) -> tuple[str, ...]:
    return tuple(word.stem for word in tokenize(text) if word.text not in _ASIDE)
