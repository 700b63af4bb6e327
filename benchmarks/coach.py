"""How often the coach's readings agree with model-labelled cases.

python -m benchmarks.coach [PREFIX] [--misses]
"""

import json
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks.laughs import share
from companion.threes.coach import craft
from companion.threes.story.offers import uptake
from companion.threes.story.warmth import turn_of

HELD_OUT = str(Path(__file__).with_name("cases") / "coach")
Row = dict[str, Any]


def _round(row: Row) -> list[str]:
    return [row["question"], *(said["text"] for said in row["before"])]


# The label, its file, and the reading.
READINGS: dict[str, tuple[str, Callable[[Row], object]]] = {
    "offer": ("answers", lambda row: uptake(row["text"], " ".join(_round(row)), tuple(row["cast"]))),
    "specific": (
        "answers",
        lambda row: bool(craft.specifics(row["text"], [*_round(row), *row["earlier"]], tuple(row["cast"]))),
    ),
    "callback": (
        "answers",
        lambda row: bool(craft.callback(row["text"], row["earlier"], _round(row), tuple(row["cast"]))),
    ),
    "gift": ("charges", lambda row: bool(craft.gift(row["text"], row["target"], tuple(row["cast"])))),
    "justified": ("facts", lambda row: craft.justifies(row["text"], row["fact"])),
    "turn": ("turns", lambda row: turn_of(row["text"])),
}


def main(prefix: str = HELD_OUT, *, misses: bool = False) -> None:
    for label, (file, read) in READINGS.items():
        rows = [json.loads(line) for line in Path(f"{prefix}-{file}.jsonl").read_text(encoding="utf-8").splitlines()]
        pairs = [(row[label], read(row)) for row in rows]
        truths = Counter(truth for truth, _ in pairs)
        right = sum(truth == got for truth, got in pairs)
        commonest = max(truths.values()) / len(rows)
        print(f"{label}: right {share(right, len(rows))}; one fixed guess gets {commonest:.0%}")
        for kind in truths:
            said = [truth == kind for truth, got in pairs if got == kind]
            print(f"  {kind}: finds {sum(said)} of {truths[kind]}, and is right {sum(said)} of {len(said)} times")
        for row, (truth, got) in zip(rows, pairs, strict=True):
            if misses and truth != got:
                print(f"    {truth}, read as {got}: {row['text']}")


if __name__ == "__main__":
    main(*(each for each in sys.argv[1:] if each != "--misses"), misses="--misses" in sys.argv)
