"""What the Interrogator may not say or take up, under a table's rating and the topics that it has ruled out."""

import re
from dataclasses import dataclass
from functools import lru_cache

from companion.config.style import Rating
from engine.text.lexicon.grammar import DETERMINERS, PREPOSITIONS
from engine.text.tokens import tokenize
from prompts.load import ratings

_ASIDE = DETERMINERS | PREPOSITIONS | {"please", "jokes", "joke", "anything", "stuff", "talk", "nothing", "do"}


@dataclass(frozen=True)
class Taboo:
    phrases: frozenset[tuple[str, ...]]  # the stems of each, in order
    prefixes: tuple[str, ...]
    names: frozenset[str]  # a Suspect may be called Brandy

    def forbids(self, text: str) -> bool:
        words = [word for word in tokenize(text) if word.text not in self.names]
        if any(word.text.startswith(self.prefixes) for word in words):
            return True
        stems = tuple(word.stem for word in words if word.text not in _ASIDE)
        return any(stems[at : at + size] in self.phrases for at in range(len(stems)) for size in (1, 2, 3))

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
        topic
        for name, topic in known.topics.items()
        if name in known.ratings[rating].bars or any(set(_stems(topic.called)) & set(stems) for stems in asked)
    ]
    listed = [word for topic in topics for word in topic.words.split()]
    phrases = {*asked, *(_stems(word) for word in listed if not word.endswith("*"))}
    prefixes = tuple(word[:-1] for word in listed if word.endswith("*"))
    return Taboo(frozenset(phrases), prefixes, frozenset(word.text for word in tokenize(" ".join(cast))))


def _stems(text: str) -> tuple[str, ...]:
    return tuple(word.stem for word in tokenize(text) if word.text not in _ASIDE)
