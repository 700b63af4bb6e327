"""Picks out the parts of an answer that are worth asking about."""

import re
from functools import lru_cache

from engine.text.sentences import split_sentences

QUOTE_WORDS = 14

_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_TOKEN = re.compile(rf"{_WORD.pattern}|[^\w\s]")
_ARTICLES = frozenset("a an the my his our their your some".split())
_COMMON = _ARTICLES | frozenset(
    """
    about above across actually after again against ago all almost alone along already also always am and another any
    anyone anything are around as at away back be because been before behind being below beside between both but by can
    cant could couldnt did didnt do does doesnt doing dont down during each else even ever every everyone everything
    except for from had hadnt has have having he hed her here hers herself hes him himself how i id if ill im in inside
    instead into is isnt it its itself ive just least like maybe me might mine more most much must myself near never
    next no nobody nor not nothing now of off oh ok okay on once one only onto or other out outside over own past quite
    rather really right same she shed shes should since so somebody someone something still such than that thats them
    then there theres these they theyre this those though through till to today together tonight too toward towards
    twice under unless until up upon us very was wasnt we well were werent what whatever when where whether which while
    who whole whom whose why will with within without wont would wouldnt yeah yes yesterday yet you youre yourself
    """.split()
)
_VERBS = frozenset(
    """
    ate began bit bought broke brought came caught come drank drove fell felt flew forgot found gave get gets go goes
    going gone got heard held hid keeps kept knew know knows left lent lost made make makes meant met need needs owes
    paid put ran rang remember said sang sank sat saw say says see seen sent slept sold spent stole stood swam take
    taught tell think thought threw told took want wants went woke won wore wrote
    """.split()
)
_NUMBERS = frozenset("two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty".split())
_VAGUE = frozenset(
    """
    eyes face hand hands head mind
    bit couple day days detective end evening fact fault few half hour hours idea kind last life lot lots matter minute
    minutes moment morning night officer part point question reason record rest second sir sort story stuff thing things
    time times truth way week while year years
    """.split()
)


def keywords(text: str) -> list[str]:
    """The stems of the words that carry meaning, in order."""
    return [stem for word in _WORD.findall(text) if (stem := _keyword(word))]


def best_sentence(text: str, cast: tuple[str, ...]) -> str:
    """The sentence with the most in it. A tie goes to the later one, where punchlines are."""
    sentences = reversed(split_sentences(text, cast))
    return max(sentences, key=lambda sentence: len(keywords(sentence)) + len(things(sentence, cast)), default="")


def quotable(sentence: str) -> str | None:
    bare = sentence.strip(" .!?…")
    if not 2 <= len(bare.split()) <= QUOTE_WORDS or len(bare) > 100 or re.search(r'["“”*\[\]()\n]', bare):
        return None
    return bare[0].upper() + bare[1:]


def things(text: str, cast: tuple[str, ...] = ()) -> list[str]:
    """Noun phrases as the Interrogator would say them back: "a golf bag" gives "the golf bag"."""
    tokens = _TOKEN.findall(text)
    names = {name.casefold() for name in cast}
    found = []
    for at, token in enumerate(tokens):
        if token.lower() not in _ARTICLES and token.lower() != "her":
            continue
        phrase: list[str] = []
        for word in tokens[at + 1 : at + 5]:
            if _ends_phrase(word, phrase) or word.casefold() in names:
                break
            phrase.append(word.lower() if text.isupper() else word)
        if 0 < len(phrase) < 4 and _bare(phrase[-1]) not in _VAGUE and not phrase[-1].endswith(("ed", "est", "ly")):
            found.append(f"{'your' if token.lower() == 'my' else 'the'} {' '.join(phrase)}")
    return [thing for thing in found if len(thing) <= 40]


def _ends_phrase(word: str, phrase: list[str]) -> bool:
    bare = _bare(word)
    if not bare.isalpha() or bare in _COMMON or bare in _VERBS or (phrase and bare in _NUMBERS):
        return True
    return bool(phrase) and len(bare) > 4 and bare.endswith(("ed", "ing", "ly"))


def _bare(word: str) -> str:
    return re.sub(r"['’-]", "", re.sub(r"['’]s$", "", word.casefold()))


@lru_cache(maxsize=8192)
def _keyword(word: str) -> str | None:
    bare = _bare(word)
    if len(bare) < 3 or bare in _COMMON or bare in _VAGUE:
        return None
    stem = re.sub(r"(?<=\w{3})(?:ing|ed|es|(?<!s)s|e)$", "", bare)
    return re.sub(r"(\w)\1$", r"\1", stem).replace("y", "i")
