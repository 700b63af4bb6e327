"""Tells a joke that is told again from a callback, which makes something new of an old detail."""

from functools import lru_cache

from companion.judge.cheats import bare
from companion.judge.encoder import read
from companion.judge.score import JudgedLine, to_value
from companion.story.details import keywords
from engine.text.lexicon.people import GIVEN_NAMES
from engine.text.plain import MAX_CHARS
from engine.text.stems import stem

RETOLD = "It has been said already."

_RECENT = 300  # lines
_A_JOKE = 0.2
_NAMES = frozenset(map(stem, GIVEN_NAMES))


def is_retold(line: JudgedLine) -> bool:
    said = _content(line.text, line.cast)
    for whole in (*line.earlier, *line.context)[-_RECENT:]:
        before = whole[:MAX_CHARS]
        told = _content(before, line.cast)
        shared = len(said & told)
        if said == told and len(line.text.split()) >= 3 and bare(before).lower() == bare(line.text).lower():
            return True
        if before.endswith("?") and not line.text.endswith("?"):
            continue  # an answer may borrow the question's words
        trimmed = shared >= 3 and shared >= 0.8 * len(said)
        padded = shared >= 4 and shared >= 0.75 * len(told)
        reworded = shared >= 3 and shared >= 0.55 * max(len(said), len(told))
        alike = padded or reworded or (shared and _spelt_alike(line.text, before))
        builds_on_it = shared < 4 and len(said - told) >= 1 and whole in line.context[-2:]
        if not builds_on_it and (trimmed or (alike and _is_a_joke(before))):  # a plain remark may be twisted
            return True
    return False


def _spelt_alike(one: str, other: str) -> bool:
    """For jokes with few words of substance."""
    shorter, longer = sorted((_spelling(one), _spelling(other)), key=len)
    return len(shorter) >= 15 and len(shorter & longer) >= 0.65 * len(shorter)


@lru_cache(maxsize=_RECENT)
def _is_a_joke(text: str) -> bool:
    return to_value(read(bare(text)).odds) >= _A_JOKE


@lru_cache(maxsize=2 * _RECENT)
def _spelling(text: str) -> frozenset[str]:
    letters = "".join(filter(str.isalnum, bare(text).lower()))
    return frozenset(letters[at : at + 3] for at in range(len(letters) - 2))


@lru_cache(maxsize=2 * _RECENT)
def _content(text: str, cast: tuple[str, ...]) -> frozenset[str]:
    return frozenset(keywords(bare(text))) - _NAMES - set(keywords(" ".join(cast)))
