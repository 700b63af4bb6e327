"""Reduces a word to a key that its inflections share, so that word lists need only hold base forms."""

import re
import unicodedata
from functools import lru_cache

from engine.text.lexicon.grammar import AUXILIARIES, IRREGULAR

_BASE_FORMS = {form: row.split()[0] for row in IRREGULAR.split(",") for form in row.split()}
_INFLECTED = frozenset(form for form, base in _BASE_FORMS.items() if form != base)
_UNINFLECTED = frozenset({"his", "its", "this", "yes", "news", "always", "evening", "morning", "wedding", "during"})
_VOWEL = re.compile("[aeiouy]")
# One short syllable: here a final "e" tells words apart ("hat", "hate"), so it is kept or restored.
_SHORT = re.compile("[^aeiou]{0,3}[aeiou][^aeiouwxy]")
# Letters that Unicode does not decompose, and the apostrophes of phone keyboards.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "‘": "'", "ʼ": "'"})


def fold(text: str) -> str:
    """Lower case without accents: José and jose are one word."""
    if text.isascii():
        return text.lower()
    # One character at a time: normalising a long run of combining marks whole takes quadratic time.
    letters = "".join(unicodedata.normalize("NFKD", char) for char in text).casefold()
    return "".join(char for char in letters if not unicodedata.category(char).startswith("M")).translate(_PLAIN)


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """The key for a folded word. It need not be a word itself."""
    if word in _UNINFLECTED:
        return word
    base = _BASE_FORMS.get(word) or _without_tense(_without_plural(word))
    if len(base) > 3 and base.endswith("e") and not _SHORT.fullmatch(base[:-1]):
        base = base[:-1]
    if len(base) > 3 and base.endswith("ll"):
        return base[:-1]
    return base[:-1] + "i" if len(base) > 2 and base.endswith("y") else base


def is_inflected(word: str) -> bool:
    """Whether the word is a plural, a past tense or the like, rather than a base form."""
    if word in _BASE_FORMS or word in _UNINFLECTED:
        return word in _INFLECTED
    return _without_tense(_without_plural(word)) != word


def looks_finite(word: str) -> bool:
    """Whether the word could be a verb with a subject before it: "had", "hated", "knows"."""
    return word in AUXILIARIES or word in _INFLECTED or word.endswith("ed") or _without_plural(word) != word


def one_slip_apart(first: str, second: str) -> bool:
    """Whether one added, dropped, changed or swapped letter turns one word into the other."""
    if first == second or abs(len(first) - len(second)) > 1:
        return False
    at = next((i for i, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), min(len(first), len(second)))
    left, right = first[at:], second[at:]
    swapped = left[:2] == right[:2][::-1] and left[2:] == right[2:]
    return swapped or left[1:] == right[1:] or left[1:] == right or left == right[1:]


def _without_plural(word: str) -> str:
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")) and word not in _UNINFLECTED:
        return word[:-1]
    return word


def _without_tense(word: str) -> str:
    root = word[:-3] if word.endswith("ing") else word[:-2] if word.endswith("ed") else word
    if root == word or len(root) < 3 or word.endswith(("eed", "thing")) or not _VOWEL.search(root):
        return word
    if len(root) > 3 and root[-1] == root[-2] and root[-1] not in "lsfze":
        return root[:-1]
    return root + "e" if _SHORT.fullmatch(root) else root
