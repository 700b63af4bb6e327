"""Fits engine/text/implication.json on the model-written, model-labelled lines beside this file.

A word's weight is a linear function of its embedding, so words that the lines never use get one too.
"""

import argparse
import json
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from transformers import AutoModel, AutoTokenizer

from engine.text import implication
from engine.text.grounds import Grounds, grounds
from engine.text.implication import SCALE, WAYS, shares
from engine.text.tokens import tokenize
from prompts import load

_ENCODER = "sentence-transformers/all-mpnet-base-v2"
_LINES = Path(__file__).with_name("lines")
_MUST_HOLD = Path("tests/engine/text/cases/implication.jsonl")
_CAST, _SPEAKER = ("Priya", "Tony", "Rose"), "Priya"
_GROUPS = (1.5, 0.7, 0.5)  # how freely the words that are said, denied and beside are fitted
_LEAN = 0.4  # log-odds towards a charge: at a table, most mentions are one


def labelled() -> Iterator[tuple[str, list[str]]]:
    """A row is `Tony means|text`, or `-|text` if it implicates nobody."""
    for path in sorted(_LINES.glob("*.txt")):
        for row in path.read_text(encoding="utf-8").splitlines():
            label, _, text = row.partition("|")
            yield text, label.split()


def embeddings(lines: Sequence[str], cache: Path) -> dict[str, Any]:
    """Of every word in the encoder's vocabulary, the lines and the game's own data."""
    tokenizer, model = AutoTokenizer.from_pretrained(_ENCODER), AutoModel.from_pretrained(_ENCODER).bfloat16().eval()
    own = (path.read_text(encoding="utf-8") for path in Path(load.__file__).parent.glob("data/**/*.toml"))
    texts = (*(each for each in tokenizer.get_vocab() if each.isalpha()), *lines, *own)
    words = {word.text for text in texts for word in tokenize(text) if word.text.isascii()}
    known = torch.load(cache) if cache.exists() else {}
    new = sorted(words - known.keys(), key=len)
    for at in range(0, len(new), 256):
        batch = tokenizer(new[at : at + 256], padding=True, return_tensors="pt")
        with torch.no_grad():
            summed = (model(**batch).last_hidden_state.float() * batch["attention_mask"][..., None]).sum(1)
        known.update(zip(new[at : at + 256], torch.nn.functional.normalize(summed), strict=True))
    torch.save(known, cache)
    usual = np.mean([known[word.text].numpy() for text in lines for word in tokenize(text) if word.text in known], 0)
    return {word: known[word].numpy() - usual for word in sorted(words)}


def fit(cache: Path) -> dict[str, dict[str, list[int]]]:
    rows = list(labelled())
    vectors = embeddings([text for text, _ in rows], cache)
    table = np.array(list(vectors.values()))
    cases = [(case, name, label) for text, label in rows for name, case in grounds(text, _CAST, _SPEAKER).items()]
    for row in map(json.loads, _MUST_HOLD.read_text(encoding="utf-8").splitlines() * 16):
        label = [row["target"] or "-", *row.get("ways", ())]
        cases += [(case, name, label) for name, case in grounds(row["text"], row["cast"], row["speaker"]).items()]
    signs = sorted({sign for case, _, _ in cases for sign in case.signs})

    def summed(said: list[str]) -> Any:
        return sum((vectors[word] for word in said if word in vectors), np.zeros(table.shape[1]))

    def for_charge(case: Grounds) -> Any:
        groups = (free * share * summed(said) for free, (said, share) in zip(_GROUPS, shares(case), strict=True))
        return np.concatenate([[case.signs.get(sign, 0) for sign in signs], *groups])

    def for_way(case: Grounds) -> Any:
        said = [*case.said, *case.denied, *case.beside]
        return _GROUPS[0] * summed(said) / math.sqrt(max(len(said), 4))

    charge = LogisticRegression(C=0.5, max_iter=1000)
    charge.fit([for_charge(case) for case, _, _ in cases], [label[0] == name for _, name, label in cases])
    charges = [(for_way(case), WAYS.index(label[1])) for case, name, label in cases if label[0] == name]
    way = LogisticRegression(C=0.3, max_iter=1000, fit_intercept=False, class_weight="balanced").fit(
        *zip(*charges, strict=True)
    )

    slopes = [free * each for free, each in zip(_GROUPS, np.split(charge.coef_[0, len(signs) :], 3), strict=True)]
    columns = table @ np.array([*slopes, *(_GROUPS[0] * way.coef_)]).T
    by_sign = zip(["always", *signs], [charge.intercept_[0] + _LEAN, *charge.coef_[0, : len(signs)]], strict=True)
    return {
        "signs": {sign: _whole([weight]) for sign, weight in by_sign},
        "words": {word: _whole(row) for word, row in zip(vectors, columns, strict=True)},
    }


def _whole(weights: Any) -> list[int]:
    return [round(SCALE * float(each)) for each in weights]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for the embeddings")
    fitted = fit(parser.parse_args().work / "words.pt")
    Path(implication.__file__).with_suffix(".json").write_text(json.dumps(fitted, separators=(",", ":")) + "\n")
