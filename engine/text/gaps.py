"""The gap between two words, as seen when deciding whether a sentence ends there."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from engine.text.lexicon import grammar


class Break(Enum):
    """UNLIKELY and LIKELY mark a gap that can fairly be read either way."""

    NO = 0
    UNLIKELY = 1
    LIKELY = 2
    YES = 3

    @property
    def taken(self) -> bool:
        return self in (Break.LIKELY, Break.YES)


@dataclass(frozen=True, slots=True)
class Gap:
    """The marks after word `at`, in a sentence that began at word `start`."""

    words: Sequence[str]
    at: int
    start: int
    marks: str
    names: frozenset[str]
    capitalised: bool  # the writer starts sentences with capitals
    opens_with_quote: bool
    after_comma: int  # the first word since this sentence's last comma

    def word(self, offset: int) -> str:
        """The lower-cased word that many places after the gap; 0 is the one before it."""
        at = self.at + offset
        return self.words[at].lower().replace("’", "'") if self.start <= at < len(self.words) else ""

    @property
    def before(self) -> str:
        return self.word(0)

    @property
    def after(self) -> str:
        """The next word, less any contraction that would hide an opener: "it's" is "it"."""
        return self.word(1) if self.word(1) in grammar.OPENERS else self.word(1).partition("'")[0]

    @property
    def capital_follows(self) -> bool:
        return self.words[self.at + 1][0].isupper()

    @property
    def opener_follows(self) -> bool:
        """Whether the next word looks like the first of a sentence, in this writer's style."""
        if self.words[self.at + 1].istitle() and self.after in grammar.OPENERS:
            return True
        return self.clause_follows and (self.capital_follows or not self.capitalised or self.after in grammar.SUBJECTS)

    @property
    def clause_follows(self) -> bool:
        return self.after in grammar.CLAUSE_OPENERS or self.after in self.names
