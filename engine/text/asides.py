"""Separates what is spoken from stage directions, emoticons and list labels."""

import re
from dataclasses import dataclass
from functools import lru_cache

from engine.text.items import mark_items
from engine.text.lexicon.grammar import AUXILIARIES, FIRST_PERSON, OBJECTS, SUBJECTS
from engine.text.lexicon.stage import ACTIONS, SPOKEN_OPENERS, STAGE_NOUNS
from engine.text.stems import fold, stem

# Stands where something unspoken was. It is a symbol, so later steps treat it as they do an emoji.
UNSPOKEN = "\ufffc"

_ACTION_STEMS = frozenset(map(stem, ACTIONS))
_LINE_BREAK = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_WORD = re.compile(r"\w+(?:'\w+)?")
# No span may hold its own opening mark, so an unclosed one is scanned once.
_MARKED = re.compile(
    r"""
      \[ [^\[\]\n]*+ \]
    | \{ [^{}\n]*+ \}
    | \( [^()\n]*+ \)
    | < (?=[^\W\d]|/) [^<>\n]*+ >
    | (?<![\w*]) \*{1,3}+ (?![\s\d]) [^*\n]++ \*{1,3}+              # but not f*ck, or 5 * 3 * 2
    | (?<![\w*]) \*\ (?!\d) [^*\n]++ (?<=\ )\*
    | (?<!\w) _{1,2}+ [^_\n]++ _{1,2}+ (?!\w)
    | (?<!\S) ~ (?!\d) [^~\n]++ ~
    | (?<!\S) :: [^:\n]++ ::
    | (?<!\S) (?P<fence>[-/]) [a-z][a-z\ ]{2,30}+ (?P=fence) (?!\w)
    """,
    re.VERBOSE,
)
_EMOTICON = re.compile(
    r"""
      (?<![^\s.!?]) (?: >?[:;=]['-]?[()DPpOo3/|*]++ | [xX]D++ | </?3++ | [oO0T^>-][_][oO0T^<-] ) (?!\w)
    | (?<![^\s.!?]) :[a-z_]{2,30}+: (?!\w)
    | (?<=[a-z]) [:;]-?[()] (?!\S)
    | ¯\\?_?\(ツ\)_?/¯
    | [\d\#*]\ufe0f?\u20e3 | \u2139
    """,
    re.VERBOSE,
)
_LOOK_AROUND = 12


@dataclass(frozen=True)
class Script:
    """`speech` is the text with UNSPOKEN in place of each of the `directions`."""

    speech: str
    directions: tuple[str, ...]


@lru_cache(maxsize=8)
def separate(text: str) -> Script:
    """Lift the stage directions out of a text. Emphasis and ordinary parentheses stay in it."""
    text = mark_items(_EMOTICON.sub(UNSPOKEN, _LINE_BREAK.sub("\n", text)))
    directions: list[str] = []

    def lift(span: re.Match[str]) -> str:
        if not _is_direction(span):
            return span[0]
        directions.append(span[0])
        return UNSPOKEN

    return Script(_MARKED.sub(lift, text), tuple(directions))


@lru_cache(maxsize=4096)
def pieces(text: str) -> tuple[tuple[str, bool], ...]:
    """The text in order, with whether each piece is a stage direction. Asterisks round one are dropped."""
    found, at = [], 0
    for span in _MARKED.finditer(text):
        starred = re.fullmatch(r"\*[^\W\d_][^*]*\*", span[0])
        words = _WORD.findall(fold(span[0]))
        if span[0][0] in "*([" and words and (starred or _is_action(words)) and _is_direction(span):
            found += [(text[at : span.start()], False), (span[0].strip("* "), True)]
            at = span.end()
    return tuple(piece for piece in (*found, (text[at:], False)) if piece[0])


def _is_direction(span: re.Match[str]) -> bool:
    mark = span[0][0]
    words = _WORD.findall(fold(span[0]).replace("_", " "))
    if mark in "[{<":
        return True
    if not words:
        return False
    if mark in "(-/":
        return _is_action(words) and (_stands_alone(span) or len(words) <= 4)
    if _stands_alone(span):
        return _is_action(words) or not (words[0] in SPOKEN_OPENERS or span[0].startswith("**") or _runs_on(span))
    return _is_action(words)


def _is_action(words: list[str]) -> bool:
    """Whether the words read like "wipes eyes", "nervously sweating", "long pause" or "to Rose"."""
    if words[0] in {"he", "she"} and len(words) > 1:
        return words[1].endswith("s") and stem(words[1]) in _ACTION_STEMS
    if words[0] in SUBJECTS or words[0] in SPOKEN_OPENERS:
        return False
    verb = words[1] if words[0].endswith("ly") and len(words) > 1 else words[0]
    if stem(verb) in _ACTION_STEMS and not verb.endswith("ed"):
        return verb.endswith(("s", "ing")) or len(words) <= 2
    if verb != words[0] and verb.endswith("s") and verb not in AUXILIARIES:
        return True
    if any(word in FIRST_PERSON or word in AUXILIARIES for word in words):
        return False
    return (
        (words[-1] in STAGE_NOUNS and len(words) <= 5)
        or (len(words) == 1 and verb.endswith("ly"))
        or (len(words) == 2 and verb == "to" and words[1] not in OBJECTS)
    )


def _stands_alone(span: re.Match[str]) -> bool:
    """Whether the span comes between sentences rather than inside one."""
    before = span.string[max(0, span.start() - _LOOK_AROUND) : span.start()].rstrip(" \t")
    return not before or not (before[-1].isalnum() or before[-1] in ",;:")


def _runs_on(span: re.Match[str]) -> bool:
    """Whether the span is the start of a sentence, as in "*Tony* had it" and "*Tony*."."""
    after = span.string[span.end() : span.end() + _LOOK_AROUND].split()
    return bool(after) and (after[0] in ".!?," or after[0] in AUXILIARIES or after[0].endswith("ed"))
