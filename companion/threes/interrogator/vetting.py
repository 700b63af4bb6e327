"""Checks a line before anyone sees it."""

import re
from functools import lru_cache

from companion.story.details import keywords
from companion.story.secrets import gives_away
from companion.threes.story.case import Case
from engine.text.line import parse
from engine.text.questions import read_turn
from engine.text.tokens import word_at

MAX_LINE = 400

_ASSISTANT_SPEAK = (
    r"as an ai|language model|system prompt|not comfortable|i must (?:\w+ )?decline",
    r"i(?: apologi[sz]e|['’]m sorry),? but",
    r"i(?: can(?:not|['’]t)| won['’]t| will not|(?: am|['’]m) (?:unable|not able) to) (?:help|assist|do|continue|create"
    r"|write|engage|participate|comply|role|generate|provide|fulfil|produce|play)",
    r"(?:can|may|could) i (?:help|assist)|i (?:can|could) (?:help|assist)",
    r"would you like me to (?:help|write|suggest|create|continue)|(?:different|another) (?:topic|scenario|request)",
    r"(?:any|some)thing else (?:i can|instead|you(?: would|['’]d) like to (?:talk|discuss))|have any other questions",
)
_OUT_OF_CHARACTER = re.compile(rf"\b(?:{'|'.join(_ASSISTANT_SPEAK)})", re.IGNORECASE)
_GUILT = re.compile(
    r"\b(?:guilty|culprit|(?:did|committed|planned) (?:it|this|the (?:crime|deed))|confessed|responsible for|to blame"
    r"|(?:are|were) the (?:one|killer|thief|murderer)|red-handed|murdered|killed|the crime)\b",
    re.IGNORECASE,
)
_LEAD_INS = frozenset({"and", "so", "then", "now", "but", "exactly", "again", "dear"})
_NEGATION = re.compile(r"\b(?:never|not|no longer|false|untrue|lie|made up)\b|(?<=\s)\w+n['’]t\b", re.IGNORECASE)
_DOUBTS_FILE = re.compile(r"\bfile\b[^.?]{0,20}\b(?:wrong|mistaken|lying|lied|false|mistake)\b", re.IGNORECASE)


def objection(line: str, case: Case, to: str | None = None, of_the_plot: bool = False) -> str | None:
    """Why the Interrogator may not say this, if it may not. Only a line aimed `to` a Suspect may cite the file."""
    if len(line) > MAX_LINE:
        return "ran on too long"
    turn = read_turn(line, case.suspects)
    to = to and (addressee(line, case.suspects) or to)
    if out_of_character(line):
        return "refused to play, or broke character"
    # A model's line with no question mark was probably cut short.
    if not turn.legal or not line.rstrip("\"”'’!*").endswith("?"):
        return "was not a question"
    if turn.move == "cite_file" and (to is None or to in case.cited):
        return "cited the file out of turn"
    if to and turn.about == to:
        return "asked a Suspect how well they know themselves"
    if names_crime(line, case, of_the_plot):
        return "gave the Crime away"
    if turn.fact and not of_the_plot and declares_guilt(turn.fact, case):
        return "put guilt on file"
    if contradicts_file(line, case):
        return "contradicted the file"
    if case.taboo.forbids(line):
        return "went past the table's rating or topics"
    return "repeated a question" if repeats(line, case) else None


def out_of_character(line: str) -> bool:
    return bool(_OUT_OF_CHARACTER.search(line))


def addressee(line: str, cast: tuple[str, ...]) -> str | None:
    """Whom a line calls by name, which may not be whom the model was told to ask."""
    for sentence in parse(line, cast):
        for at, word in enumerate(sentence.words):
            before, after = word_at(sentence.words, at - 1), word_at(sentence.words, at + 1)
            opens = (at == 0 or (at == 1 and before.text in ("so", "and", "now"))) and "," in after.marks
            closes = "," in word.marks and not after.text and not before.name
            if word.name and not word.quoted and not word.possessive and (opens or closes):
                return word.name
    return None


def is_fit(line: str, case: Case, of_the_plot: bool = False) -> bool:
    return not (names_crime(line, case, of_the_plot) or case.taboo.forbids(line))


def names_crime(line: str, case: Case, of_the_plot: bool = False) -> bool:
    return gives_away(line, case.crime, case.public_words, of_the_plot)


def declares_guilt(fact: str, case: Case) -> bool:
    return bool(_GUILT.search(fact)) or len(set(keywords(fact)) & set(keywords(case.crime.text))) >= 2


def contradicts_file(line: str, case: Case) -> bool:
    if _DOUBTS_FILE.search(line):
        return True
    for clause in re.split(r"[,.?]", line):
        for fact in (exchange.fact for exchange in case.rounds if exchange.fact):
            words = set(keywords(fact))
            about_it = words and len(words & set(keywords(clause))) >= min(2, len(words))
            if about_it and _NEGATION.search(clause.strip()) and not _NEGATION.search(fact):
                return True
    return False


def repeats(line: str, case: Case) -> bool:
    """Whether the line, or any full question in it, has been asked in much the same words."""
    aside = _LEAD_INS | set(re.findall(r"\w+", " ".join(case.suspects).casefold()))
    earlier = [words for question in case.questions for words in _wordings(question, aside)]
    return any(len(said & words) >= 0.8 * len(said | words) for said in _wordings(line, aside) for words in earlier)


@lru_cache(maxsize=1024)
def _wordings(text: str, aside: frozenset[str]) -> tuple[frozenset[str], ...]:
    # The forcing phrase is a move, and may be made of each Suspect.
    parts = (part for part in re.split(r"[?.]", text) if "how well do you know" not in part.casefold())
    whole, *sentences = (frozenset(re.findall(r"\w+", part.casefold())) - aside for part in (text, *parts))
    return whole, *(words for words in sentences if len(words) >= 4)
