"""Sums up simulated games, as a row of the table in docs/solo.md.

threes simulate --no-model --json --games 200 | python -m benchmarks.endings
"""

import json
import sys
from collections import Counter
from collections.abc import Iterable
from statistics import fmean
from typing import get_args

from pydantic import TypeAdapter

from engine.threes.game import Game
from engine.threes.moves import Move, Start, Verdict
from engine.threes.terms import Ending

_MOVES: TypeAdapter[Move] = TypeAdapter(Move)


def main(lines: Iterable[str]) -> None:
    """Each game is replayed, so a move that the referee refuses stops the run."""
    endings: Counter[str] = Counter()
    rounds, laughs, faces = [], [], []
    for line in lines:
        start, *moves = map(_MOVES.validate_python, json.loads(line)["moves"])
        assert isinstance(start, Start)
        game = Game.start(start)
        for move in moves:
            assert not isinstance(move, Start)
            game.play(move)
            if isinstance(move, Verdict):
                laughs.append(move.laughed)
                faces += [face for held in game.state.dice.values() for face in held.values()]
        assert game.state.ended
        endings[game.state.ended.ending] += 1
        rounds.append(game.state.round)
    shares = [f"{endings[ending] / len(rounds):.0%}" for ending in get_args(Ending)]
    cells = [len(rounds), f"{fmean(laughs):.0%}", f"{fmean(rounds):.1f} ({min(rounds)} to {max(rounds)})"]
    print("| Games | Laughs | Rounds | Dice on 1 |", " | ".join(get_args(Ending)), "|")
    print("|", " | ".join(map(str, [*cells, f"{faces.count(1) / len(faces):.0%}", *shares])), "|")


if __name__ == "__main__":
    main(sys.stdin)
