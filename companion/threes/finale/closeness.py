"""How close a guess comes to the Crime. It needs no language model."""

from collections.abc import Sequence
from contextlib import suppress

from companion.judge.encoder import ScorerBroken, likeness
from companion.story.details import keywords
from companion.threes.saved import SavedThrees
from companion.threes.story.case import crime_in
from engine.log import Proposal
from engine.terms import Role
from engine.text.plain import MAX_CHARS
from engine.text.sentences import split_sentences
from engine.threes.moves import Graded, Speech
from engine.threes.terms import Closeness
from prompts.load import Crime

_EXACT = 0.8
# One shared word makes any two lines alike, so a guess that has one must be more so.
_NEAR_IN_OTHER_WORDS, _NEAR, _NEAR_IN_ONE_WORD = 0.3, 0.46, 0.6
_SENTENCES = 8  # of testimony


def closeness(guess: str, crime: Crime) -> Closeness:
    """Raises ScorerBroken."""
    words = set(keywords(guess))
    if not words or guess in crime.guesses[1:]:
        return "cold"
    alike, shared = likeness(guess, crime.text), words & set(keywords(crime.text))
    if alike >= _EXACT:
        return "exact"
    if len(words) == 1 and shared and not words & set(keywords(" ".join(crime.secrets))):
        return "near" if alike >= _NEAR_IN_ONE_WORD else "cold"
    return "near" if alike >= (_NEAR if shared else _NEAR_IN_OTHER_WORDS) else "cold"


def closeness_in_passing(account: str, crime: Crime, cast: Sequence[str]) -> Closeness:
    """Testimony is all about the same night, so it takes more."""
    sentences = sorted(split_sentences(account, cast), key=len, reverse=True)[:_SENTENCES]
    return (
        "near" if any(len(keywords(each)) > 1 and likeness(each, crime.text) >= _NEAR for each in sentences) else "cold"
    )


def graded(move: Proposal, table: SavedThrees) -> Proposal:
    """Any move. An AI Suspect's testimony was written by someone who knew, so it gets no credit."""
    if not isinstance(move, Graded):
        return move
    found: Closeness = "cold"
    crime = crime_in(table.view(Role.INTERROGATOR))
    with suppress(ScorerBroken):  # a verdict has reported it, and the table can overrule
        if not isinstance(move, Speech):
            found = closeness(move.text[:MAX_CHARS], crime)
        elif move.source == "human":
            found = closeness_in_passing(move.text[:MAX_CHARS], crime, table.log.names)
    return move.model_copy(update={"closeness": found})
