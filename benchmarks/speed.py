"""How quick Threes is, each figure beside its baseline from the same run. It needs a POSIX terminal.

python -m benchmarks.speed
"""

import asyncio
import gc
import json
import os
import pty
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.laughs import CASES
from companion.config.settings import Settings
from companion.export.export import exported
from companion.games import case_file
from companion.threes.header import Header
from companion.threes.saved import SavedThrees
from engine.refusal import Refusal
from engine.threes import moves as m
from engine.threes.dice import dealt
from engine.threes.game import Game
from prompts.load import STOCK_NAMES
from tui.app import ThreesApp
from tui.controller import LaunchOptions

_TIMES, _KEYS = 31, 80
_THREES = str(Path(sys.executable).with_name("threes"))
_EMPTY = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("New game")
Empty().run()
"""
_ANSWERS = [json.loads(line)["text"] for line in (CASES / "implication.jsonl").read_bytes().splitlines()]


def report(name: str, ours: float, baseline: str, theirs: float, target: float) -> None:
    ratio = ours / theirs
    print(
        f"{name}: {1000 * ours:.2f} ms; {baseline}: {1000 * theirs:.2f} ms; {ratio:.2f}×, target {target:g}×",
        flush=True,
    )


def in_turn(*jobs: Callable[[], float], times: int = _TIMES) -> list[float]:
    """Medians. The jobs alternate, so that a busy moment falls on them alike."""
    return [median(each[1:]) for each in zip(*([job() for job in jobs] for _ in range(times + 1)), strict=True)]


def timed(job: Callable[[], object]) -> float:
    gc.collect()  # what the last job left
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def command(*arguments: str) -> float:
    return timed(partial(subprocess.run, arguments, check=True, capture_output=True))


def first_frame(*arguments: str) -> float:
    """Until a row of the menu reaches the terminal."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (30, 100))
    began, seen = time.perf_counter(), b""
    with subprocess.Popen(arguments, stdin=theirs, stdout=theirs, stderr=theirs) as child:
        os.close(theirs)
        try:
            while b"New game" not in seen:
                seen += os.read(ours, 65536)
            return time.perf_counter() - began
        finally:
            child.kill()
            os.close(ours)


def long_game(rounds: int) -> Game:
    """It stops with a question on the table."""
    game = Game.start(
        m.Start(suspects=STOCK_NAMES, seed=1, dice=dealt(STOCK_NAMES, [1, 2, 2, 1, 1, 2]), crime="Arson.")
    )
    for number in range(rounds):
        if number:
            while up := game.state.up:
                text = _ANSWERS[game.head % len(_ANSWERS)]
                charge = m.Charge(target=up[0], way="means") if len(up) == 2 else None
                game.play(m.Answer(by=up[0], text=text, overrule=True, implicates=charge))
            game.play(m.Verdict(laughed=number % 3 == 0))
        game.play(m.Ask(to=STOCK_NAMES[number % 3], text=f"Where were you at {number} past two?"))
    return game


def referee() -> list[float]:
    """Each answer is new to it, so no cache helps."""
    game, taken = long_game(2), []
    for text in _ANSWERS:
        move = m.Answer(by=game.state.up[0], text=f"Well, {text}")
        began = time.perf_counter()
        with suppress(Refusal):
            game.propose(move)
        taken.append(time.perf_counter() - began)
    return sorted(taken)


async def key_press(rounds: int) -> float:
    """The processor's time for a key, with the live count and the redraw."""
    app = ThreesApp(lambda: LaunchOptions(Settings(no_model=True), SavedThrees.saved_anew(Header(), long_game(rounds))))
    async with app.run_test(size=(100, 30)) as pilot:
        await pilot.pause(3)
        taken = []
        for key in ("I was in the sauna with Tony all night. " * 9)[:_KEYS]:
            began = time.process_time()
            await pilot.press({" ": "space", ".": "full_stop"}.get(key, key))
            taken.append(time.process_time() - began)
        return median(taken)


def open_and_export(path: Path) -> float:
    return timed(lambda: exported(case_file(path), "html"))


def start_up(times: int = _TIMES) -> None:
    def compare(name: str) -> None:
        jobs = partial(first_frame, _THREES), partial(first_frame, sys.executable, "-c", _EMPTY)
        ours, empty = in_turn(*jobs, times=times)
        report(name, ours, "an empty Textual app", empty, 1.5)

    compare("the menu, with no saves")
    for number in range(30):
        game = long_game(12)
        if number % 3:
            game.play(m.Confess(by=STOCK_NAMES[0], accomplice=STOCK_NAMES[1]))
        SavedThrees.saved_anew(Header(), game).close()
    compare("the menu, with 30 saves")  # the run that is not counted fills the cache


def main() -> None:
    start_up()
    ours, theirs = in_turn(partial(command, _THREES, "--help"), partial(command, sys.executable, "-c", "import openai"))
    report("threes --help", ours, "import openai", theirs, 0.25)
    taken = referee()
    report("the referee", median(taken), "its allowance", 0.001, 1)
    print(f"  95th percentile: {1000 * taken[len(taken) * 95 // 100]:.2f} ms")
    late, early = in_turn(lambda: asyncio.run(key_press(200)), lambda: asyncio.run(key_press(2)), times=9)
    report("a key at round 200", late, "at round 2", early, 1)
    tables = [SavedThrees.saved_anew(Header(), long_game(rounds)) for rounds in (1000, 100)]
    long, short = in_turn(*(partial(open_and_export, table.file.path) for table in tables))
    report("opening and exporting 1,000 rounds", long, "100 rounds", short, 12)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["THREES_HOME"]:
        # Both sides run from compiled bytecode, as an installed program does after its first start.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = os.environ["THREES_HOME"]
        main()
