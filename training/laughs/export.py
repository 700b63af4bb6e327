"""Writes the network as ONNX with 8-bit layers, which onnxruntime runs without torch."""

import gzip
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from tokenizers import Tokenizer

from training.laughs.heads import Heads
from training.laughs.network import FROZEN_WIDTH, WIDTH, Network


class _Frozen(torch.nn.Module):  # type: ignore[misc]
    """A file of its own, so that what a line is about can be read without the rest."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: Any, sides: Any) -> Any:
        return self.network.frozen(ids, sides)


class _Tuned(torch.nn.Module):  # type: ignore[misc]
    """Gives each token's odds, whose mean over the line is the line's."""

    def __init__(self, network: Network, heads: Heads) -> None:
        super().__init__()
        self.network = network
        self.fitted = heads

    def forward(self, frozen: Any, sides: Any) -> tuple[Any, ...]:
        def along(values: Any, head: tuple[Any, Any]) -> Any:
            # Not a matrix product, which would be rounded to 8 bits.
            return (values * torch.as_tensor(head[0])).sum(-1) + torch.as_tensor(head[1])

        heard, tuned, fitted = self.network.tuned(frozen, sides), self.network.heads, self.fitted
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
    ids, sides = torch.tensor([[101, 2339, 102, 101, 2053, 102]]), torch.tensor([[0, 0, 0, 1, 1, 1]])
    write_onnx(_Frozen(network), {"ids": ids, "sides": sides}, ["words"], folder / "frozen.onnx")
    given = {"words": network.frozen(ids, sides), "sides": sides}
    write_onnx(_Tuned(network, heads), given, ["odds", "kinds", "flavour"], folder / "scorer.onnx")
    (folder / "tokenizer.json.gz").write_bytes(gzip.compress(tokenizer.to_str().encode(), mtime=0))


def write_onnx(module: Any, example: dict[str, Any], outputs: list[str], path: Path) -> None:
    axes = {name: {int(name != "odds"): "tokens"} for name in (*example, *{"words", "odds"}.intersection(outputs))}
    with TemporaryDirectory() as scratch:
        traced = Path(scratch, "traced.onnx")
        torch.onnx.export(
            module.eval(),
            tuple(example.values()),
            traced,
            input_names=list(example),
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
        # The full range of a byte overflows on x86 processors without VNNI.
        quantize_dynamic(traced, path, ["MatMul"], per_channel=True, reduce_range=True)
    shorten_names(path)


def shorten_names(path: Path) -> None:
    """The exporter's names take more room than the small networks beside this one."""
    model = onnx.load(path)
    graph = model.graph
    names = {each.name: each.name for each in (*graph.input, *graph.output)} | {"": ""}

    def short(name: str) -> str:
        return names.setdefault(name, f"{len(names):x}")

    del graph.value_info[:]
    for weights in graph.initializer:
        weights.name = short(weights.name)
    for node in graph.node:
        node.name, node.input[:], node.output[:] = "", [*map(short, node.input)], [*map(short, node.output)]
    onnx.save(model, path)
