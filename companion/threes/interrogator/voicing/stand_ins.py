"""Puts a line in the form that the tuned model knows: three fixed names, and one detail in brackets."""

import re
from collections.abc import Iterable

from engine.text.names import mentioned
from prompts.cue import STAND_INS

WORD = re.compile(r"[^\W_]+")
Seats = dict[str, str]  # each Suspect's stand-in


def seated(*order: str | None, rest: Iterable[str]) -> Seats:
    return dict(zip(dict.fromkeys(filter(None, (*order, *rest))), STAND_INS, strict=True))


def unbracketed(text: str) -> str:
    return re.sub(r"[\[\]]", "", text)


def bracketed(phrase: str, sentence: str) -> str:
    with_article = rf"(?i)(?:\b(?:an?|the|my|his|her|our|their|some) )?\b{re.escape(phrase)}"
    return re.sub(with_article, r"[\g<0>]", unbracketed(sentence), count=1)


def with_stand_ins(text: str, seats: Seats) -> str:
    named = mentioned(text, list(seats))
    whole = {name.casefold(): seats[name] for name in named}

    def swap(found: re.Match[str]) -> str:
        if found[0].casefold() in whole:
            return whole[found[0].casefold()]
        nickname = mentioned(found[0], named)
        # A stranger who shares a stand-in's name would come back as a Suspect.
        return seats[nickname[0]] if nickname else f"{found[0]}ie" if found[0].title() in STAND_INS else found[0]

    names = (rf"(?<!\w){re.escape(name)}(?!\w)" for name in sorted(named, key=len, reverse=True))
    return re.sub("|".join([*names, WORD.pattern]), swap, text, flags=re.IGNORECASE)


def with_names(text: str, seats: Seats) -> str:
    names = {stand_in: name for name, stand_in in seats.items()} | {f"{each}ie": each for each in STAND_INS}
    text = re.sub(r"\bthe (?=(?:an?|the) )", "", text)  # it may put an article before an exhibit's own
    return WORD.sub(lambda found: names.get(found[0].title(), found[0]), text)
