"""Fits the small network that says what a line is about, from the scorer's frozen layers, to imitate a large one."""

import argparse
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from companion.judge.encoder import encode
from companion.threes.story.theory import unbracketed
from prompts import load
from training.laughs import written
from training.laughs.export import write_onnx
from training.laughs.network import BASE, FROZEN_WIDTH, Network, stacked
from training.laughs.rated import SETS, rated

_TEACHER = "sentence-transformers/all-mpnet-base-v2"
_HIDDEN, _SIZE = 256, 160
_PASSES, _BATCH, _RATE = 14, 128, 4e-3
_TOKENS = 40


class Head(torch.nn.Module):  # type: ignore[misc]
    """Each token gives a vector and its own weight."""

    def __init__(self) -> None:
        super().__init__()
        self.hidden = torch.nn.Linear(FROZEN_WIDTH, _HIDDEN)
        self.out = torch.nn.Linear(_HIDDEN, _SIZE + 1)

    def forward(self, words: Any, sides: Any) -> Any:
        out = self.out(functional.silu(self.hidden(words))).float()
        return functional.normalize((out[..., 1:] * (out[..., :1].sigmoid() * (sides == 1)[..., None])).sum(1), dim=-1)


def corpus(ratings: Path, vocabulary: Sequence[str]) -> list[str]:
    """The scorer's lines, the game's own, and every word alone and among others, so that none is a stranger."""
    rng, words = random.Random(0), [each for each in vocabulary if each.isascii() and each.isalpha() and len(each) > 2]
    lines = [each.text for name in SETS for each in rated(ratings, name, "train", "dev")]
    for each in (*written.rounds("rounds"), *written.rounds("captions")):
        lines += [*each.context, *each.funny, *each.flat]
    packs = (f"packs/{path.stem}" for path in Path(load.__file__).parent.glob("data/packs/*.toml"))
    lines += [text for name in ("crimes", *sorted(packs)) for text in _strings(load.read(name)) if "{" not in text]
    return sorted({*lines, *words, *(" ".join(rng.sample(words, rng.randint(2, 3))) for _ in range(12_000))})


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield unbracketed(value)
    elif isinstance(value, list | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)


def taught(lines: Sequence[str], cache: Path) -> Any:
    """The teacher's vectors, along their main directions."""
    known = torch.load(cache) if cache.exists() else {}
    tokenizer, model = AutoTokenizer.from_pretrained(_TEACHER), AutoModel.from_pretrained(_TEACHER).bfloat16().eval()
    new = sorted(set(lines) - known.keys(), key=lambda text: len(tokenizer.tokenize(text)))
    for at in range(0, len(new), _BATCH):
        batch = tokenizer(new[at : at + _BATCH], padding=True, truncation=True, max_length=_TOKENS, return_tensors="pt")
        with torch.no_grad():
            summed = (model(**batch).last_hidden_state.float() * batch["attention_mask"][..., None]).sum(1)
        known.update(zip(new[at : at + _BATCH], functional.normalize(summed), strict=True))
    torch.save(known, cache)
    vectors = torch.stack([known[each] for each in lines])
    sentences = vectors[[len(each.split()) > 3 for each in lines]]
    directions = torch.linalg.eigh(sentences.T.cov()).eigenvectors[:, -_SIZE:]
    return functional.normalize((vectors - sentences.mean(0)) @ directions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ratings", type=Path, help="the folder with jokes.jsonl, dialogue.jsonl and captions.jsonl")
    parser.add_argument("work", type=Path, help="a folder for the teacher's vectors")
    parser.add_argument("--out", type=Path, default=Path("companion/judge/weights/meaning.onnx"))
    given = parser.parse_args()
    given.work.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    network, tokenizer = Network().eval(), AutoTokenizer.from_pretrained(BASE).backend_tokenizer
    tokenizer.no_padding()
    tokens = {each: encode(tokenizer, each, ()) for each in corpus(given.ratings, sorted(tokenizer.get_vocab()))}
    lines = sorted(
        (each for each in tokens if len(tokens[each].ids) <= _TOKENS), key=lambda each: len(tokens[each].ids)
    )
    targets, head, batches = taught(lines, given.work / "meaning.pt"), Head(), []
    with torch.autocast("cpu", torch.bfloat16), torch.no_grad():
        for at in range(0, len(lines), _BATCH):
            ids, sides = stacked([tokens[each] for each in lines[at : at + _BATCH]])
            batches.append((network.frozen(ids, sides).bfloat16(), sides, targets[at : at + _BATCH]))
    optimiser = torch.optim.AdamW(head.parameters(), _RATE, weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=_PASSES * len(batches))
    for number in range(_PASSES):
        total = 0.0
        for words, sides, target in random.Random(number).sample(batches, len(batches)):
            with torch.autocast("cpu", torch.bfloat16):
                loss = 1 - (head(words, sides) * target).sum(-1).mean()
            loss.backward()
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            total += loss.item() / len(batches)
        print(f"pass {number + 1}: {1 - total:.3f} like the teacher", flush=True)
    export(head, given.out)


def export(head: Head, path: Path) -> None:
    write_onnx(head, {"words": torch.zeros(1, 3, FROZEN_WIDTH), "sides": torch.ones(1, 3).long()}, ["meaning"], path)


if __name__ == "__main__":
    main()
