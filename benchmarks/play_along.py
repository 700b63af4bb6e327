"""Builds games for a blind reading: someone who has not seen the Crimes answers each question as it comes.

The configured model plays, or the deck if there is none.

python -m benchmarks.play_along GAMES.jsonl --new 12 --seed 1    starts them
python -m benchmarks.play_along GAMES.jsonl < answers            takes lines of "3 Priya: her answer"
"""

import argparse
import asyncio
import json
import re
import sys
from pathlib import Path
from typing import Any

from companion.config.settings import load_settings
from companion.config.style import Style
from companion.headless.ask import ask
from companion.llm.manager import ModelManager
from companion.packs.dealing import premises
from companion.threes.interrogator.interrogator import Interrogator
from engine.chance import shuffled

_NAMES = "Asha Ben Carla Dev Ellie Femi Gus Hana Ivo Jess Kofi Lena Marco Nina Omar Polly".split()


async def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("games", type=Path)
    parser.add_argument("--new", type=int, default=0)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    games: list[dict[str, Any]]
    if given.new:
        drawn = shuffled(premises(Style()), given.seed)[: given.new]
        games = [
            {"crime": each.crime.text, "scene": each.crime.scene, "suspects": shuffled(_NAMES, at)[:3], "rounds": []}
            for at, each in enumerate(drawn)
        ]
    else:
        games = [json.loads(line) for line in given.games.read_text(encoding="utf-8").splitlines()]
        for number, by, text in re.findall(r"(?m)^(\d+) (\w+): (.+)$", sys.stdin.read()):
            games[int(number)]["rounds"][-1]["answers"].append({"by": by, "text": text})
    models = ModelManager(load_settings())
    await models.start(download=False)
    for number, game in enumerate(games):
        if not game["rounds"]:
            print(f"Game {number}: {', '.join(game['suspects'])}. {game['scene']}")
        if not game["rounds"] or game["rounds"][-1]["answers"]:
            asked = await ask(Interrogator(models), Style(), game)
            game["rounds"].append({"to": asked["to"], "question": asked["text"], "answers": []})
        print(f"{number} round {len(game['rounds'])}, to {game['rounds'][-1]['to']}: {game['rounds'][-1]['question']}")
    await models.close()
    given.games.write_text("".join(json.dumps(game, ensure_ascii=False) + "\n" for game in games), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
