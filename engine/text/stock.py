"""Recognises the two stock answers: "me too" and "I don't remember"."""

from collections.abc import Iterator, Sequence

from engine.text.gist import gist_of
from engine.text.lexicon import grammar
from engine.text.lexicon.echoes import EMPTY_WORDS, EXCUSES, FORGETTING, ME_TOO, PADDING
from engine.text.line import parse
from engine.text.phrases import Found, Phrases
from engine.text.roster import GIVEN_NAMES
from engine.text.stems import stem
from engine.text.tokens import Word

_ME_TOO = Phrases({"me too": ME_TOO})
_FORGETTING = Phrases({"forgetting": FORGETTING, "padding": PADDING + ME_TOO})
_TYPED_ECHOES = frozenset({"+1", "^", "^^", "^^^", "^ this", "this", "this ^", "☝", "☝️", "👆"})
_IDLE_STEMS = frozenset(
    map(
        stem,
        EXCUSES
        | EMPTY_WORDS
        | grammar.OPENERS
        | grammar.ADVERBS
        | grammar.FILLERS
        | grammar.PREPOSITIONS
        | grammar.AUXILIARIES
        | grammar.NEGATIONS
        | grammar.NUMBERS
        | grammar.COORDINATORS
        | grammar.FIRST_PERSON,
    )
) - {"he", "she", "they"}
_BUT = frozenset({"but", "except", "only", "just", "although", "though", "because", "and", "besides", "apart", "other"})
_FORGOTTEN_WORDS = 8  # how much of "I don't remember <what>" passes as the thing forgotten


def is_me_too(text: str, cast: Sequence[str] = ()) -> bool:
    """Whether the text only echoes the answer before it."""
    if text.strip().lower() in _TYPED_ECHOES:
        return True
    echoes = any(_ME_TOO.occur_in(sentence.words) for sentence in parse(text, cast))
    return echoes and set(gist_of(text, cast).stance) <= _IDLE_STEMS - {stem("drunk"), stem("drink"), stem("dark")}


def is_no_memory(text: str, cast: Sequence[str] = ()) -> bool:
    """Whether the text is a variation of "I don't remember", with nothing else of substance."""
    sentences = parse(text, cast)
    pleas = 0
    substance: list[Word] = []
    for sentence in sentences:
        phrases = list(_FORGETTING.longest(sentence.words))
        pleas += sum(found.label == "forgetting" and not _denied(sentence.words, found) for found in phrases)
        substance += _substance(sentence.words, phrases)
    if not pleas or any(word.name or word.text in GIVEN_NAMES or word.text in {"he", "she"} for word in substance):
        return False
    # The more often it is said, the likelier that an unlisted word is only more padding.
    return len(substance) <= pleas - 1 + (len(sentences) > 3)


def _denied(words: list[Word], plea: Found) -> bool:
    """As in "I'll never forget" and "it is not a blur"."""
    for at in range(plea.start - 1, max(-1, plea.start - 6), -1):
        if words[at + 1].pause or words[at + 1].text in {"i", "but", "just", "no", "not", "nothing"}:
            return False
        if words[at].text in {"not", "never", "none"}:
            return words[plea.start].text not in grammar.NEGATIONS and words[at + 1].stem not in {"remember", "know"}
    return False


def _substance(words: list[Word], phrases: list[Found]) -> Iterator[Word]:
    """The words that are neither the plea, nor the thing forgotten, nor an excuse."""
    covered = {at for found in phrases for at in range(found.start, found.end)}
    for found in phrases:
        if found.label == "forgetting":
            covered.update(_thing_forgotten(words, found))
    return (word for at, word in enumerate(words) if at not in covered and word.stem not in _IDLE_STEMS)


def _thing_forgotten(words: list[Word], plea: Found) -> Iterator[int]:
    """The rest of the clause. "Why Tony had a knife" is left out: it tells us that he had one."""
    if any(word.text in {"why", "how"} for word in words[plea.end - 1 : plea.end + 1]):
        return
    for at in range(plea.end, min(len(words), plea.end + _FORGOTTEN_WORDS)):
        asked = at == plea.end or words[at - 1].text in grammar.QUESTION_WORDS | {"if", "whether"}
        if words[at].pause or words[at].text in _BUT or (words[at].text in {"i", "he", "she"} and not asked):
            return
        yield at
