"""Finds the labels of a list, such as "1.", "b)" and bullets, which are not words and end no sentence themselves."""

import re
from itertools import pairwise
from string import ascii_lowercase

from engine.text.lexicon import grammar
from engine.text.lexicon.abbreviations import BEFORE_NUMBERS, LETTERED

# Stands where a label was.
ITEM = "•"

_BULLETS = "•⁃‣◦▪●"
_BULLET = re.compile(f"[{_BULLETS}]")
_LABEL = re.compile(
    rf"""
    (?<![^\s{_BULLETS}]) [(\#]? (?P<label> \d{{1,2}} | [a-h] | i{{1,3}} | iv | v )
    (?P<style> \.?\) | [.:] | \ - ) (?: \ ++ | (?<=\d[.)]) (?![ap]\.?m\b) ) (?= ["“'‘*]? [^\W\d] | (?<=\ )\d )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_WORD = re.compile(r"[\w']+")
_ORDERS = ([str(number) for number in range(100)], ascii_lowercase, ["i", "ii", "iii", "iv", "v"])
_NEXT = {label: following for order in _ORDERS for label, following in pairwise(order)}
_FIRST = {"1", "a", "i"}
_TAKES_A_NUMBER = (grammar.DANGLING - {"and", "but"}) | {"maybe", "about", "around", "until", "till", "only", "number"}
_LOOK_AROUND = 40


def mark_items(text: str) -> str:
    """The text with ITEM for each label. A lone "1." may be an answer; followed by "2." it is a list."""
    runs: list[list[re.Match[str]]] = []
    for found in _LABEL.finditer(text):
        if runs and _continues(runs[-1], found):
            runs[-1].append(found)
        elif _opens(found):
            runs.append([found])
    pieces, at = [], 0
    for found in (found for run in runs if len(run) > 1 for found in run):
        pieces.append(text[at : found.start()])
        at = found.end()
    return _BULLET.sub(ITEM, f"{ITEM} ".join([*pieces, text[at:]]))


def _opens(found: re.Match[str]) -> bool:
    before = _before(found)
    if found["label"].lower() in _FIRST:
        return not before[-1:].isalnum() or ")" in found["style"]
    return _starts_line(before)


def _continues(run: list[re.Match[str]], found: re.Match[str]) -> bool:
    last, before = run[-1], _before(found)
    if _NEXT.get(last["label"].lower()) != found["label"].lower() or last.end() == found.start():
        return False
    if run[0]["label"].lower() not in _FIRST:
        return _starts_line(before)
    if ")" in found["style"] or not before[-1:].isalnum():
        return True
    if found["style"] != last["style"]:
        return False
    if found["label"].isupper():  # an initial, unless a sentence plainly starts
        after = _WORD.search(found.string, found.end())
        if not after or after[0].lower().partition("'")[0] not in grammar.OPENERS:
            return False
    # The number may be part of the item: "I left at 2. Then", "in cabin 2. It".
    *_, second, first = "", "", *_WORD.findall(before.lower())
    labelled = (first in LETTERED or first in BEFORE_NUMBERS) and second in grammar.PREPOSITIONS
    return not labelled and first not in _TAKES_A_NUMBER


def _starts_line(before: str) -> bool:
    return not before or before[-1] in f"\n{_BULLETS}"


def _before(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - _LOOK_AROUND) : found.start()].rstrip(" \t")
