"""The installed command, run from outside the checkout. `.ci/install` points THREES_COMMAND at each kind of install."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.terminals import terminal

ROOT = Path(__file__).parents[1]
THREES = os.environ.get("THREES_COMMAND") or str(Path(sys.executable).with_name("threes"))
PACKAGES = ("companion", "engine", "prompts", "tui")


@pytest.fixture(autouse=True)
def elsewhere(home, monkeypatch):
    monkeypatch.chdir(home)
    monkeypatch.delenv("PYTHONPATH", raising=False)


def output(*command):
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def test_every_prompt_pack_style_and_weight_is_installed():
    python = Path(THREES).resolve().with_name("python")
    site = Path(output(python, "-c", "import engine; print(engine.__path__[0])").strip()).parent
    files = [path for name in PACKAGES for path in (ROOT / name).rglob("*.*") if "__pycache__" not in path.parts]
    assert not [path for path in files if not (site / path.relative_to(ROOT)).is_file()]


def test_a_game_is_played_to_its_end_in_a_terminal_and_exported():
    with terminal(THREES, "solo", "--no-model", "--pack", "cruise") as screen:
        assert screen.shows("Your name"), screen.text
        screen.press("Robin\r", until="Speak to the Interrogator")
        screen.press("/confess\r", until="This ends the game")
        screen.press("\r", until="Who goes down with you?")
        screen.press("\r", until="Confess to what")
        screen.press("It was us.\r", until="CONFESSION")
        assert screen.quit() == 0
    assert "It was us." in output(THREES, "export")


@pytest.mark.parametrize("game", ["threes", "leather"])
def test_ai_seats_finish_a_game(game):
    assert json.loads(output(THREES, "simulate", "--game", game, "--no-model", "--json"))["ending"]


def test_the_scorer_runs():
    assert 0 < json.loads(output(THREES, "judge", "--no-model", "Losing a custody battle to a swan."))["score"] < 1


def test_version_and_completion(monkeypatch):
    assert output(THREES, "--version").startswith("threes 0.")
    for name, value in {"_THREES_COMPLETE": "complete_bash", "COMP_WORDS": "threes lea", "COMP_CWORD": "1"}.items():
        monkeypatch.setenv(name, value)
    assert output(THREES).split() == ["leather", "learn"]
