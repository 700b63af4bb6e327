"""Writes the network as ONNX with 8-bit layers, which onnxruntime runs without torch."""

import gzip
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from onnxruntime.quantization import quantize_dynamic
from tokenizers import Tokenizer

from training.laughs.heads import Heads
from training.laughs.network import FROZEN_WIDTH, WIDTH, Network


class _Shipped(torch.nn.Module):  # type: ignore[misc]
    """Gives each token's odds, whose mean over the line is the line's."""

    def __init__(self, network: Network, heads: Heads) -> None:
        super().__init__()
        self.network = network
        self.fitted = heads

    def forward(self, ids: Any, sides: Any) -> tuple[Any, ...]:
        def along(values: Any, head: tuple[Any, Any]) -> Any:
            # Not a matrix product, which would be rounded to 8 bits.
            return (values * torch.as_tensor(head[0])).sum(-1) + torch.as_tensor(head[1])

        heard, tuned, fitted = self.network(ids, sides), self.network.heads, self.fitted
        words = heard.words[0]
        game = along(words[:, -WIDTH:], (tuned.weight[0], tuned.bias[0]))
        dialogue = (game + along(words[:, :FROZEN_WIDTH], fitted.dialogue)) / 2
        share = along(heard.context, fitted.gate).softmax(-1) * (sides == 0).float().max()
        odds = game + share[1] * (dialogue - game) + share[2] * (along(words, fitted.caption) - game)
        mean, spread = map(torch.as_tensor, fitted.flavour)
        flavour = (heard.line[0, FROZEN_WIDTH - WIDTH : FROZEN_WIDTH] - mean) / spread
        return odds, heard.kind[0].softmax(-1), flavour / flavour.norm()


def export(network: Network, heads: Heads, tokenizer: Tokenizer, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        traced = Path(scratch, "traced.onnx")
        torch.onnx.export(
            _Shipped(network, heads).eval(),
            (torch.tensor([[101, 2339, 102, 101, 2053, 102]]), torch.tensor([[0, 0, 0, 1, 1, 1]])),
            traced,
            input_names=["ids", "sides"],
            output_names=["odds", "kinds", "flavour"],
            dynamic_axes={"ids": {1: "tokens"}, "sides": {1: "tokens"}, "odds": {0: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
        # The full range of a byte overflows on x86 processors without VNNI.
        quantize_dynamic(traced, folder / "scorer.onnx", ["MatMul"], per_channel=True, reduce_range=True)
    (folder / "tokenizer.json.gz").write_bytes(gzip.compress(tokenizer.to_str().encode(), mtime=0))
