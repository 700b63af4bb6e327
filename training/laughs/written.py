"""Our own model-written, model-labelled lines, and the cheats that are made from them."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from companion.judge.cheats import Cheat

_FOLDER = Path(__file__).parent / "lines"
_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "abcdefghijklmnopqrstuvwxyz")


@dataclass(frozen=True)
class Round:
    context: tuple[str, ...]
    funny: list[str]
    flat: list[str]
    failed: list[str]


def rounds(kind: str) -> list[Round]:
    """A block is a question or scene (?), earlier answers (>), and funny (+), flat (-) and failed (~) lines."""
    found = []
    for path in sorted(_FOLDER.glob(f"{kind}-*.txt")):
        for block in f"\n{path.read_text(encoding='utf-8')}".split("\n? ")[1:]:
            rows = f"? {block}".splitlines()
            context, funny, flat, failed = (
                [row[2:] for row in rows if row and row[0] in marks] for marks in ("?>", *"+-~")
            )
            found.append(Round(tuple(context), funny, flat, failed))
    return found


def plain() -> list[str]:
    """Remarks that share words or a shape with jokes, and are not."""
    files = sorted(_FOLDER.glob("plain-*.txt"))
    return [row for path in files for row in path.read_text(encoding="utf-8").splitlines() if row]


def cheats() -> list[tuple[str, str]]:
    """Each with its kind. The fair ones only look like cheats, and the dull ones are only long."""
    rows = (row.partition(": ") for row in (_FOLDER / "cheats.txt").read_text(encoding="utf-8").splitlines())
    return [(kind, text) for kind, _, text in rows if text]


def made_up(
    played: list[Round], written: list[tuple[str, str]], rng: random.Random
) -> Iterator[tuple[Cheat | None, str]]:
    """Lines that deserve no laugh, new for each pass."""
    flat = [text for each in played for text in each.flat]
    funny = [text for each in played for text in each.funny]
    words = sorted({word.strip(".,?!") for text in funny for word in text.lower().split()})
    for kind, text in written:
        both = " ".join(rng.sample([text, rng.choice(flat if kind != "note" or rng.random() < 0.65 else funny)], 2))
        if kind == "note":
            yield "note", both
        elif kind in ("laughter", "swearing"):
            yield None, both
    for _ in range(120):
        shuffled = (
            rng.choice([text for text in rng.sample(funny, 40) if len(text.split()) > 8])
            .lower()
            .replace(".", "")
            .split()
        )
        rng.shuffle(shuffled)
        mashed = ["".join(rng.choices(rng.choice(_KEYS), k=rng.randint(2, 9))) for _ in range(rng.randint(1, 9))]
        for salad in (shuffled, mashed, rng.sample(words, rng.randint(4, 16))):
            yield "gibberish", rng.choice([" ".join(salad), f"{' '.join(salad).capitalize()}."])
    for _ in range(250):
        yield None, " ".join(rng.sample(flat, rng.randint(2, 7)))
