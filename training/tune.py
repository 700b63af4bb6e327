"""Fits the small model's adapter to the examples in `lines`. See docs/development.md for the command."""

import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import peft
import torch
import transformers

from companion.models.catalogue import SMALL
from companion.models.convert import interleave
from prompts.cue import LABELS, cue

RANK, ALPHA, BATCH, RATE = 8, 16, 16, 8e-4
HELD_OUT = 96
LINES = Path(__file__).with_name("lines")
PROJECTIONS = ["q_proj", "k_proj", "v_proj", "o_proj", "up_proj", "down_proj"]

Example = tuple[list[int], list[int]]  # the tokens of a cue, and of its question


def examples(tokenizer: Any, folder: str) -> Iterator[Example]:
    for path in sorted((LINES / folder).glob("*.txt")):
        for row in path.read_text(encoding="utf-8").splitlines():
            job, *lines, question = row.split(" | ")
            persona, opener = path.stem.partition("-")[0], question.split()[0].strip(",")
            messages = cue(persona, job, opener, list(zip(LABELS[job], lines, strict=True)))
            prompt = tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True)
            yield tokenizer.encode(prompt), tokenizer.encode(question + tokenizer.eos_token)


def batches(pool: list[Example], chance: random.Random) -> list[list[Example]]:
    """Of like lengths, so that little is spent on padding."""
    ordered = sorted(pool, key=lambda example: len(example[0]) + len(example[1]) + 6 * chance.random())
    cut = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    return chance.sample(cut, len(cut))


def loss(model: Any, batch: list[Example]) -> Any:
    width = max(len(prompt) + len(question) for prompt, question in batch)
    tokens = torch.zeros(len(batch), width, dtype=torch.long)
    asked = torch.zeros(len(batch), width, dtype=torch.bool)
    for row, (prompt, question) in enumerate(batch):
        tokens[row, : len(prompt) + len(question)] = torch.tensor(prompt + question)
        asked[row, len(prompt) : len(prompt) + len(question)] = True
    base = model.get_base_model()
    with torch.autocast("cpu", torch.bfloat16):
        logits = base.lm_head(base.model(tokens[:, :-1], use_cache=False).last_hidden_state[asked[:, 1:]])
    return torch.nn.functional.cross_entropy(logits.float(), tokens[asked])


def export(model: Any, target: Path) -> None:
    config = model.config
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers)
    heads = {"q_proj": config.num_attention_heads, "k_proj": config.num_key_value_heads}
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_type(gguf.GGUFType.ADAPTER)
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, ALPHA)
    for source, tensor in peft.get_peft_model_state_dict(model).items():
        layer, _, half = source.removeprefix("base_model.model.").removesuffix(".weight").rpartition(".")
        weights, projection = tensor.float().numpy(), layer.rpartition(".")[2]
        if half == "lora_B" and projection in heads:
            weights = interleave(weights, heads[projection])
        writer.add_tensor(f"{names.get_name(layer)}.weight.{half.lower()}", weights.astype("float16"))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def main(target: Path) -> None:
    torch.manual_seed(0)
    chance = random.Random(0)
    tokenizer = transformers.AutoTokenizer.from_pretrained(SMALL.repo)
    clever, plain = list(examples(tokenizer, "clever")), list(examples(tokenizer, "plain"))
    chance.shuffle(plain)
    held_out, plain = batches(plain[:HELD_OUT], chance), plain[HELD_OUT:]
    base = transformers.AutoModelForCausalLM.from_pretrained(SMALL.repo, dtype=torch.bfloat16)
    model = peft.get_peft_model(base, peft.LoraConfig(r=RANK, lora_alpha=ALPHA, target_modules=PROJECTIONS))
    # Clever lines give it range, but it copies their shape without their sense, so it finishes on plain ones.
    steps = [batch for pool in (clever + plain, plain, plain) for batch in batches(pool, chance)]
    optimizer = torch.optim.AdamW([each for each in model.parameters() if each.requires_grad], RATE)
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, 10, len(steps))
    for step, batch in enumerate(steps, 1):
        loss(model, batch).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        if step % 40 == 0 or step in (5, len(steps)):
            with torch.no_grad():
                unseen = sum(float(loss(model, each)) for each in held_out) / len(held_out)
            print(f"step {step} of {len(steps)}: held-out loss {unseen:.3f}", flush=True)
            export(model, target)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
