"""What a line says its speaker did. A run is told in the present tense, and remembered in the past."""

import re

from companion.story.reading import read_by_rule
from companion.story.taboo import Taboo
from companion.story.vocabulary import FUNCTION_WORDS
from engine.text.lexicon import words
from engine.text.lexicon.grammar import FILLERS
from engine.text.sentences import split_sentences

_PAST = dict(
    pair.split(":")
    for pair in """
    begin:began bend:bent bind:bound bite:bit blow:blew break:broke bring:brought build:built buy:bought catch:caught
    choose:chose cling:clung come:came creep:crept deal:dealt dig:dug do:did draw:drew drink:drank drive:drove eat:ate
    fall:fell feed:fed fight:fought find:found flee:fled fling:flung fly:flew forget:forgot forgive:forgave freeze:froze
    get:got give:gave go:went grind:ground grow:grew hang:hung hide:hid hold:held keep:kept kneel:knelt lay:laid
    lead:led leave:left lend:lent light:lit lose:lost make:made meet:met mislead:misled overtake:overtook panic:panicked
    mimic:mimicked pay:paid rebuild:rebuilt rewind:rewound rewrite:rewrote ride:rode ring:rang rise:rose run:ran
    outrun:outran override:overrode sell:sold send:sent shake:shook shine:shone shoot:shot shrink:shrank sing:sang
    sink:sank sit:sat sleep:slept slide:slid sling:slung speak:spoke speed:sped spend:spent spin:spun spit:spat
    spring:sprang stand:stood steal:stole stick:stuck stride:strode strike:struck string:strung swear:swore sweep:swept
    swim:swam swing:swung take:took teach:taught tear:tore tell:told throw:threw tread:trod undo:undid unwind:unwound
    wake:woke wear:wore weave:wove weep:wept win:won wind:wound write:wrote become:became withdraw:withdrew
    """.split()
)
_UNCHANGED = words("beat bet bid broadcast burst cast cut hit hurt let put quit read set shed shut split spread thrust")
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
        if {verb, verb.removesuffix("d"), verb.removesuffix("ed")} & _NOT_DEEDS or verb in FUNCTION_WORDS - {
            "do",
            "did",
        }:
            continue
        rest = re.sub(r"(?i)\b(?:us|our|me)\b", lambda word: _OURS[word[0].lower()], found["rest"])
        rest = rest.lower() if text.isupper() else rest
        # `read_by_rule` finds where the clause ends, but knows few verbs, so it is given one that it does know.
        clause = read_by_rule("", f"I moved {rest}", by, cast, taboo, None).deed
        if clause.startswith("you moved ") and not (_PRESENT.search(clause) or _halves_a_pair(clause, rest)):
            return clause.replace("you moved", (found["adverb"] or "").lower() + _past(verb), 1)
    return ""


def _halves_a_pair(clause: str, whole: str) -> bool:
    """As "hid in the fish" does, of "the fish and chip shop"."""
    joint, word, then, *_ = *re.findall(r"[\w'’-]+", whole.lower())[len(clause.split()) - 2 :], "", "", ""
    a_verb = word in _PAST or word in _NOT_DEEDS or then in FUNCTION_WORDS or then.endswith(("ing", "ly"))
    return joint == "and" and bool(then) and not a_verb


def _past(verb: str) -> str:
    if verb in _PAST or verb in _UNCHANGED or verb in _PAST.values():
        return _PAST.get(verb, verb)
    if verb.endswith("ed") and verb not in ("shred", "embed", "weed", "proceed", "sled"):
        return verb
    if _STRESSED_LAST.fullmatch(verb):
        return f"{verb}{verb[-1]}ed"
    return re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"
