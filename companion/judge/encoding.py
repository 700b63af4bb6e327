"""Lays a line and its context out for the encoder, the same way in fitting and in play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tokenizers import Tokenizer

KINDS = ("fair", "laughter", "note", "swearing", "gibberish")

_CONTEXT_TOKENS = 28
_OPENING, _ENDING = 24, 72  # of a line that is too long, its start and its end are read
_CONTEXT_LINES = 3


@dataclass(frozen=True)
class Tokens:
    ids: list[int]
    start: int  # where the line's opening mark stands
    spans: list[tuple[int, int]]  # the place in the text of each of the line's tokens

    @property
    def sides(self) -> list[int]:
        return [0] * self.start + [1] * (len(self.ids) - self.start)


def encode(tokenizer: "Tokenizer", text: str, context: Sequence[str]) -> Tokens:
    first, stop = (tokenizer.token_to_id(mark) or 0 for mark in ("[CLS]", "[SEP]"))
    before = [
        token
        for said in context[-_CONTEXT_LINES:]
        for token in (*tokenizer.encode(said[-400:], add_special_tokens=False).ids, stop)
    ][-_CONTEXT_TOKENS:]
    encoded = tokenizer.encode(text, add_special_tokens=False)
    line = list(zip(encoded.ids, encoded.offsets, strict=True))
    if len(line) > _OPENING + _ENDING:
        line = line[:_OPENING] + line[-_ENDING:]
    before = [first, *before] if before else []
    return Tokens([*before, first, *(token for token, _ in line), stop], len(before), [span for _, span in line])
