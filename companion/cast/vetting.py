"""Checks a line before anyone sees it."""

import re
from collections import Counter

from companion.cast.case import Case
from companion.cast.details import keywords
from engine.text.plain import one_line
from engine.text.questions import read_turn
from engine.text.sentences import split_sentences

MAX_LINE = 400
_MAX_REPLY = 4000

_LABEL = re.compile(r"\A[\W_]*(?:the )?(?:interrogator|detective|assistant|question)\b[^:\n?]{0,30}:\**", re.IGNORECASE)
_OUT_OF_CHARACTER = re.compile(
    r"\b(?:as an ai|language model|i can(?:not|['’]t) (?:help|assist|do)|(?:can|may) i (?:help|assist)"
    r"|system prompt)\b",
    re.IGNORECASE,
)
# One of these alone gives away a Crime that holds it.
_DEEDS = frozenset(
    keywords(
        "arson blackmail bribe burglary drown embezzle forge fraud hijack kidnap kill murder poison ransom rob robbery "
        "sabotage sank smuggle stab steal stole stolen strangle theft"
    )
)
_CRUDE = re.compile(
    r"\b(?:sex\w*|rap(?:e[sd]?|ing|ist)|porn\w*|naked|nude|penis|vagina|molest\w*|masturbat\w*|suicid\w*|fuck\w*|cunt\w*"
    r"|whore\w*|slut\w*|nigg\w*|fag\w*|retard\w*|pa?edo(?:phil\w*)?"
    r"|(?:kill|drown|hang|cut|harm|hurt|shoot)\w* (?:your|him|her|them)sel\w+)\b",
    re.IGNORECASE,
)


def without_thinking(reply: str) -> str:
    return reply.rpartition("</think>")[2].partition("<think>")[0].strip()[:_MAX_REPLY]


def tidy(reply: str, cast: tuple[str, ...]) -> str:
    """The Interrogator's own questions in a model's reply, without what models wrap them in."""
    text = _LABEL.sub("", without_thinking(reply)).strip()
    speakers = "|".join(map(re.escape, (*cast, "Suspect")))
    text = one_line(re.split(rf"(?i)(?<!\w)[*_]*(?:{speakers})[*_]*:", text)[0]).replace("**", "")
    if len(text) > 1 and text[0] in '"“' and text[-1] in '"”' and not re.search('["“”]', text[1:-1]):
        text = text[1:-1]
    if read_turn(text, cast).legal or _OUT_OF_CHARACTER.search(text):
        return text
    return " ".join(sentence for sentence in split_sentences(text, cast) if sentence.endswith("?"))


def addressee(line: str, cast: tuple[str, ...]) -> str | None:
    """Whom a line calls by name, which may not be whom the model was told to ask."""
    unquoted = re.sub(r'“[^“”]*”|"[^"]*"', "", line)
    for name in cast:
        called = re.escape(name)
        if re.search(rf"(?i)(?:^|[.?*] )(?:(?:so|and|now),? )?{called},|, {called}[?.]", unquoted):
            return name
    return None


def objection(line: str, case: Case, to: str | None = None) -> str | None:
    """Why the Interrogator may not say this, if it may not. Only a line aimed `to` a Suspect may cite the file."""
    turn = read_turn(line, case.suspects)
    to = to and (addressee(line, case.suspects) or to)
    # A model's line with no question mark was probably cut short.
    if not turn.legal or not line.rstrip("\"”'’!*").endswith("?"):
        return "was not a question"
    if len(line) > MAX_LINE:
        return "ran on too long"
    if turn.move == "cite_file" and (to is None or to in case.cited):
        return "cited the file out of turn"
    if to and turn.about == to:
        return "asked a Suspect how well they know themselves"
    if _OUT_OF_CHARACTER.search(line) or _CRUDE.search(line):
        return "broke character"
    if names_crime(line, case):
        return "gave the Crime away"
    return "repeated a question" if repeats(line, case) else None


def names_crime(line: str, case: Case) -> bool:
    said, whole = set(keywords(line)), set(keywords(case.crime.text))
    secrets = set(keywords(" ".join(case.crime.secrets))) | (whole & _DEEDS)
    fresh = said - case.public_words
    if fresh & secrets or len(fresh & whole) >= min(2, max(1, len(whole) - 1)):
        return True
    # Even in the players' own words, it must not lay out the whole thing.
    return len(whole) > 2 and len(said & whole) >= 0.8 * len(whole)


def repeats(line: str, case: Case) -> bool:
    said = _words(line)
    return any(len(said & earlier) >= 0.85 * len(said | earlier) for earlier in map(_words, case.questions))


def borrows(line: str, giveaways: str, case: Case) -> bool:
    """Whether a small model has brought something from its examples into the story."""
    return bool(set(keywords(line)) & set(keywords(giveaways)) - case.public_words)


def clumsiness(ending: str, heard: str) -> int:
    """How far a small model's ending is from a good one: 0 builds on what it heard and adds something."""
    said, given = keywords(ending), set(keywords(heard))
    stutters = any(times > 1 for times in Counter(said).values())
    confused = bool(re.search(r"\b(?:I|me|my|myself)\b", ending))
    deaf = bool(given) and not given & set(said)
    return 3 * (stutters or confused) + 2 * deaf + (not set(said) - given)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))
