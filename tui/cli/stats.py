"""Runs `threes stats`."""

import sys

from companion.threes.practice.drill import next_drill
from companion.threes.practice.history import read_results
from prompts.practice import drills
from tui.cli.pipes import emit
from tui.threes.practice.chart import chart


def stats(as_json: bool) -> None:
    history = read_results()
    skill = next_drill(history)
    if as_json:
        emit({"results": [each.model_dump(mode="json") for each in history], "next_drill": skill})
        return
    print("\n".join(chart(history, plain=not (sys.stdout.encoding or "").lower().startswith("utf"))))
    print(f"\nNext: {drills().drills[skill].title}. `threes drill` starts it, and `threes solo` a game.")
