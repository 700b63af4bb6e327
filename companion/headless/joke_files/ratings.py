"""Keeps people's ratings beside each judge's scores, at a few bytes a line."""

import math
import re
from array import array
from collections.abc import Mapping
from typing import get_args

import numpy as np

from companion.headless.joke_files.item import Item
from companion.judge.agreement import FEWEST, Agreement, agreement, surely_better
from companion.judge.score import Score
from engine.text.plain import one_line
from engine.threes.terms import JudgeName

_ENOUGH_TO_DECIDE = 20  # lines
_WORDS = {
    **dict.fromkeys(("true", "yes", "y", "funny", "laugh", "laughed"), 1.0),
    **dict.fromkeys(("false", "no", "n", "not funny", "unfunny", "flat"), 0.0),
}
_BLANK = ("", "-", "na", "n/a", "#n/a", "nan", "null", "none")
_NUMBER = re.compile(r"([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?) ?(?:(%)|stars?|(?:/|out of) ?([1-9]\d{0,5}))?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")


class Ratings:
    def __init__(self) -> None:
        self.column: str | None = None
        self.unread = 0
        self.first_unread = ""
        self._top = 0  # of the first scale that is named; 6/10 after 4/5 is a 3
        self._ratings = array("d")
        self._scores: dict[JudgeName, array[float]] = {name: array("f") for name in get_args(JudgeName)}

    def __len__(self) -> int:
        return len(self._ratings)

    def add(self, item: Item, scores: Mapping[JudgeName, Score]) -> None:
        if item.rating is None:
            return
        column, cell = item.rating
        self.column = self.column or column
        try:
            found = read_rating(cell) if column == self.column else None
        except ValueError as error:
            self.unread += 1
            self.first_unread = self.first_unread or f"{item.place}: “{one_line(str(cell))[:30]}” {error}"
            return
        if found is not None:
            rating, top = found
            self._top = self._top or top
            self._ratings.append(rating * self._top / top if top else rating)
            for name, kept in self._scores.items():
                kept.append(scores[name].value if name in scores else math.nan)

    def agreements(self) -> dict[JudgeName, Agreement]:
        """On the lines that every judge scored, unless the model scored too few to be measured."""
        ratings, scores = np.array(self._ratings), {name: np.array(kept) for name, kept in self._scores.items()}
        scored = ~np.isnan(scores["model"])
        if np.count_nonzero(scores["model"][scored]) < FEWEST:
            scored[:], scores = True, {"local": scores["local"]}
        measured = {name: agreement(given[scored], ratings[scored]) for name, given in scores.items()}
        return {name: each for name, each in measured.items() if each}

    def blend_helps(self) -> bool | None:
        """None if too few lines were scored, or the blend's lead could be luck."""
        scored = ~np.isnan(self._scores["blend"])
        ratings, blend, local = (
            np.array(each)[scored] for each in (self._ratings, self._scores["blend"], self._scores["local"])
        )
        if len(ratings) < _ENOUGH_TO_DECIDE or not (found := self.agreements()).keys() >= {"blend", "local"}:
            return None
        return False if found["blend"].value <= found["local"].value else surely_better(blend, local, ratings) or None


def read_rating(cell: object) -> tuple[float, int] | None:
    """The rating and the top of its scale, or 0 if it names none. None if nobody rated it. Raises ValueError."""
    text = one_line(str(cell)).lower().replace("−", "-")
    if text in _BLANK:
        return None
    if text in _WORDS:
        return _WORDS[text], 0
    if not (found := _NUMBER.fullmatch(text)) or not math.isfinite(value := float(found[1].replace(",", "."))):
        raise ValueError("is not a number, yes or no")
    if _THOUSANDS.fullmatch(found[1]):
        raise ValueError(
            f"could be {found[1].replace(',', '')} or {found[1].replace(',', '.')}; write it as one of those"
        )
    return value, 100 if found[2] else int(found[3] or 0)
