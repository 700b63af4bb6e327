"""How runs of Hell for Leather go under the house rules and their neighbours, and how much aim and timing matter.

python -m benchmarks.runs [--runs N]
"""

import argparse
import asyncio
import random
from collections import Counter
from statistics import mean
from typing import Any, get_args

from benchmarks.laughs import share
from companion.headless.simulate import Simulation
from companion.leather.house_rules import laid_over
from engine.leather import target
from engine.leather.terms import TEAM_SIZES, Aim, Circle

_KINDER = [
    {"at_least": total, "lose_pips": total > 0, "trauma": trauma}
    for total, trauma in ((0, "nobody"), (6, "nobody"), (10, "thrower"), (15, "everyone"))
]
VARIANTS: dict[str, dict[str, Any]] = {
    "as shipped": {},
    "Traumas at 10 and 15": {"miss_chart": _KINDER},
    "6 Victory Points": {"progress": {"victory_points": 6}},
    "out at 2 Traumas": {"trauma": {"out_at": 2}},
}
TIMING = {"sharp": 0.04, "ordinary": 0.1, "mashing": None}  # seconds early or late, as a standard deviation
_THROWS, _HEAT = 5000, 5


async def runs(count: int) -> None:
    for name, changes in VARIANTS.items():
        rules = laid_over(changes)
        played = [await Simulation(seed).leather(rules) for seed in range(count)]
        won = [run for run in played if run["ending"] == "won"]
        sizes = (mean(run["ending"] == "won" for run in played if len(run["team"]) == size) for size in TEAM_SIZES)
        print(
            f"{name}: won {share(len(won), count)}; by 3, 4 and 5: {', '.join(f'{each:.0%}' for each in sizes)}; "
            f"{mean(run['rounds'] for run in played):.1f} Challenges; "
            f"Expert circle in {mean(run['circle'] == 'expert' for run in played):.0%}",
            flush=True,
        )


def throws() -> None:
    chance = random.Random(0)

    def stopped(wanted: float, error: float | None) -> float:
        if error is None:
            return target.sight(chance.uniform(0, 60), _HEAT)
        moment = min((tick / 200 for tick in range(400)), key=lambda at: abs(target.sight(at, _HEAT) - wanted))
        return target.sight(moment + chance.gauss(0, error), _HEAT)

    for circle in get_args(Circle):
        beside = (target.reach(_HEAT) + target.RADII[circle] - target.DIE) / 2
        for name, error in TIMING.items():
            aims = (Aim(x=stopped(beside, error), y=stopped(0, error)) for _ in range(_THROWS))
            landed = Counter(target.aimed(aim, circle, _HEAT, number).outcome for number, aim in enumerate(aims))
            print(
                f"{circle}, {name}: "
                + ", ".join(f"{each} {times / _THROWS:.0%}" for each, times in sorted(landed.items()))
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--runs", type=int, default=1000)
    given = parser.parse_args()
    throws()
    if given.runs:
        asyncio.run(runs(given.runs))
