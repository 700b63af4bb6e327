"""Runs the shipped network. training/laughs says how it was made."""

import gzip
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from companion.problems import Problem

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from tokenizers import Tokenizer

WEIGHTS = Path(__file__).with_name("weights")
KINDS = ("fair", "laughter", "note", "swearing", "gibberish")

_WIDTH = 384
_CONTEXT_TOKENS = 28
_OPENING, _ENDING = 24, 72  # of a line that is too long, its start and its end are read
_CONTEXT_LINES = 3
_loading = threading.Lock()


class ScorerBroken(Problem):
    pass


def damaged() -> ScorerBroken:
    return ScorerBroken(f"The laugh scorer in {WEIGHTS} is missing or damaged. Install Threes again.")


@dataclass(frozen=True)
class Tokens:
    ids: list[int]
    start: int  # where the line's opening mark stands
    spans: list[tuple[int, int]]  # the place in the text of each of the line's tokens

    @property
    def sides(self) -> list[int]:
        return [0] * self.start + [1] * (len(self.ids) - self.start)


class Sense(NamedTuple):
    meaning: "NDArray[Any]"  # what a line is about; its length is 1
    manner: "NDArray[Any]"  # how it is put


@dataclass(frozen=True)
class Encoded:
    odds: float  # of a laugh, as log-odds
    kinds: dict[str, float]  # how likely it is to be fair, or each kind of cheat
    tokens: list[tuple[int, float]]  # where each of the line's tokens starts, and its own odds
    cost: int  # tokens read, the context's too
    embedding: "NDArray[Any]"  # what the line is like, whatever its context


def read(text: str, context: tuple[str, ...] = ()) -> Encoded:
    """One line at a time: in a batch, rounding would make a score depend on its neighbours."""
    tokens, words = _frozen(text, context)
    odds, kinds, embedding = _run("scorer", words)
    line = odds[tokens.start :]
    own = [(start, float(each)) for (start, _), each in zip(tokens.spans, line[1:-1], strict=True)]
    kinds = dict(zip(KINDS, kinds.tolist(), strict=True))
    return Encoded(float(line.mean()), kinds, own, len(tokens.ids), embedding)


@lru_cache(maxsize=2048)
def sense(text: str) -> Sense:
    """It takes under half as long as `read`."""
    tokens, words = _frozen(text, ())
    return Sense(_run("meaning", words)[0][0], words["words"][0, tokens.start :, -_WIDTH:].mean(0))


def likeness(first: str, second: str) -> float:
    """Near 0 for two lines that have nothing to do with each other, and 1 for the same line."""
    return float(sense(first).meaning @ sense(second).meaning)


def _frozen(text: str, context: tuple[str, ...]) -> tuple[Tokens, dict[str, Any]]:
    with _loading:
        tokens = encode(_load(WEIGHTS)[0], text, context)
    sides = {"sides": [tokens.sides]}
    return tokens, sides | {"words": _run("frozen", sides | {"ids": [tokens.ids]})[0]}


def _run(network: str, given: dict[str, Any]) -> Any:
    return _load(WEIGHTS)[1][network].run(None, given)


def encode(tokenizer: "Tokenizer", text: str, context: Sequence[str]) -> Tokens:
    """Lays a line and its context out for the network, the same way in training and in play."""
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


@cache
def _load(folder: Path) -> tuple["Tokenizer", dict[str, Any]]:
    # Imported late, to stay off the path to the first frame.
    try:
        import onnxruntime
    except ImportError as error:
        raise ScorerBroken(f"The laugh scorer needs onnxruntime, which does not run here: {error}.") from error
    from tokenizers import Tokenizer

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a second gains little, and a language model may want it
    options.log_severity_level = 3
    try:
        networks = {
            name: onnxruntime.InferenceSession(folder / f"{name}.onnx", options, ["CPUExecutionProvider"])
            for name in ("frozen", "scorer", "meaning")
        }
        tokenizer = Tokenizer.from_str(gzip.decompress((folder / "tokenizer.json.gz").read_bytes()).decode())
    except Exception as error:  # both libraries raise plain Exceptions
        raise damaged() from error
    tokenizer.encode_special_tokens = True  # a player's "[SEP]" is only text
    return tokenizer, networks
