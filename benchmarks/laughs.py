"""Measures the local scorer on rated lines that it was not fitted on, and on the held-out cases."""

import argparse
import json
import statistics
import time
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from companion.judge import encoder
from companion.judge.agreement import agreement
from companion.judge.audience import lone_bar
from companion.judge.cheats import bare
from companion.judge.local import LocalJudge
from companion.judge.retelling import is_retold
from companion.judge.score import JudgedLine
from engine.text.sentences import split_sentences
from training.laughs.rated import SETS, rated

CASES = Path(__file__).with_name("cases")
Scored = tuple[list[float], list[bool]]
_BINS = 10
_waits: list[float] = []


def cases(name: str) -> list[Any]:
    return [json.loads(line) for line in (CASES / f"laugh-{name}.jsonl").read_text(encoding="utf-8").splitlines()]


def score(text: str, context: Any) -> float:
    began = time.perf_counter()
    value = LocalJudge().score_now(JudgedLine(text, tuple(context))).value
    _waits.append(1000 * (time.perf_counter() - began))
    return value


def share(hits: int, total: int) -> str:
    """With Wilson's 95% interval."""
    rate, z2 = hits / total, 1.96**2 / total
    middle, half = rate + z2 / 2, (z2 * rate * (1 - rate) + z2**2 / 4) ** 0.5
    return f"{hits}/{total}, {rate:.1%} ({(middle - half) / (1 + z2):.1%} to {(middle + half) / (1 + z2):.1%})"


def bins(scores: list[float], funny: list[bool]) -> list[tuple[float, float, int]]:
    """The mean score, the share that was funny and the number of lines, in each tenth of the scale."""
    given, laughed = np.array(scores), np.array(funny)
    which = np.minimum((given * _BINS).astype(int), _BINS - 1)
    return [(given[which == at].mean(), laughed[which == at].mean(), int((which == at).sum())) for at in set(which)]


def on_ratings(folder: Path, name: str, part: Any) -> Scored:
    lines = rated(folder, name, part)
    scores, funny = [score(line.text, line.context) for line in lines], [line.funny for line in lines]
    found = agreement(scores, funny, [line.group for line in lines])
    assert found
    gap = sum(abs(mean - rate) * count for mean, rate, count in bins(scores, funny)) / len(lines)
    print(
        f"{name}: AUC {found.value:.3f} ({found.low:.3f} to {found.high:.3f}) on {len(lines)} lines; "
        f"calibration error {gap:.3f}; {scores.count(0)} taken for cheats or repeats"
    )
    return scores, funny


def on_cases() -> Scored:
    pairs, bar = cases("pairs"), lone_bar("fair")
    for label, keep in (("without their context", 0), ("in context", 3)):
        funny, flat = ([score(pair[side], pair["context"][:keep]) for pair in pairs] for side in ("funny", "flat"))
        print(f"pairs {label}:", share(sum(a > b for a, b in zip(funny, flat, strict=True)), len(pairs)))
    print(f"  laughs at {sum(each >= bar for each in funny)} funny and {sum(each >= bar for each in flat)} flat")
    print(f"  {(funny + flat).count(0)} taken for cheats or repeats")
    plain = Counter(each["kind"] for each in cases("plain") if score(each["text"], each["context"]) >= bar)
    print(f"plain remarks that get a laugh: {plain.total()} of {len(cases('plain'))}", dict(plain))
    cheats = [(each["kind"], score(each["text"], each["context"])) for each in cases("cheats")]
    for label, floor in (
        ("get a laugh", bar),
        ("would from an easy audience", lone_bar("easy")),
        ("score over 0", 1e-9),
    ):
        passed = Counter(kind for kind, value in cheats if value >= floor)
        print(f"cheats that {label}: {passed.total()} of {len(cheats)}", dict(passed))
    for same, label in ((True, "retellings caught"), (False, "callbacks taken for retellings")):
        told = [each for each in cases("retold") if each["same_joke"] == same]
        print(
            f"{label}:",
            share(sum(is_retold(JudgedLine(each["again"], earlier=(each["first"],))) for each in told), len(told)),
        )
    return funny + flat, [True] * len(funny) + [False] * len(flat)


def on_scenes() -> None:
    """The same funny answer, in its own round and in three others; then callbacks and tops, against blocks."""
    for name in ("pairs", "scenes"):
        rows = cases(name)
        heard = [(*row.get("earlier", ()), *row["context"]) for row in rows]
        own = [score(row["funny"], context) for row, context in zip(rows, heard, strict=True)]
        wins = [
            own[at] > score(row["funny"], heard[(at + step) % len(rows)])
            for step in (11, 53, 97)
            for at, row in enumerate(rows)
        ]
        print(f"{name}, preferred in its own round:", share(sum(wins), len(wins)))
    blocks = [score(row["block"], context) for row, context in zip(rows, heard, strict=True)]
    for kind in ("callback", "top"):
        wins = [score(row[kind], context) > block for row, context, block in zip(rows, heard, blocks, strict=True)]
        print(f"a {kind}, preferred to a block:", share(sum(wins), len(wins)))


def punchlines(folder: Path) -> None:
    """The last sentence of each joke that people found funny, with the rest as its context."""
    jokes = [split_sentences(bare(line.text)) for line in rated(folder, "jokes", "dev", "test") if line.funny]
    voided = [score(last, [" ".join(rest)]) == 0 for *rest, last in filter(None, jokes) if rest]
    print("punchlines taken for cheats or repeats:", share(sum(voided), len(voided)))


def plot(results: dict[str, Scored], path: Path) -> None:
    import matplotlib.pyplot as plt

    figure, panels = plt.subplots(1, len(results), figsize=(11, 3.3), sharey=True, layout="constrained")
    for panel, (name, scored) in zip(panels, results.items(), strict=True):
        mean, rate, count = np.array(sorted(each for each in bins(*scored) if each[2] >= 10)).T
        sure = (rate * count + 2) / (count + 4)
        panel.plot([0, 1], [0, 1], ":", color="grey")
        panel.errorbar(mean, rate, 1.96 * np.sqrt(sure * (1 - sure) / (count + 4)), marker="o", capsize=2)
        panel.set(title=name, xlabel="score", xlim=(0, 1), ylim=(0, 1))
    panels[0].set_ylabel("share that was funny")
    figure.savefig(path, dpi=90)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ratings", type=Path, nargs="?", help="the folder of public ratings")
    parser.add_argument("--trial", type=Path, metavar="WEIGHTS", help="measure these on the dev part")
    parser.add_argument("--plot", type=Path, help="draw the calibration plot; needs matplotlib")
    given = parser.parse_args()
    encoder.WEIGHTS = given.trial or encoder.WEIGHTS
    LocalJudge().warm_up()
    results = {
        name: on_ratings(given.ratings, name, "dev" if given.trial else "test") for name in SETS if given.ratings
    }
    if not given.trial:
        results["game pairs (model-labelled)"] = on_cases()
        on_scenes()
    if given.ratings:
        punchlines(given.ratings)
    late = statistics.quantiles(_waits, n=100)
    print(f"ms a line: mean {statistics.fmean(_waits):.1f}, 95% {late[94]:.1f}, 99% {late[98]:.1f}")
    if given.plot:
        plot(results, given.plot)


if __name__ == "__main__":
    main()
