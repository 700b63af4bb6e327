"""Each command that reads many things, at the size that a keen table reaches. `threes judge` has its own tests."""

import json
import shutil
from pathlib import Path

import pytest

from companion.judge.taste import KEPT, Lesson, Taste, store_taste
from tests.support.commands import replies, run
from tests.support.games import CAST

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_check_answers_each_line_of_a_long_file_in_order(home):
    lines = [{"text": "Zoë ran. " * (1 + number % 6), "cast": CAST} for number in range(1500)]
    (home / "in.jsonl").write_text("".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines), "utf-8")
    for answered in (replies("check", home / "in.jsonl", lines=[]), replies("check", lines=lines)):
        assert [reply["sentences"] for reply in answered] == [1 + number % 6 for number in range(1500)]


def test_a_long_game_is_simulated_refereed_and_asked_about_at_every_round():
    (game,) = replies("simulate", "--length", "long", "--no-model", "--json", "--seed", 0, lines=[])
    assert game["rounds"] >= 19  # the last round is left for someone to crack in
    assert replies("referee", lines=game["moves"])[-1]["ending"] == game["ending"]
    rounds, stories = [], []
    for move in game["moves"]:
        if move["move"] == "ask":
            stories.append(json.dumps({"crime": "arson", "suspects": CAST, "rounds": rounds}))
            rounds.append({"question": move["text"], "to": move["to"], "answers": []})
        elif move["move"] in ("answer", "recall"):
            rounds[-1]["answers"].append({"by": move["by"], "text": move["text"]})
    asked = replies("ask", "--no-model", "--length", "long", lines=stories)
    assert [reply["text"][-1] for reply in asked] == ["?"] * game["rounds"]


@pytest.mark.parametrize("form", ["html", "markdown", "fountain", "json"])
def test_a_whole_game_is_exported_from_among_many(home, form):
    (home / "saves").mkdir()
    for number in range(60):
        shutil.copy(FIXTURES / "save-v5.jsonl", home / "saves" / f"{number}.jsonl")
    done = run("export", "--format", form)
    assert (done.returncode, b"round 12" in done.stdout.lower()) == (0, True)


def test_a_year_of_practice_is_plotted(home):
    header, first, *_ = (FIXTURES / "practice-v1.jsonl").read_text(encoding="utf-8").splitlines()
    results = (json.dumps(json.loads(first) | {"id": str(number)}) for number in range(365))
    (home / "practice.jsonl").write_text("\n".join([header, *results, ""]), encoding="utf-8")
    assert b"Next:" in run("stats").stdout
    assert len(replies("stats", "--json", lines=[])[0]["results"]) == 365


def test_a_full_taste_is_listed_and_used():
    lessons = [Lesson(game="tonight", text=f"I sold goat {number}.", laughed=False) for number in range(KEPT)]
    store_taste(Taste(lessons=lessons))
    assert run("taste").stdout.count(b"not funny") == KEPT
    assert "Your table's taste: -" in replies("judge", "I sold goat 7.", "--taste", lines=[])[0]["reason"]
