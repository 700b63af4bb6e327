"""Times the waits at a table, on the configured model. Usage: python -m benchmarks.waits [GAMES.jsonl] [HOW MANY]"""

import asyncio
import json
import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

from companion.config.settings import load_settings
from companion.config.style import Style
from companion.headless.ask import case_in
from companion.llm.manager import ModelManager
from companion.story.jobs import MAX_WAIT
from companion.threes.interrogator.interrogator import Interrogator
from companion.threes.story.case import Case
from companion.threes.suspects.context import SuspectContext
from companion.threes.suspects.suspect import SuspectTurn
from engine.threes import moves as m
from engine.threes.game import Game
from engine.threes.view import view

_TYPING = 15  # seconds an answer


async def questions(models: ModelManager, game: Case) -> list[float]:
    """From the third answer to the whole next question. Time in which the model would be idle is skipped."""
    interrogator, waits = Interrogator(models, interactive=True), []
    for played, exchange in enumerate(game.rounds):
        for said in range(len(exchange.answers) + 1):
            case = replace(game, rounds=[*game.rounds[:played], replace(exchange, answers=exchange.answers[:said])])
            if said < 3:
                await asyncio.wait([asyncio.create_task(interrogator.prepare(case))], timeout=_TYPING)
        if exchange.answers:
            began = time.monotonic()
            await interrogator.verdict(case)
            await interrogator.question(case)
            waits.append(time.monotonic() - began)
    interrogator.stop_preparing()
    return waits


async def first_sentence(models: ModelManager, game: Case, question: str) -> tuple[float, str]:
    """An AI Suspect's, to a question that came with no written answers."""
    me, heard = game.suspects[0], []
    played = Game.start(m.Start(suspects=game.suspects, seed=1, ai_suspects=(me,)))
    played.play(m.Ask(to=me, text=question))
    context, began = SuspectContext(me, "maureen", view(played, me), Style(), ""), time.monotonic()
    turn = SuspectTurn(
        context, lambda move, whole: True, models, lambda words: heard.append(time.monotonic()), MAX_WAIT
    )
    move = await turn.move()
    return heard[0] - began, getattr(move, "source", "")


def _summary(waits: list[float]) -> str:
    ninetieth = statistics.quantiles(waits, n=10)[-1]
    return (
        f"{len(waits)} turns, median {statistics.median(waits):.2f} s, 90th {ninetieth:.2f} s, most {max(waits):.2f} s"
    )


async def main(path: str = "benchmarks/cases/games.jsonl", count: str = "3") -> None:
    models = ModelManager(load_settings())
    await models.start(download=False)
    lines = Path(path).read_text(encoding="utf-8").splitlines()[: int(count)]
    games = [case_in(json.loads(line), Style()) for line in lines]
    print("questions:", _summary([wait for game in games for wait in await questions(models, game)]), flush=True)
    asked = [(game, each.question) for game in games for each in game.rounds if not (each.forced or each.fact)]
    spoken = [await first_sentence(models, *each) for each in asked]
    by_model = sum(source == "model" for _, source in spoken)
    print("AI Suspects:", _summary([wait for wait, _ in spoken]), f"({by_model} by the model)")
    await models.close()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
