"""Reads the craft in one line, by rule. docs/measurements.md says how often each reading is right."""

import re
from collections.abc import Sequence

from companion.story.details import Detail, details, keywords
from engine.text.lexicon.grammar import NUMBERS
from engine.text.names import mentioned
from engine.text.sentences import split_sentences

_TALK_OF_GUILT = frozenset(
    keywords(
        "accuse act alibi arrest ashamed behave blame crime criminal culprit fault finger guilty innocent involve liar "
        "lie look man math maths means motive opportunity picture plan police reasonable responsible suspect "
        "suspicious testify woman guy drift past present start finish brother thief mastermind ringleader brains"
    )
)
_EVERYDAY = frozenset(keywords("bar bed car door drink friend hotel room water lawyer situation news guy man woman"))
_FIGURE = re.compile(rf"(?i)\b(\d+|{'|'.join(sorted(NUMBERS - {'one', 'two'}))})\b(?: [a-z]{{4,}})?")
_PROPER = re.compile(r"(?<![.!?“\"] )(?<!\A)\b[A-Z][a-z]{2,}")


def specifics(text: str, known: Sequence[str], cast: tuple[str, ...]) -> list[str]:
    """The things, names and numbers that it brings in, beyond what is `known` already."""
    stale = {word for line in (*known, *cast) for word in keywords(line)} | _EVERYDAY | _TALK_OF_GUILT
    things = [each.phrase for each in _things(text, cast) if each.colour > 0 and each.head not in stale]
    names = [name for name in _PROPER.findall(text) if set(keywords(name)) - stale and not mentioned(name, cast)]
    figures = [found[0] for found in _FIGURE.finditer(text) if found[1].lower() not in " ".join(known).lower()]
    found = list(dict.fromkeys([*things, *names]))
    return found + [figure for figure in figures if not any(figure.split()[-1] in each for each in found)]


def callback(text: str, earlier: Sequence[str], this_round: Sequence[str], cast: tuple[str, ...]) -> str | None:
    """What it brings back from an earlier round, unprompted."""
    prompted = {word for line in (*this_round, *cast) for word in keywords(line)} | _EVERYDAY
    said = set(keywords(text)) - prompted
    for line in reversed(earlier):
        things = [each.phrase for each in _things(line, cast) if each.colour > 0] + _PROPER.findall(line)
        if found := next((thing for thing in things if said & set(keywords(thing))), None):
            return found
        if len(shared := said & set(keywords(line))) >= 2:
            return next((word[0] for word in re.finditer(r"[\w'’-]+", text) if shared & set(keywords(word[0]))), None)
    return None


def gift(text: str, target: str, cast: tuple[str, ...]) -> str | None:
    """What an implication hands the accused to play with."""
    sentences = split_sentences(text, cast)
    named = next((at for at, each in enumerate(sentences) if target in mentioned(each, cast)), 0)
    return next(iter(specifics(" ".join(sentences[named:]), (), cast)), None)


def _things(text: str, cast: tuple[str, ...]) -> list[Detail]:
    return [detail for each in split_sentences(text, cast)[:12] for detail in details(each, cast)]
