"""An offer is anything that a partner establishes. An answer accepts it, blocks it or passes it by."""

import re
from typing import Literal

from companion.story.claims import gives_orders
from companion.story.details import Detail, details, keywords
from companion.story.taboo import Taboo
from engine.text.lexicon.grammar import IRREGULAR
from engine.text.phrases import Phrases
from engine.text.plain import one_line
from engine.text.sameness import is_no_memory
from engine.text.sentences import split_sentences
from engine.text.stems import stem
from engine.text.tokens import Word, tokenize

Uptake = Literal["accepted", "blocked", "ignored"]

_HEARD_CHARS = 170
_PHRASES = Phrases(
    {
        "block": """
            never happen, not happen, not true, not =me $, not =mine, not have be me, make .. up $, make that|it|this up
            wrong guy|man|woman|person|people|file, get|have that|it wrong, be a lie, =lies $, be =lying, =nonsense
            =rubbish $, be ridiculous|absurd|impossible, physically impossible, no comment, want a|my lawyer
            not answer|play|dignify, refuse to answer|play|say, next question, dream|imagine it|that, no such, get real
            i|we|he|she|they do|be|have not $, it|that|there be not $, i|we|he|she never $
            never see|meet|hear it|him|her|of, nothing happen, =deny, not exist, as if $, nothing to do with
            none of that|this|it|your, be mistaken, not|never .. any such, not|never .. near, nowhere near
            file be wrong, not do it|that|anything, be false
        """,
        "shrug": """
            not remember|recall, no idea|memory|clue|recollection, a blur|blank $, draw a blank, can|could not say|tell
            who know|can $, who be|can .. say, do not know $, hard to say, might have $, i forget, not sure
            ring .. bell
        """,
        "yes": "=yes|=yeah|=yep|=yup|=correct|=indeed|=naturally, =true|=exactly|=sorry $, my bad, i|we did",
    }
)
_PAST = frozenset(form for row in IRREGULAR.split(",") for form in row.split()[1:2]) | {"was", "were", "had", "did"}
_DENIALS = frozenset({"not", "never", "no", "nobody", "nothing"})
_EXCUSES = frozenset({"could", "would", "can", "will", "should"})  # "I couldn't lift the piano" keeps the piano
_PRIVATE = frozenset(
    map(stem, "mean want realise notice expect like plan intend exactly technically know tell think".split())
)
_SWEEPING = frozenset({"any", "anything", "anybody", "anyone", "anywhere", "even"})


def blocks(text: str, heard: str) -> bool:
    """Whether it denies what was heard, or refuses to play."""
    given = set(keywords(heard))
    sentences = [tokenize(each) for each in split_sentences(text)[:8]]
    found = {each.label for words in sentences for each in _PHRASES.find(words)}
    opening = sentences[0] if sentences else []
    # "No, but I held the ladder" takes the offer and turns it.
    if re.search(r"(?i)\A\W*no\W+(?:but|sir|officer)\b|\bonly\b[^.]*\bbecause\b", text):
        return False
    agrees = any(each.label == "yes" for each in _PHRASES.find(opening[:3]))
    if agrees and not {"not", "right", "no"} & {word.text for word in opening[:3]}:
        return False
    flat = re.match(r"(?i)\W*(?:no|nope|nah|never|pass|wrong|nobody did)\s*[,.!]", text)
    return "block" in found or ("shrug" not in found and bool(flat or any(_denies(each, given) for each in sentences)))


def uptake(text: str, heard: str, cast: tuple[str, ...] = ()) -> Uptake:
    if blocks(text, heard):
        return "blocked"
    sentences = [tokenize(each) for each in split_sentences(text, cast)[:8]]
    found = {each.label for words in sentences for each in _PHRASES.find(words)}
    shares = bool(set(keywords(text)) & set(keywords(heard)) - set(keywords(" ".join(cast))))
    if is_no_memory(text, cast) or ("shrug" in found and not shares):
        return "ignored"
    if shares or "yes" in found:
        return "accepted"
    # With no word in common, an answer is taken to be one if it tells of the night, and not of how things are now.
    words = [word for each in sentences for word in each]
    past = any(word.text in _PAST or (word.text.endswith("ed") and len(word.text) > 4) for word in words)
    aside = re.search(
        r"(?i)\?|\b(?:i once|used to|by the way|i hope|i feel|i keep|i bet|i['’]d like|can we)\b|\b(?:19|20)\d\d\b",
        text,
    )
    present = any(
        word.text in ("am", "is", "are", "have", "has", "will", "do", "hope", "keep", "wish") for word in words
    )
    return "accepted" if keywords(text) and not aside and (past or not present) else "ignored"


def offer_in_question(question: str, cast: tuple[str, ...], taboo: Taboo) -> tuple[str, Detail | None]:
    """The last sentence with a thing in it, and the best of those things."""
    asked = [one_line(each) for each in split_sentences(question, cast)[-4:] if "how well do you" not in each.lower()]
    fit = [each for each in asked if len(each) <= _HEARD_CHARS and not (taboo.forbids(each) or gives_orders(each))]
    found = [
        ((at, detail.colour + (detail.kind != "place")), each, detail)
        for at, each in enumerate(fit)
        for detail in details(each, cast)
        if detail.kind != "time" and detail.colour > 0
    ]
    if not found:
        return fit[-1] if fit else "What happened last night?", None
    return max(found, key=lambda row: row[0])[1:]


def _denies(words: list[Word], given: set[str]) -> bool:
    for at, word in enumerate(words):
        if word.text not in _DENIALS or (at and words[at - 1].text in _EXCUSES):
            continue
        clause: list[Word] = []
        for later in words[at + 1 : at + 7]:
            if later.pause or later.text in ("and", "but", "because", "so", "until", "that", "why", "how", "what"):
                break
            clause.append(later)
        stems = [each.stem for each in clause]
        if stems and stems[0] not in _PRIVATE:
            sweeping = word.text != "no" and any(each.text in _SWEEPING for each in clause)
            if given.intersection(stems) or sweeping:
                return True
    return False
