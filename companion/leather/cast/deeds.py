"""What a line says its speaker did. A run is told in the present tense, and remembered in the past."""

import re

from companion.story.reading import read_by_rule
from companion.story.taboo import Taboo
from companion.story.vocabulary import FUNCTION_WORDS, PAST_OF, UNCHANGED_IN_THE_PAST
from engine.text.lexicon import words
from engine.text.lexicon.grammar import FILLERS
from engine.text.sentences import split_sentences

# Nothing is done in these, or what follows them is a clause with a tense of its own.
_NOT_DEEDS = words("""
    agree assume believe bet dunno feel felt gotta guess happen hate hear heard hope knew know lie like love mean meant
    need notice point realise realize reckon remember said saw say see seem suggest suppose swear think thought
    understand wanna want wish wonder work gonna kinda sorta better
    cant cannot dont didnt wont wouldnt couldnt havent aint ll ve
""")
_LEAD_IN = "|".join(FILLERS | words("and but then so now lol fine right first next meanwhile"))
_OPENING = re.compile(
    rf"(?i)(?:(?:{_LEAD_IN}),? ){{0,3}}(?:i|we) (?:(?:just|then|also|all|both|simply) )?"
    r"(?P<adverb>(?!\w+ply|bully)\w{4,}ly )?(?P<verb>[a-z][a-z-]+) (?P<rest>(?!of |get |grab |find ).+[^?])"
)
_PRESENT = re.compile(r"(?i)\b(?:is|are|am|has|have|does|can|will|if|between)\b|['’](?:ll|re|ve)\b")
_STRESSED_LAST = re.compile(
    r"(?:un|re|out|kid)?(?:qu|[^aeiou])*[aeiou][bdgmnprt]|.*[^aeiou][aeiou]l|(?:ad|com|sub)mit|equip"
)
_OURS = {"us": "everyone", "our": "the", "me": "myself"}


def deed_in(text: str, by: str, cast: tuple[str, ...], taboo: Taboo) -> str:
    """As it would follow "you": "i hide in my hat" gives "hid in your hat". Empty unless it is sure."""
    for sentence in split_sentences(text[:1000], cast)[:2]:
        if not (found := _OPENING.fullmatch(sentence.strip())) or taboo.forbids(taboo.without_oaths(sentence)):
            continue
        verb = found["verb"].lower()
        forms = {verb, verb.removesuffix("d"), verb.removesuffix("ed")}
        if forms & _NOT_DEEDS or verb in FUNCTION_WORDS - {"do", "did"}:
            continue
        rest = re.sub(r"(?i)\b(?:us|our|me)\b", lambda word: _OURS[word[0].lower()], found["rest"])
        rest = rest.lower() if text.isupper() else rest
        # `read_by_rule` finds where the clause ends, whatever its verb and adverb.
        clause = read_by_rule("", f"I moved {rest}", by, cast, taboo, None).deed
        if clause.startswith("you moved ") and not (_PRESENT.search(clause) or _halves_a_pair(clause, rest)):
            return clause.replace("you moved", (found["adverb"] or "").lower() + _past(verb), 1)
    return ""


def _halves_a_pair(clause: str, whole: str) -> bool:
    """As "hid in the fish" does, of "the fish and chip shop"."""
    joint, word, then, *_ = *re.findall(r"[\w'’-]+", whole.lower())[len(clause.split()) - 2 :], "", "", ""
    a_verb = word in PAST_OF or word in _NOT_DEEDS or then in FUNCTION_WORDS or then.endswith(("ing", "ly"))
    return joint == "and" and bool(then) and not a_verb


def _past(verb: str) -> str:
    if verb in PAST_OF or verb in UNCHANGED_IN_THE_PAST or verb in PAST_OF.values():
        return PAST_OF.get(verb, verb)
    if verb.endswith("ed") and verb not in ("shred", "embed", "weed", "proceed", "sled"):
        return verb
    if _STRESSED_LAST.fullmatch(verb):
        return f"{verb}{verb[-1]}ed"
    return re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"
