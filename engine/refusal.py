"""Why a move does not count."""

from collections.abc import Iterable
from typing import Literal

Rule = Literal[
    "sentence_count",
    "address",
    "same_answer",
    "must_implicate",
    "unsure",
    "not_a_question",
    "file_cited",
    "recollection_spent",
    "one_recollection_per_round",
    "recollection_forced",
    "wrong_dice",
    "out_of_turn",
    "bad_input",
    "no_pips",
    "talent_spent",
]


class Refusal(Exception):
    """Names the rule and the way out. `overrulable` marks one that rests on reading text."""

    def __init__(self, rule: Rule, reason: str, *, overrulable: bool = False) -> None:
        super().__init__(reason)
        self.rule = rule
        self.reason = reason
        self.overrulable = overrulable


def listed(items: Iterable[object], joiner: str = "or") -> str:
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {joiner} {last}" if rest else last
