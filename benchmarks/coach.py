"""How often the coach agrees with people's labels, and with model-labelled cases.

python -m benchmarks.coach [IMPROV.jsonl [FLAGS OF threes coach]]
"""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from benchmarks.laughs import CASES, share
from companion.threes.coach import craft, endings
from companion.threes.coach.uptake import taken_up

Row = dict[str, Any]


def _rows(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def _round(row: Row) -> list[str]:
    return [row["question"], *(said["text"] for said in row["before"])]


# The label, its file, and the reading.
READINGS: dict[str, tuple[str, Callable[[Row], object]]] = {
    "specific": ("answers", lambda row: craft.specifics(row["text"], [*_round(row), *row["earlier"]], row["cast"])),
    "callback": ("answers", lambda row: craft.callback(row["text"], row["earlier"], _round(row), row["cast"])),
    "gift": ("charges", lambda row: craft.gift(row["text"], row["target"], row["cast"])),
}


def report(name: str, judged: Sequence[tuple[bool, bool | None]]) -> None:
    """Each is whether a line was good, and whether the coach said so. None is silence."""
    print(f"{name}: silent on {sum(said is None for _, said in judged)} of {len(judged)}")
    for verdict, label in ((True, "praise"), (False, "criticism")):
        given = [good == verdict for good, said in judged if said is verdict]
        deserved = sum(good == verdict for good, _ in judged)
        print(f"  {label} is right {share(sum(given), len(given))}; it was deserved {deserved} times")


def on_improv(path: Path, flags: Sequence[str]) -> None:
    """Through the real command. A row has `heard`, `text` and `accepts`."""
    command = [sys.executable, "-m", "tui", "coach", str(path), *flags]
    replies = list(map(json.loads, subprocess.run(command, capture_output=True, check=True).stdout.splitlines()))
    pairs = [(row["accepts"], reply) for row, reply in zip(_rows(path), replies, strict=True)]
    right = sum(accepts == (reply["score"] >= 0.5) for accepts, reply in pairs)
    print(f"improv: the score is right {share(right, len(pairs))}", dict(Counter(each["source"] for each in replies)))
    report("improv", [(accepts, _praised(reply["uptake"])) for accepts, reply in pairs])


def on_cases() -> None:
    answers, facts, turns = (_rows(CASES / f"coach-{name}.jsonl") for name in ("answers", "facts", "turns"))
    offers = [(row["offer"] == "accepted", taken_up(row["text"], " ".join(_round(row)))) for row in answers]
    report("offers", [(good, _praised(read.uptake)) for good, read in offers])
    report("facts", [(row["justified"], _praised(taken_up(row["text"], row["fact"]).uptake)) for row in facts])
    report(
        "endings",
        [(row["turn"] == roll, endings.fits(row["text"], roll)) for row in turns for roll in endings.TURNS[:2]],
    )
    for label, (file, read) in READINGS.items():
        rows = _rows(CASES / f"coach-{file}.jsonl")
        report(label, [(row[label], bool(read(row | {"cast": tuple(row["cast"])}))) for row in rows])


def _praised(uptake: str) -> bool | None:
    return None if uptake == "unsure" else uptake == "accepted"


if __name__ == "__main__":
    if sys.argv[1:]:
        on_improv(Path(sys.argv[1]), sys.argv[2:])
    else:
        on_cases()
