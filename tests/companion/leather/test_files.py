"""The house rules file, a run's save and the printed Target."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from companion.games import read_save, resume
from companion.leather.house_rules import copy_house_rules, laid_over, load_house_rules
from companion.leather.printable import write_target
from companion.leather.saved import SavedRun
from companion.problems import Problem
from engine.leather import moves as m
from tests.support.commands import replies, run
from tests.support.games import listed_saves
from tests.support.runs import A, earn, run_table

FIXTURES = Path(__file__).parents[2] / "fixtures"


def test_a_version_1_house_rules_file_opens():
    rules = load_house_rules(FIXTURES / "house-rules-v1.toml")
    assert (rules.progress.victory_points, rules.trauma.out_at, rules.row(12).trauma) == (4, 3, "everyone")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_your_own_file_is_laid_over_ours_and_never_overwritten(encoding):
    path = copy_house_rules()
    assert load_house_rules(path) == laid_over({})
    path.write_text("[heat]\r\nstart = 5 # página 70\r\n", encoding=encoding)
    assert copy_house_rules() == path
    assert load_house_rules().heat.model_dump() == {"start": 5, "growth": 1}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[heat]\nstrat = 4", "heat.strat"),
        ("[progress]\nvictory_points = 21", "progress.victory_points.*20"),
        ("heat = 4", "heat"),
        ("[odds]\nexpert = 0.4", "odds.expert"),
        ('[[miss_chart]]\nat_least = 6\nlose_pips = true\ntrauma = "nobody"', "first row"),
        ("version = 2", "Update"),
        ("[heat", "not valid TOML"),
        ("#" * 200_001, "over the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_in_the_house_rules_is_named(home, text, cause):
    (home / "house-rules.toml").write_text(text)
    with pytest.raises(Problem, match=f"house-rules.toml.*{cause}"):
        load_house_rules()


def test_a_run_keeps_its_own_house_rules_and_survives_a_torn_line():
    table = run_table(heat={"start": 6})
    table.play(m.Narrate(text="Run."))
    earn(table, A)
    table.close()
    with table.file.path.open("ab") as file:
        file.write(b'{"id":4,"par')
    (resumed := resume(table.file.path)).close()
    assert (type(resumed), resumed.recovered, resumed.view(), resumed.view().board.heat) == (
        SavedRun,
        True,
        table.view(),
        6,
    )
    assert ["on the run" in each.resume_label for each in listed_saves()] == [True]


@pytest.mark.parametrize("name", ["save-v4-leather.jsonl", "save-v4-bridged.jsonl"])
def test_a_version_4_run_and_its_interrogation_open_whole(name):
    save = read_save(FIXTURES / name)
    stored = [json.loads(line) for line in (FIXTURES / name).read_bytes().splitlines()]
    assert [each.model_dump(mode="json", exclude_unset=True) for each in save.game.entries] == stored[1:]
    state = save.game.state
    assert state.board.ending if save.header.game == "leather" else state.backstory.file


def test_a_run_that_has_been_tampered_with_is_left_alone(home):
    path = Path(shutil.copy(FIXTURES / "save-v4-leather.jsonl", home / "run.jsonl"))
    path.write_text(damaged := path.read_text("utf-8").replace('"count":', '"count":9', 1), "utf-8")
    with pytest.raises(Problem, match="damaged at line"):
        resume(path)
    assert path.read_text("utf-8") == damaged


def test_the_target_is_drawn_to_size_and_credits_the_author(home):
    write_target(home / "target.svg")
    drawing = ElementTree.parse(home / "target.svg").getroot()
    assert [each.get("r") for each in drawing.iter("{http://www.w3.org/2000/svg}circle")] == ["92", "61", "48"]
    assert run("leather", "--target", home / "t.html").returncode == 0
    assert "Sebastian Hickey" in (home / "t.html").read_text()


def test_simulated_runs_repeat_from_their_seed_and_end_both_ways():
    arguments = ("simulate", "--game", "leather", "--no-model", "--json", "--games", 12)
    played = replies(*arguments, lines=[])
    assert {each["ending"] for each in played} == {"won", "lost"}
    assert replies(*arguments, "--seed", 11, "--games", 1, lines=[]) == played[-1:]
