"""Finds two claims that cannot both be true."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from companion.story.claims import Claim, ClaimSentence
from companion.story.details import keywords

_SELF = re.compile(r"(?i)\b(?:i|im|ive|we)\b")
# "I don't see why" and "she wasn't waving" deny nothing of a Suspect's.
_DENIAL = re.compile(
    r"(?i)(?<!\bshe )(?<!\bhe )(?<!\bit )(?<!\bthey )"
    r"\b(?:never|nowhere|not|(?:did|was|have|had|ca|could)n['’]?t|don['’]?t(?= (?:even )?(?:own|have|know|drink)))\b"
)
_OUT_OF_IT = re.compile(r"(?i)\b(?:asleep|sleeping|slept|in bed|passed out|unconscious|napping)\b")
_ALONE = re.compile(r"(?i)\b(?:alone|by myself|on my own)\b")
_THROUGHOUT = re.compile(r"(?i)\b(?:all (?:night|evening|day)|(?:whole|entire) (?:time|night|evening)|never left)\b")
_COMPANY = re.compile(r"(?i)\b(?:with|and i|me and|we|us|together)\b")
_SURROUNDINGS = ("hotel", "island", "resort", "ship", "town", "village", "city")  # other places lie within them
_SIGHTING = re.compile(r"(?i)\b(?:saw|seen|watched|heard|caught|spotted|was \w+ing|were \w+ing)\b")


@dataclass(frozen=True)
class Contradiction:
    """A Suspect's own account, and what stands against it: another's word, or their own."""

    account: Claim
    against: Claim

    @property
    def round(self) -> int:
        return max(self.account.round, self.against.round)


def contradictions(claims: Sequence[Claim]) -> Iterator[Contradiction]:
    for claim in claims:
        for own in (each for each in claim.sentences if _SELF.search(each.text)):
            for other in claims:
                for said in _about(claim.by, other) if other is not claim else ():
                    # What someone else says can undo an account whenever it was said; their own words, only later.
                    if (other.by != claim.by or other.round > claim.round) and _conflict(own, said, claim, other):
                        yield Contradiction(_narrowed(claim, own, said), _narrowed(other, said, own))


def _about(name: str, claim: Claim) -> Iterator[ClaimSentence]:
    own = claim.by == name
    return (each for each in claim.sentences if (_SELF.search(each.text) if own else name in each.named))


def _narrowed(claim: Claim, sentence: ClaimSentence, rival: ClaimSentence) -> Claim:
    """The claim cut down to the point in dispute."""
    disputed = _heads(sentence) & _heads(rival) or (_whereabouts(sentence) if _whereabouts(rival) else set())
    kept = tuple(detail for detail in sentence.details if detail.head in disputed) or sentence.details
    sentence = replace(sentence, details=kept)
    return replace(claim, sentences=(sentence,), gist=sentence, heard=sentence.text)


def _conflict(own: ClaimSentence, said: ClaimSentence, claim: Claim, other: Claim) -> bool:
    throughout = bool(_THROUGHOUT.search(own.text))
    denied, they_deny = set() if throughout and "never left" in own.text.lower() else _denied(own), _denied(said)
    if denied or they_deny:
        return _gainsays(denied, said) or _gainsays(they_deny, own)
    times, their_times = _heads(own, "time"), _heads(said, "time")
    if not (throughout or times & their_times or (claim.round == other.round and not (times and their_times))):
        return False
    here, there = _whereabouts(own), _whereabouts(said)
    if here and there:
        return not here & there
    if _OUT_OF_IT.search(own.text):
        return bool(there or _SIGHTING.search(said.text)) and not _OUT_OF_IT.search(said.text)
    return bool(_ALONE.search(own.text) and _COMPANY.search(said.text))


def _denied(sentence: ClaimSentence) -> set[str]:
    """The keywords from a "not" or a "never" to the end of its clause."""
    found = _DENIAL.search(sentence.text)
    clause = re.split(r"(?i)[,;:]| (?:and|but|because|i|he|she) ", sentence.text[found.end() :])[0] if found else ""
    return set(keywords(clause)) & sentence.words


def _gainsays(denied: set[str], sentence: ClaimSentence) -> bool:
    shared = denied & sentence.words - _denied(sentence)
    return bool(shared & _heads(sentence)) or len(shared) >= (min(2, len(denied)) or 1)


def _heads(sentence: ClaimSentence, kind: str | None = None) -> set[str]:
    return {detail.head for detail in sentence.details if kind in (None, detail.kind)}


def _whereabouts(sentence: ClaimSentence) -> set[str]:
    return {
        "room" if detail.head in ("bed", "bedroom", "cabin", "suit") else detail.head
        for detail in sentence.details
        if detail.kind == "place"
        and detail.phrase.split()[-1].lower() not in _SURROUNDINGS
        and re.search(
            rf"(?i)\b(?:in|at|on|inside|into|out of|by|left) (?:\S+ ){{0,2}}{re.escape(detail.phrase)}", sentence.text
        )
    }
