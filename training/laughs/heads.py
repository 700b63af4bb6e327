"""Regressions that are fitted once the network is tuned."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from tokenizers import Tokenizer

from companion.judge.encoder import encode
from training.laughs.examples import Example
from training.laughs.network import FROZEN_WIDTH, WIDTH, Network, stacked
from training.laughs.teacher import ridge

SETTINGS = ("game", "dialogue", "caption")
_VOTES_SHARE = 0.4


class Heads(NamedTuple):
    caption: tuple[Any, float]  # on every tap; gives log-odds
    dialogue: tuple[Any, float]  # on the frozen taps, which makes up for the tuned layers' learning noise by heart
    gate: tuple[Any, Any]  # which setting a context is
    flavour: tuple[Any, Any]  # the mean and spread of an answer at the last frozen tap


def fit_heads(network: Network, tokenizer: Tokenizer, examples: Sequence[Example]) -> Heads:
    examples = sorted((each for each in examples if each.text and each.context), key=lambda each: len(each.text))
    tokens = [encode(tokenizer, each.text, each.context) for each in examples]
    line, context = [], []
    with torch.no_grad():
        for at in range(0, len(tokens), 64):
            heard = network(*stacked(tokens[at : at + 64]))
            line.append(heard.line)
            context.append(heard.context)
    lines, setting = torch.cat(line).numpy(), np.array([SETTINGS.index(each.setting) for each in examples])
    game, dialogue, caption = (setting == at for at in range(len(SETTINGS)))
    targets = np.array([_target(each) for each in examples], np.float32)
    slope, intercept = ridge(lines[caption], targets[caption], np.ones_like(targets[caption]), 3)
    captions = 2 * slope, 2 * intercept
    slope, intercept = ridge(lines[dialogue, :FROZEN_WIDTH], targets[dialogue], np.ones_like(targets[dialogue]), 10)
    usual = float(targets[dialogue].mean())
    steep = 1 / (usual * (1 - usual))  # of log-odds against probability
    dialogues = steep * slope, steep * (intercept - usual) + float(np.log(usual / (1 - usual)))
    answers = lines[game, FROZEN_WIDTH - WIDTH : FROZEN_WIDTH]
    return Heads(
        captions, dialogues, _gate(torch.cat(context), torch.tensor(setting)), (answers.mean(0), answers.std(0))
    )


def _target(example: Example) -> float:
    if example.grade is None:
        return example.funny or 0
    return example.grade + (0 if example.voted is None else _VOTES_SHARE * (example.voted - example.grade))


def _gate(contexts: Any, setting: Any) -> tuple[Any, Any]:
    mean, spread = contexts.mean(0), contexts.std(0)
    scaled, gate = (contexts - mean) / spread, torch.nn.Linear(WIDTH, len(SETTINGS))
    optimiser = torch.optim.LBFGS(gate.parameters(), max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Any:
        optimiser.zero_grad()
        value = torch.nn.functional.cross_entropy(gate(scaled), setting) + 1e-3 * gate.weight.square().sum()
        value.backward()
        return value

    optimiser.step(loss)
    weight = gate.weight.detach() / spread
    return weight.numpy(), (gate.bias.detach() - weight @ mean).numpy()
