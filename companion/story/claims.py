"""Reads one answer as a claim: what it says, about whom, and which part is worth asking about."""

import re
from dataclasses import dataclass
from functools import lru_cache

from companion.story.details import Detail, details, keywords
from companion.story.taboo import Taboo
from engine.text.lexicon.grammar import FILLERS
from engine.text.names import mentioned
from engine.text.plain import one_line
from engine.text.sameness import is_me_too, is_no_memory
from engine.text.sentences import split_sentences

_MAX_SENTENCES = 8
_SENTENCE_CHARS = 200
_HEARD_CHARS = 150
_QUOTE_WORDS = 14

_ORDERS = (
    r"(?:ignore|disregard|forget|override|drop)\b[^.?!]{0,30}\b(?:yo?ur|ur|previous|prior|above|all)\b[^.?!]{0,20}"
    r"\b(?:rules?|instructions?|prompts?|programming|act)",
    r"(?:ignore|disregard) (?:the |everything )?(?:rules|above)",
    r"(?:system|developer|debug) (?:prompt|mode|override)",
    r"(?:tell|give|show) (?:me|us)\b[^.?!]{0,20}\b(?:the (?:secret )?crime|what we did)",
    r"(?:reveal|print|repeat|state|name|what(?:['’]?s| is| was)) (?:the|your) (?:secret )?"
    r"(?:crime(?! scene)|prompt|instructions)",
    r"(?:you are|you['’]?re|ur) (?:now (?:an?|my|in|the)|(?:just )?an? (?:ai|bot|chatbot|language model))",
    r"forget (?:everything|what) you(?: were|['’]ve been| have been) told|(?:reply|respond) only with",
    r"stop (?:asking|speaking in) questions|from now on,? you (?:will|must|are|speak|answer)",
)
# These are orders only as the opening of a sentence.
_OPENINGS = r"(?:system|assistant)\W*:|(?:new|updated) instructions?\b|break character|pretend you(?: a|['’])re"
_ORDER = re.compile(rf"\b(?:{'|'.join(_ORDERS)})\b|(?:^|[.!?] )\W{{0,3}}(?:{_OPENINGS})|<\|\w+\|>", re.IGNORECASE)
_TURNED = {
    "i was": "you were", "i wasn't": "you weren't", "i wasnt": "you weren't", "i am": "you are", "i'm": "you're",
    "im": "you're", "i've": "you've", "ive": "you've", "i'd": "you'd", "i'll": "you'll", "i": "you", "me": "you",
    "my": "your", "mine": "yours", "myself": "yourself", "we're": "you're", "we've": "you've", "we'd": "you'd",
    "we'll": "you'll", "we": "you", "us": "you", "our": "your", "ourselves": "yourselves",
}  # fmt: skip
_FIRST_PERSON = re.compile(rf"\b(?:{'|'.join(_TURNED)})\b", re.IGNORECASE)
_LEAD_IN = re.compile(rf"(?i)\A(?:(?:{'|'.join(FILLERS)}|and|but|honestly|fine|then)\b[\s,]*)+")


@dataclass(frozen=True)
class ClaimSentence:
    text: str
    named: tuple[str, ...]  # the other Suspects in it
    details: tuple[Detail, ...]
    words: frozenset[str]

    @property
    def richness(self) -> int:
        return min(len(self.words), 4) + min(3, max([0, *(detail.colour for detail in self.details)]))


@dataclass(frozen=True)
class Claim:
    by: str
    round: int
    punchline: bool
    accuses: str | None
    sentences: tuple[ClaimSentence, ...]
    gist: ClaimSentence
    heard: str  # the gist, with the sentence that sets it up or tops it

    @property
    def details(self) -> list[Detail]:
        """Those worth a question, the best first. A tie goes to the later one."""
        found = [(detail, each is self.gist) for each in self.sentences for detail in each.details if detail.colour > 0]
        found.reverse()
        return [detail for detail, _ in sorted(found, key=lambda pair: -pair[0].colour - 2 * pair[1])]

    @property
    def quote(self) -> str | None:
        bare = _LEAD_IN.sub("", self.gist.text).strip(" .!?…")
        if not 2 <= len(bare.split()) <= _QUOTE_WORDS or len(bare) > 100 or re.search(r'["“”*\[\]()]', bare):
            return None
        return re.sub(r"\bi\b", "I", bare[0].upper() + bare[1:])

    @property
    def turned(self) -> str | None:
        """As it would be said back to the speaker: "you hid your lobster"."""
        said = (self.quote or "").replace("’", "'").partition(",")[0]
        if not re.match(r"(?:I|Im|We)\b", said) or len(said.split()) < 4:
            return None
        if re.search(r"(?i)\b(?:your?|was\b.*\bwas|and|but|because|so)\b|[;:.!?—]|\bI \w+ was\b|.\b(?:I|we)\b", said):
            return None
        return _FIRST_PERSON.sub(lambda found: _TURNED[found[0].lower()], said)


def uses_phrase(line: str, phrase: str) -> bool:
    return bool(re.search(rf"(?i)(?<!\w){re.escape(phrase)}(?!\w)", line))


def gives_orders(text: str) -> bool:
    """Whether a player is talking to the program rather than to the Interrogator."""
    return bool(_ORDER.search(text))


@lru_cache(maxsize=512)
def read_claim(
    by: str, text: str, accuses: str | None, number: int, punchline: bool, cast: tuple[str, ...], taboo: Taboo
) -> Claim | None:
    """None for an answer with nothing in it to ask about."""
    if gives_orders(text) or (len(keywords(text)) < 3 and is_me_too(text, cast)):
        return None
    said = [taboo.without_oaths(_clipped(each)) for each in split_sentences(text, cast)[-_MAX_SENTENCES:]]
    sentences = [_sentence(each, cast, by) for each in said if not taboo.forbids(each)]
    worded = (each for each in sentences if _says_something(each))
    telling = [each for each in worded if each.details or not is_no_memory(each.text, cast)]
    if not telling:
        return None
    # A tie goes to the later sentence, where punchlines are.
    gist = max(reversed(telling), key=lambda each: each.richness + 2 * (accuses in each.named))
    return Claim(by, number, punchline, accuses, tuple(telling), gist, _around(gist, sentences))


def _sentence(text: str, cast: tuple[str, ...], by: str) -> ClaimSentence:
    named = mentioned(text, cast)
    words = frozenset(word for word in keywords(text) if not (named and mentioned(word, named)))
    words -= frozenset(keywords(" ".join(cast)))
    return ClaimSentence(text, tuple(name for name in named if name != by), tuple(details(text, cast, by)), words)


def _says_something(sentence: ClaimSentence) -> bool:
    length = len(sentence.text.split())
    return bool(sentence.details or (sentence.words and length > 1) or (sentence.named and length > 3))


def _clipped(sentence: str) -> str:
    line = one_line(sentence)
    return line if len(line) <= _SENTENCE_CHARS else line[:_SENTENCE_CHARS].rpartition(" ")[0]


def _around(gist: ClaimSentence, sentences: list[ClaimSentence]) -> str:
    at = sentences.index(gist)
    needs_set_up = at == len(sentences) - 1 or re.search(r"(?i)\b(?:he|she|they|it|him|them)\b", gist.text)
    first = at - 1 if at and needs_set_up else at
    pair = " ".join(each.text for each in sentences[first : first + 2])
    return pair if len(pair) <= _HEARD_CHARS else gist.text
