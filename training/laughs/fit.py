"""Tunes the network, and writes the scorer's weights."""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer
from torch.nn import functional
from transformers import AutoTokenizer

from companion.judge.encoder import KINDS, Tokens, encode
from training.laughs import examples
from training.laughs.examples import Example
from training.laughs.export import export
from training.laughs.heads import fit_heads
from training.laughs.network import BASE, Heard, Network, stacked
from training.laughs.rated import Part

_PASSES, _BATCH, _RATE = 3, 32, 1.2e-4
Batch = list[list[tuple[Example, Tokens]]]


def batches(units: Sequence[list[Example]], tokenizer: Tokenizer, rng: random.Random) -> list[Batch]:
    """Of like lengths, so that little is padding."""
    encoded = [[(each, encode(tokenizer, each.text, each.context)) for each in unit] for unit in units if unit[0].text]
    encoded.sort(key=lambda unit: len(unit[0][1].ids) * rng.uniform(1, 1.25))
    made = [encoded[at : at + _BATCH] for at in range(0, len(encoded), _BATCH)]
    rng.shuffle(made)
    return made


def loss(heard: Heard, batch: Batch) -> Any:
    rows = [each for unit in batch for each, _ in unit]
    funny, grade = (
        torch.tensor(
            [np.nan if (value := getattr(each, name)) is None else value for each in rows], dtype=torch.float32
        )
        for name in ("funny", "grade")
    )
    labelled, caption = ~funny.isnan(), ~grade.isnan()
    ends = np.cumsum([len(unit) for unit in batch])
    pairs = torch.tensor([end - 2 for end, unit in zip(ends, batch, strict=True) if len(unit) == 2], dtype=torch.long)
    bce = functional.binary_cross_entropy_with_logits
    parts = (
        bce(heard.funny[labelled], funny[labelled], reduction="sum"),
        functional.softplus(heard.funny[pairs + 1] - heard.funny[pairs]).sum(),
        5 * (heard.caption[caption] - grade[caption]).square().sum(),
        0.7
        * functional.cross_entropy(
            heard.kind, torch.tensor([KINDS.index(each.kind) for each in rows]), reduction="sum"
        ),
    )
    return sum(parts) / _BATCH


def tune(network: Network, steps: Sequence[Batch]) -> None:
    groups = [
        {"params": [each for each in network.layers.parameters() if each.requires_grad]},
        {"params": [network.sides, *network.heads.parameters()], "lr": 1e-3},
    ]
    optimiser = torch.optim.AdamW(groups, lr=_RATE, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda at: min((at + 1) / 150, 1 - at / len(steps)))
    network.train()
    for step, batch in enumerate(steps, 1):
        heard = network(*stacked([tokens for unit in batch for _, tokens in unit]))
        loss(heard, batch).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        if step % 200 == 0:
            print(f"step {step} of {len(steps)}", flush=True)
    network.eval()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ratings", type=Path, help="the folder with jokes.jsonl, dialogue.jsonl and captions.jsonl")
    parser.add_argument("work", type=Path, help="a folder for the teachers' features and the unrounded network")
    parser.add_argument("--out", type=Path, default=Path("companion/judge/weights"))
    parser.add_argument("--trial", action="store_true", help="leave the dev part out, to compare recipes on it")
    parser.add_argument("--reuse", action="store_true", help="keep the tuned network that is in the work folder")
    given = parser.parse_args()
    parts: list[Part] = ["train"] if given.trial else ["train", "dev"]
    given.work.mkdir(parents=True, exist_ok=True)
    captions = examples.captions(given.ratings, parts, given.work)
    rng = random.Random(0)
    torch.manual_seed(0)
    network, tokenizer = Network(), AutoTokenizer.from_pretrained(BASE).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    passes = [[*examples.one_pass(given.ratings, parts, rng), *([each] for each in captions)] for _ in range(_PASSES)]
    if given.reuse:
        network.load_state_dict(torch.load(given.work / "network.pt"))
    else:
        tune(network, [batch for units in passes for batch in batches(units, tokenizer, rng)])
        torch.save(network.state_dict(), given.work / "network.pt")
    heads = fit_heads(network.eval(), tokenizer, [each for unit in passes[0] for each in unit if each.kind == "fair"])
    export(network, heads, tokenizer, given.out)


if __name__ == "__main__":
    main()
