"""Recognises the two stock answers: "me too" and "I don't remember"."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.text.gist import gist_of
from engine.text.lexicon import grammar
from engine.text.lexicon.echoes import EMPTY_WORDS, EXCUSES, FORGETTING, LOSS, ME_TOO, MEMORY, PADDING, PATTER
from engine.text.lexicon.people import GIVEN_NAMES
from engine.text.line import parse
from engine.text.phrases import Found, Phrases
from engine.text.stems import stem
from engine.text.tokens import Word, word_at

_ME_TOO = Phrases({"me too": ME_TOO})
_FORGETTING = Phrases({"forgetting": FORGETTING, "padding": PADDING + ME_TOO})
_TYPED_ECHOES = frozenset({"+1", "^", "^^", "^^^", "^ this", "this", "this ^", "that", "☝", "☝️", "👆"})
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
_ECHO_STEMS = frozenset(map(stem, PATTER | {"exact", "identical", "agree", "every", "add", "change", "different"}))
_BUT = frozenset({"but", "except", "only", "just", "although", "though", "because", "and", "besides", "apart", "other"})
_FORGOTTEN_WORDS = 8  # how much of "I don't remember <what>" passes as the thing forgotten


def is_me_too(text: str, cast: Sequence[str] = ()) -> bool:
    """Whether the text only echoes the answer before it."""
    if text.strip(" .!\n").lower() in _TYPED_ECHOES:
        return True
    said = [sentence.words for sentence in parse(text, cast)]
    echoes = any(not _denied(words, found) for words in said for found in _ME_TOO.longest(words))
    return echoes and _ECHO_STEMS.issuperset(gist_of(text, cast).stance)


def is_no_memory(text: str, cast: Sequence[str] = ()) -> bool:
    """Whether the text is a variation of "I don't remember", with nothing else of substance."""
    return _is_no_memory(text, tuple(cast))


@lru_cache(maxsize=8)
def _is_no_memory(text: str, cast: tuple[str, ...]) -> bool:
    sentences = [(each.words, list(_FORGETTING.longest(each.words))) for each in parse(text, cast)]
    pleas = sum(_is_plea(words, found) for words, phrases in sentences for found in phrases)
    pleas = pleas or int(any(_memory_is_lacking(words) for words, _ in sentences))
    if not pleas:
        return False
    substance = [word for words, phrases in sentences for word in _substance(words, phrases)]
    if any(word.name or word.text in GIVEN_NAMES or word.text in {"he", "she"} for word in substance):
        return False
    # The more often it is said, the likelier that an unlisted word is only more padding.
    return len(substance) <= pleas - 1 + (len(sentences) > 2) + (len(sentences) > 4)


def _memory_is_lacking(words: list[Word]) -> bool:
    """Catches unlisted wordings: "I can't for the life of me remember"."""
    said = {word.text for word in words}
    return bool(said & MEMORY and said & LOSS) and said.isdisjoint({"forget", "problem", "wrong"})


def _is_plea(words: list[Word], found: Found) -> bool:
    """Whether it is the speaker who cannot remember, and now: "I didn't know" and "you have no idea" are not."""
    before, subject = word_at(words, found.start - 1).text, word_at(words, found.start - 2).text
    ignorant_then = before in {"did", "had"} and any(w.text in {"know", "idea"} for w in words[found.start : found.end])
    if found.label != "forgetting" or ignorant_then or (subject == "you" and before in {"do", "have", "can"}):
        return False
    return not _denied(words, found)


def _denied(words: list[Word], plea: Found) -> bool:
    """As in "I'll never forget", "it is not a blur" and "not the same"."""
    for at in range(plea.start - 1, max(-1, plea.start - 6), -1):
        if words[at + 1].pause or words[at + 1].text in {"but", "just", "no", "not", "nothing"}:
            return False
        if words[at].text == "i" and word_at(words, at - 1).text not in {"can", "could"}:
            return False
        if words[at].text in {"not", "never", "none"}:
            return words[plea.start].text not in grammar.NEGATIONS and words[at + 1].stem not in {"remember", "know"}
        if words[at].text in {"can", "could", "to"} and words[plea.start].text == "forget":
            return True
    return False


def _substance(words: list[Word], phrases: list[Found]) -> Iterator[Word]:
    """The words that are neither the plea, nor the thing forgotten, nor an excuse."""
    covered = {at for found in phrases for at in range(found.start, found.end)}
    for found in phrases:
        if found.label == "forgetting":
            covered.update(_thing_forgotten(words, found))
    if words[0].text == "my" and word_at(words, 1).text in {"head", "brain", "mind", "memory"}:
        covered.update(range(_FORGOTTEN_WORDS))  # whatever it is said to be full of
    return (word for at, word in enumerate(words) if at not in covered and word.stem not in _IDLE_STEMS)


def _thing_forgotten(words: list[Word], plea: Found) -> Iterator[int]:
    """The rest of the clause. "Why Tony had a knife" is left out: it tells us that he had one."""
    figurative = plea.end - plea.start == 1  # "fog" and "blank" take no object
    if figurative or any(word.text in {"why", "how"} for word in words[plea.end - 1 : plea.end + 1]):
        return
    for at in range(plea.end, min(len(words), plea.end + _FORGOTTEN_WORDS)):
        asked = at == plea.end or words[at - 1].text in grammar.QUESTION_WORDS | {"if", "whether"}
        if words[at].pause or words[at].text in _BUT or (words[at].text in {"i", "he", "she"} and not asked):
            return
        yield at
