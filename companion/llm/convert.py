"""Turns SmolLM3's published safetensors into a Q4_0 GGUF, with no torch."""

import json
from collections.abc import Iterator
from pathlib import Path

import gguf
import numpy as np
from numpy.typing import NDArray

Weights = NDArray[np.float32]


def convert(folder: Path, target: Path) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    heads, kv_heads = config["num_attention_heads"], config["num_key_value_heads"]
    writer = gguf.GGUFWriter(target, "smollm3")
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(kv_heads)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads)
    _add_tokenizer(writer, folder)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for shard in sorted(folder.glob("*.safetensors")):
        for source, weights in tensors(shard):
            name = names.get_name(source, try_suffixes=(".weight",))
            if name is None:
                raise ValueError(f"unknown tensor {source}")
            if source.endswith(("q_proj.weight", "k_proj.weight")):
                weights = interleave(weights, heads if "q_proj" in source else kv_heads)
            if weights.ndim == 1:
                writer.add_tensor(name, weights)
            else:
                # The embeddings also choose each next token, so they keep more bits.
                kind = gguf.GGMLQuantizationType["Q8_0" if "embed" in source else "Q4_0"]
                writer.add_tensor(name, gguf.quantize(weights, kind), raw_dtype=kind)

    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    vocabulary, added = tokenizer["model"]["vocab"], sorted(tokenizer["added_tokens"], key=lambda each: each["id"])
    kinds = [gguf.TokenType.CONTROL if each["special"] else gguf.TokenType.USER_DEFINED for each in added]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("llama-bpe")
    writer.add_token_list([*sorted(vocabulary, key=vocabulary.get), *(each["content"] for each in added)])
    writer.add_token_types([gguf.TokenType.NORMAL] * len(vocabulary) + kinds)
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)


def tensors(path: Path) -> Iterator[tuple[str, Weights]]:
    # The safetensors library cannot hand bfloat16 to numpy, so the file is read here.
    with path.open("rb") as file:
        header_size = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(header_size))
        header.pop("__metadata__", None)
        for name, info in header.items():
            if info["dtype"] not in ("BF16", "F32"):
                raise ValueError(f"{name} is {info['dtype']}, not BF16 or F32")
            start, end = info["data_offsets"]
            file.seek(8 + header_size + start)
            halved = info["dtype"] == "BF16"
            bits = np.frombuffer(file.read(end - start), dtype="<u2" if halved else "<u4").astype(np.uint32)
            yield name, (bits << 16 * halved).view(np.float32).reshape(info["shape"])


def interleave(weights: Weights, heads: int) -> Weights:
    """llama.cpp rotates neighbouring rows where transformers rotates the two halves of a head."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
