"""The public humour ratings, and how they are split. The benchmark reads them through here too."""

import json
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

SETS = ("jokes", "dialogue", "captions")
Part = Literal["train", "dev", "test"]


@dataclass(frozen=True)
class Rated:
    text: str
    context: tuple[str, ...]
    funny: bool
    group: str


def part_of(group: str) -> Part:
    lot = zlib.crc32(group.encode()) % 100
    return "test" if lot < 15 else "dev" if lot < 30 else "train"


def rated(folder: Path, name: str, *parts: Part) -> list[Rated]:
    rows = map(json.loads, (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())
    lines = (
        Rated(row["text"], tuple(row.get("context", ())), row["funny"], row.get("group", row["text"])) for row in rows
    )
    return [line for line in lines if part_of(line.group) in parts]
