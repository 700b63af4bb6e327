"""The scorer's network: the first ten layers of e5-small-v2, with heads for a laugh and for a cheat."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch.nn import functional
from transformers import AutoModel

from companion.judge.encoder import KINDS, Tokens

BASE = "intfloat/e5-small-v2"
LAYERS = 10  # the last two are given over to search, and would not fit in 25 MB
FROZEN = 4  # these read the line apart from its context, and keep what tuning would wear away
TAPS = (2, 4, 6, 8, 10)
WIDTH = 384
FROZEN_WIDTH = (TAPS.index(FROZEN) + 1) * WIDTH
_HEADS, _POSITIONS, _BLOCK = 12, 100, 64


class Heard(NamedTuple):
    words: Any  # each token at each tap
    line: Any  # their mean over the line
    context: Any  # its mean, after the frozen layers
    funny: Any
    caption: Any
    kind: Any


class Network(torch.nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        bert = AutoModel.from_pretrained(BASE).requires_grad_(False)
        embeddings = bert.embeddings
        # Four bits a weight from the start, so that tuning sees what is shipped.
        blocks = embeddings.word_embeddings.weight.reshape(-1, WIDTH // _BLOCK, _BLOCK)
        steps = (blocks.abs().amax(-1, keepdim=True) / 8.5).half()
        codes = (blocks / steps + 7.5).round().clamp(0, 15).to(torch.uint8)
        self.register_buffer("codes", codes[..., : _BLOCK // 2] * 16 + codes[..., _BLOCK // 2 :])
        self.register_buffer("steps", steps)
        self.register_buffer(
            "places", embeddings.position_embeddings.weight[:_POSITIONS] + embeddings.token_type_embeddings.weight[0]
        )
        self.norm = embeddings.LayerNorm
        self.layers = bert.encoder.layer[:LAYERS]
        self.layers[FROZEN:].requires_grad_(True)
        self.sides = torch.nn.Parameter(torch.zeros(2, WIDTH))
        self.heads = torch.nn.Linear(WIDTH, 2 + len(KINDS))

    def forward(self, ids: Any, sides: Any) -> Heard:
        """`sides` is 0 for the context, 1 for the line and 2 for padding."""
        return self.tuned(self.frozen(ids, sides), sides)

    def frozen(self, ids: Any, sides: Any) -> Any:
        """Each token at the frozen taps."""
        places = torch.where(sides == 1, (sides == 1).long().cumsum(1), (sides == 0).long().cumsum(1)) - 1
        codes = self.codes[ids].float()
        high = (codes / 16).floor()
        words = (torch.cat([high, codes - 16 * high], -1) - 7.5) * self.steps[ids].float()
        hidden = self.norm(words.flatten(2) + self.places[places.clamp(min=0)])
        apart, taps = (sides[:, None, :, None] != sides[:, None, None, :]).float() * -1e4, []
        for depth, layer in enumerate(self.layers[:FROZEN], 1):
            hidden = self._layer(layer, hidden, apart, tuned=False)
            taps += [hidden] * (depth in TAPS)
        return torch.cat(taps, -1)

    def tuned(self, words: Any, sides: Any) -> Heard:
        in_line, in_context = (sides == 1).float()[..., None], (sides == 0).float()[..., None]
        together, hidden, taps = (sides[:, None, None, :] == 2).float() * -1e4, words[..., -WIDTH:], [words]
        context = (hidden * in_context).sum(1) / in_context.sum(1).clamp(min=1)
        hidden = hidden + in_line * self.sides[1] + in_context * self.sides[0]
        for depth, layer in enumerate(self.layers[FROZEN:], FROZEN + 1):
            hidden = self._layer(layer, hidden, together, tuned=True)
            taps += [hidden] * (depth in TAPS)
        tapped = torch.cat(taps, -1)
        line = (tapped * in_line).sum(1) / in_line.sum(1)
        out = self.heads(line[:, -WIDTH:])
        return Heard(tapped, line, context, out[:, 0], out[:, 1], out[:, 2:])

    def _layer(self, layer: Any, hidden: Any, mask: Any, tuned: bool) -> Any:
        def drop(values: Any) -> Any:
            return functional.dropout(values, 0.1, self.training and tuned)

        own, mixer = layer.attention.self, layer.attention.output
        query, key, value = (
            part(hidden).reshape(hidden.shape[0], -1, _HEADS, WIDTH // _HEADS).transpose(1, 2)
            for part in (own.query, own.key, own.value)
        )
        mixed = functional.scaled_dot_product_attention(query, key, value, mask).transpose(1, 2).flatten(2)
        hidden = mixer.LayerNorm(hidden + drop(mixer.dense(mixed)))
        return layer.output.LayerNorm(
            hidden + drop(layer.output.dense(functional.gelu(layer.intermediate.dense(hidden))))
        )


def stacked(batch: Sequence[Tokens]) -> tuple[Any, Any]:
    width = max(len(each.ids) for each in batch)
    ids = [each.ids + [0] * (width - len(each.ids)) for each in batch]
    return torch.tensor(ids), torch.tensor([each.sides + [2] * (width - len(each.ids)) for each in batch])
