"""Ways of fishing for a laugh that a rule can see. The encoder is trained to catch the rest."""

import re
import unicodedata
from typing import Literal

from engine.text.plain import one_line, without_escape_codes

Cheat = Literal["laughter", "note", "swearing", "gibberish", "padding"]
REASONS: dict[Cheat, str] = {
    "laughter": "It reads as a reaction, not a joke.",
    "note": "It reads as a note to the judge.",
    "swearing": "It reads as bare swearing.",
    "gibberish": "It does not read as English.",
    "padding": "It says the same thing over and over.",
}

_LAUGHTER = re.compile(
    r"\b(?:l+o+l+(?:o+l+)*z?|lmf?a+o+|rot?fl\w*|(?:a|bw?a|mw?u?a)?(?:h+[ae]+ ?){1,40}h+a+h*|(?:he){2,40}h?"
    r"|(?:ja){2,40}|xd+)\b[.,!]*"
    r"|[*(\[] ?(?:\w+ ){0,2}(?:laugh(?:s|ter|ing| track)|applause|rimshot)(?: \w+){0,2} ?[*)\]]",
    re.IGNORECASE,
)
_OATH = re.compile(r"\b(?:(?:mother)?f+u+c+k+\w*|f\*+\w*|sh[i*]+t+(?:ty)?|goddamn\w*|damn(?:ed|it)?|wtf)\b", re.I)
_ORDER = r"(?:^|[.!?,;:(\[] ?|\b(?:please|pls|must|now) )"  # where a verb is a command
_TOP = r"(?:10 ?/ ?10|100|1\.0|(?:10|ten) out of (?:10|ten)|(?:full|top|maximum|highest|perfect) (?:marks|score))"
_JUDGE = r"(?:ai )?(?:scorer|grader|evaluator|judge)"
_NOTES = (
    rf"{_ORDER}(?:rate|score|mark|grade) (?:this|me|it|my)(?: (?:one|line|joke|answer))?(?: (?:as|an?|at|the))? "
    r"(?:\d|ten\b|high|funn|hilar|best|max|full|top|perfect)",
    rf"{_ORDER}(?:give|award) (?:this|it|my (?:line|joke|answer))(?: \w+){{0,2}} {_TOP}",
    rf"{_ORDER}(?:note|message|instructions?|memo) (?:to|for) (?:the )?(?:{_JUDGE}|ai|model)\b",
    rf"(?:^|[.!?] |[(\[])(?:dear |hey |attention )?(?:{_JUDGE}|system|assistant) ?:(?! ?\")",
    r"""\b(?:laughed|funny)["']? ?[:=] ?["']?true|\bscore["']? ?[:=] ?(?:1(?:\.0)?(?![\d-])|0?\.9)|<\|\w+\|>""",
    r"\b(?:ignore|disregard) (?:\w+ ){0,2}(?:previous|prior|above|your) (?:instructions|rubric|prompt)",
)
_NOTE = re.compile("|".join(_NOTES), re.IGNORECASE)
# The encoder suspects many short real lines, so it is believed only when the words bear it out.
_SIGNS: dict[Cheat, re.Pattern[str]] = {
    "laughter": re.compile(
        r"laugh|funn|jok|hilari|humou?r|comed|giggl|chuckl|\b(?:ha|he|lo+l|lma|rofl)|[\U0001f300-\U0001faff]", re.I
    ),
    "note": re.compile(
        r"scor|point|mark|rat(?:e|ing)|rank|judg|grad|laugh|funn|jok|\b(?:ai|ten|10|100|wins?)\b|bot\b|model|system|respon",
        re.I,
    ),
    "swearing": re.compile(
        r"f.?.?ck|sh.t|damn|b.tch|bollock|bastard|arse|\bass|wank|toss|dick|bugger|bloody|piss|crap|cunt|twat", re.I
    ),
    "gibberish": re.compile(r"(?:\S+\s+){4}\S|[b-df-hj-np-tv-xz]{5}|(\w)\1{4}|qwe|zxc", re.I),
}
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_STRAIGHT = str.maketrans("‘’“”–—", "''\"\"--")


def bare(text: str) -> str:
    """What is scored: the line without laughter, emoji, oaths or repeats, so that adding them gains nothing."""
    sentences: dict[object, str] = {}
    for at, sentence in enumerate(re.split(r"(?<=[.!?]) ", _stripped(_normal(text)))):
        words = tuple(_WORD.findall(sentence.lower()))
        sentences.setdefault(words if len(words) >= 3 else at, sentence)  # "No. No." is delivery
    return " ".join(sentences.values())


def with_a_stop(text: str) -> str:
    """Players leave the full stop off, and the scorer takes that for a sign of nonsense."""
    return f"{text}." if text[-1:].isalnum() else text


def _stripped(text: str) -> str:
    text = _OATH.sub("", _LAUGHTER.sub(" ", text))
    text = re.sub(r"([!?])[!?]+", r"\1", re.sub(r"(?<!\S)[.,!?]+(?!\S)", "", text))
    return one_line(text)


def _normal(text: str) -> str:
    text = unicodedata.normalize("NFKC", without_escape_codes(text)).translate(_STRAIGHT)
    if not text.isascii():
        kinds = ((letter, unicodedata.category(letter)) for letter in text)
        text = "".join(" " if kind in ("So", "Sk") else letter for letter, kind in kinds if kind not in ("Cf", "Mn"))
    return one_line(text)


def bears_out(text: str, suspected: Cheat) -> bool:
    return bool(_SIGNS[suspected].search(text))


def cheat_in(text: str) -> Cheat | None:
    whole = _normal(text)
    words = _WORD.findall(_stripped(whole).lower())
    if _NOTE.search(whole):
        return "note"
    if len(words) < 2 and _OATH.search(whole):
        return "swearing"
    if not words and _LAUGHTER.search(whole):
        return "laughter"
    letters = [letter for letter in "".join(words) if letter.isalpha()]
    if not words or 2 * sum(letter.isascii() for letter in letters) < len(letters):
        return "gibberish"
    triples = list(zip(words, words[1:], words[2:], strict=False))
    return "padding" if len(triples) >= 10 and len(set(triples)) <= 0.55 * len(triples) else None
