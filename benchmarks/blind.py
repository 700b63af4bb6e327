"""Makes the sheets for a blind reading, and scores the marks that come back. docs/measurements.md has the method.

turns GAMES                  every point in those games, as requests for `threes ask`
questions GAMES KEY RUN...   ten sheets, beside KEY, from each run's replies to those requests
games KEY RUN...             a sheet from each run of `threes simulate --json`, without the Crimes
score KEY MARKS...           marks are lines such as "3.2a 1101" and "3.2 best=ab"
"""

import json
import re
import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from engine.chance import shuffled

Row = dict[str, Any]
_LETTERS = "abcdefgh"
_SHEETS = 10


def _rows(path: str) -> list[Row]:
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def _turns(games: list[Row]) -> Iterator[tuple[int, Row]]:
    for number, game in enumerate(games):
        for played in range(1, sum(bool(each["answers"]) for each in game["rounds"]) + 1):
            yield number, {"crime": game["crime"], "suspects": game["suspects"], "rounds": game["rounds"][:played]}


def turns(games: str) -> None:
    for _, request in _turns(_rows(games)):
        print(json.dumps(request))


def questions(games: str, key: str, *runs: str) -> None:
    played, replies, sources = _rows(games), {Path(run).stem: _rows(run) for run in runs}, {}
    sheets: dict[int, list[str]] = defaultdict(list)
    for at, (number, request) in enumerate(_turns(played)):
        turn = f"{number}.{len(request['rounds'])}"
        # A sheet has one turn of each game, or a later turn would show which candidate had been asked.
        sheet = sheets[(number + len(request["rounds"])) % _SHEETS]
        sheet.append(f"\n# Game {number}\nScene: {played[number]['scene']}\nCrime: {request['crime']}")
        for each in request["rounds"]:
            sheet.append(f"Asked of {each['to']}: {each['question']}")
            sheet += [f"  {said['by']}: {said['text']}" for said in each["answers"]]
        lines = defaultdict(list)  # two runs may ask the same thing
        for run, rows in replies.items():
            lines[f"to {rows[at]['to']}: {rows[at]['text']}"].append(run)
        for letter, (line, by) in zip(_LETTERS, shuffled(lines.items(), turn), strict=False):
            sheet.append(f"    CANDIDATE {turn}{letter} {line}")
            sources[turn + letter] = by
    for number, sheet in sheets.items():
        Path(key).with_suffix(f".{number}.txt").write_text("\n".join(sheet), encoding="utf-8")
    Path(key).write_text(json.dumps(sources), encoding="utf-8")
    for run, rows in replies.items():
        words = statistics.median(len(row["text"].split()) for row in rows)
        print(f"{run}: a median of {words} words; {sum(r['source'] == 'model' for r in rows)} model", file=sys.stderr)


def games(key: str, *runs: str) -> None:
    played, sources = shuffled(((Path(run).stem, game) for run in runs for game in _rows(run)), "games"), {}
    for number, (run, game) in enumerate(played):
        print(f"\n# Game {number}\nScene: {game['moves'][0]['scene']}")
        sources[str(number)] = [f"{run}, whole games"]
        for at, move in enumerate(each for each in game["moves"] if each.get("text")):
            marked = move["move"] == "answer" and at % 3 == number % 3  # a third of them is reading enough
            if marked:
                sources[f"{number}.{at}a"] = [f"{run}, answers"]
            who = move.get("by") or f"Interrogator{', to ' + move['to'] if 'to' in move else ''}"
            print(f"{f'[{number}.{at}a] ' * marked}{who}: {move['text']}")
    Path(key).write_text(json.dumps(sources), encoding="utf-8")


def score(key: str, *marked: str) -> None:
    sources = json.loads(Path(key).read_text(encoding="utf-8"))
    text = "\n".join(Path(each).read_text(encoding="utf-8") for each in marked)
    marks = defaultdict(list)
    for name, digits in re.findall(r"(?m)^([\d.]+[a-h]?) ([01]+)\b", text):
        for run in sources[name]:
            marks[run].append(digits)
    for run, rows in sorted(marks.items()):
        shares = (f"{sum(map(int, column)) / len(rows):.0%}" for column in zip(*rows, strict=True))
        print(run, len(rows), *shares, f"all: {sum('0' not in row for row in rows)}")
    wins: dict[tuple[str, str], int] = defaultdict(int)
    for turn, order in re.findall(r"(?m)^([\d.]+) best=([a-h]+)", text):
        places = {run: place for place, letter in enumerate(order) for run in sources[turn + letter]}
        for pair in ((first, second) for first in places for second in places if places[first] < places[second]):
            wins[pair] += 1
    for (first, second), count in sorted(wins.items()):
        print(f"{first} over {second}: {count}")


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
