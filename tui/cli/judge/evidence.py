"""Says how well each judge agreed with a column of ratings."""

from collections.abc import Iterator, Mapping

from companion.files.jsonl import Fields
from companion.headless.joke_files.ratings import Ratings
from companion.judge.agreement import FEWEST, Agreement
from engine.text.plain import one_line
from engine.threes.terms import JudgeName

COLUMNS = ("judge", "measure", "value", "low", "high", "lines")
_SCALES = {
    "auc": "AUC (0.5 is a coin, 1 is perfect)",
    "spearman": "Spearman's rank correlation (0 is chance, 1 is perfect)",
}


def rows(agreements: Mapping[JudgeName, Agreement]) -> Iterator[Fields]:
    for name, each in agreements.items():
        figures = {"value": round(each.value, 3), "low": round(each.low, 3), "high": round(each.high, 3)}
        yield {"judge": name, "measure": each.measure, **figures, "lines": each.lines}


def in_words(ratings: Ratings, agreements: Mapping[JudgeName, Agreement]) -> str:
    first = next(iter(agreements.values()))
    told = [f"Agreement with “{one_line(ratings.column or '')}” on {first.lines:,} lines, as {_SCALES[first.measure]}:"]
    told += [
        f"  {name:6}{each.value:6.2f}   95% interval {each.low:.2f} to {each.high:.2f}"
        for name, each in agreements.items()
    ]
    if len(agreements) > 1:
        best = max(agreements, key=lambda name: agreements[name].value)
        close = any(each.high >= agreements[best].low for name, each in agreements.items() if name != best)
        told.append(f"--judge {best} agrees best{', but the intervals overlap: more lines would tell' * close}.")
    return "\n".join(told)


def why_none(ratings: Ratings, wanted: str) -> str:
    if ratings.column is None:
        return f"No line has a rating called “{wanted}”."
    too_few = f"{len(ratings)} rated lines are too few; it takes {FEWEST}"
    lack = too_few if len(ratings) < FEWEST else "every rating is the same"
    return f"Agreement with “{one_line(ratings.column)}” cannot be measured: {lack}."
