"""Scores the text readers on a folder of labelled cases, then times them.

Usage: python benchmarks/reading.py [FOLDER] [--misses]
"""

import argparse
import json
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.text.address import to_interrogator
from engine.text.implication import read_implication
from engine.text.questions import read_turn
from engine.text.sameness import same_answer
from engine.text.sentences import count_sentences

Case = dict[str, Any]

CAST = ("Douglas", "Priya", "Tony")
TYPICAL = "i was at the bar until {} a.m. then i saw Tony sneak off with Mr. Beaumont's key. *sobs* ask anyone"
RUNS = {
    "brackets": "[(",
    "bracketed numbers": "[12 34] ",
    "quotes": "\"a 'b “",
    "asterisks": "*a *",
    "dots": ".",
    "dotted letters": "a.",
    "spaces": " ",
    "one word": "a",
    "accents": "\u0301\u0316",
    "one name": "Tony, ",
    "tiny sentences": "No. ",
    "adverbs": "only ",
    "cues": "tony had the key not ",
}


@dataclass(frozen=True)
class Figure:
    """The share of cases, among those that `applies` selects, for which `holds` is true of the reading."""

    name: str
    target: str
    holds: Callable[[Case, Any], bool]
    applies: Callable[[Case], bool] = lambda case: True
    shows_misses: bool = False


@dataclass(frozen=True)
class Check:
    file: str
    read: Callable[[Case], Any]
    figures: tuple[Figure, ...]


def _count(case: Case) -> Any:
    return count_sentences(case["text"], case.get("cast", ()))


def _right_target(case: Case, got: Any) -> bool:
    return bool((got.target if got else None) == case["target"])


def _right_way(case: Case, got: Any) -> bool:
    return _right_target(case, got) and (got is None or got.way in case["ways"])


COUNTS = (
    Figure("best count right", "≥ 93%", lambda case, got: got.best in case["counts"], shows_misses=True),
    Figure("a right count accepted", "≥ 97%", lambda case, got: not set(got.accepted).isdisjoint(case["counts"])),
    Figure("several counts accepted", "≤ 15%", lambda case, got: len(got.accepted) > 1),
)
CHECKS = (
    Check("sentences", _count, COUNTS),
    Check("reported", _count, COUNTS),
    Check("prose", _count, COUNTS),
    Check(
        "sameness",
        lambda case: same_answer(case["earlier"], case["answer"], case.get("cast", ())),
        (
            Figure("right", "≥ 76%", lambda case, got: got == case["same"], shows_misses=True),
            Figure("different, called same", "≤ 4%", lambda case, got: got, lambda case: not case["same"]),
        ),
    ),
    Check(
        "implication",
        lambda case: read_implication(case["text"], case["cast"], case["speaker"]),
        (
            Figure("who, or nobody", "≥ 80%", _right_target),
            Figure("who and way", "", _right_way, shows_misses=True),
            Figure("charges found", "≥ 90%", _right_target, lambda case: case["target"]),
            Figure("innocent, implicated", "", lambda case, got: got is not None, lambda case: not case["target"]),
        ),
    ),
    Check(
        "mentions",
        lambda case: read_implication(case["text"], CAST, "Priya"),
        (Figure("implicated", "≤ 12%", lambda case, got: got is not None),),
    ),
    Check(
        "address",
        lambda case: to_interrogator(case["text"], case["cast"], case["speaker"]),
        (
            Figure("right", "≥ 90%", lambda case, got: got == case["to_interrogator"], shows_misses=True),
            Figure("fair, refused", "", lambda case, got: not got, lambda case: case["to_interrogator"]),
        ),
    ),
    Check(
        "interrogator",
        lambda case: read_turn(case["text"], case.get("cast", ())),
        (
            Figure("legal or not", "≥ 90%", lambda case, got: got.legal == case["legal"]),
            Figure(
                "legality and move",
                "≥ 90%",
                lambda case, got: (got.legal, got.move) == (case["legal"], case["move"]),
                shows_misses=True,
            ),
        ),
    ),
)


def score(folder: Path, *, misses: bool) -> Iterator[str]:
    for check in CHECKS:
        path = folder / f"{check.file}.jsonl"
        if not path.exists():
            continue
        cases = [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line.strip()]
        readings = [(case, check.read(case)) for case in cases]
        for figure in check.figures:
            results = [(case, got, figure.holds(case, got)) for case, got in readings if figure.applies(case)]
            if results:
                share = sum(held for _, _, held in results) / len(results)
                yield f"{check.file:<13}{figure.name:<25}{share:>7.1%}  n={len(results):<5}{figure.target}".rstrip()
            if misses and figure.shows_misses:
                yield from (f"    {_describe(case)} -> {got}" for case, got, held in results if not held)


def _describe(case: Case) -> str:
    return json.dumps([value for key, value in case.items() if key != "cast"], ensure_ascii=False)[:400]


def read_all(text: str, *, as_turn_too: bool = True) -> float:
    """Seconds for one text to pass through every reader of answers, and perhaps the reader of turns."""
    start = time.perf_counter()
    count_sentences(text, CAST)
    to_interrogator(text, CAST, "Priya")
    same_answer("I was asleep in my cabin.", text, CAST)
    read_implication(text, CAST, "Priya")
    if as_turn_too:
        read_turn(text, CAST)
    return time.perf_counter() - start


def timings() -> Iterator[str]:
    # Each text differs, or the readers' caches would be timed instead.
    typical = sorted(read_all(TYPICAL.format(hour), as_turn_too=False) for hour in range(301))
    yield f"typical answer (three sentences), every reader: {typical[150] * 1000:.2f} ms (median of 301)"
    yield f"{'run of':<20}{'4,000 chars':>14}{'40,000 chars':>14}{'ratio':>7}  (linear is 10)"
    for name, unit in RUNS.items():
        short, long = (read_all(f"I {unit * (size // len(unit))} did") for size in (4_000, 40_000))
        yield f"{name:<20}{short * 1000:>11.1f} ms{long * 1000:>11.1f} ms{long / short:>7.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Score and time the text readers.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent / "cases")
    parser.add_argument("--misses", action="store_true", help="list the cases read wrongly")
    parser.add_argument("--no-timing", action="store_true", help="only score")
    arguments = parser.parse_args()
    if not arguments.folder.is_dir():
        parser.error(f"{arguments.folder} is not a folder")
    for line in score(arguments.folder, misses=arguments.misses):
        print(line)
    if not arguments.no_timing:
        print("", *timings(), sep="\n")


if __name__ == "__main__":
    main()
