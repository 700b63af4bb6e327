import errno
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from companion.config.style import Style
from companion.files import home
from companion.problems import Problem
from companion.threes.coach.skills import PAR, Tally
from companion.threes.practice.drill import Drill, next_drill
from companion.threes.practice.history import PracticeResult, now, read_results, record
from prompts.practice import drills
from tests.support.commands import run
from tui.threes.practice.chart import chart

FIXTURE = Path(__file__).parents[3] / "fixtures" / "practice-v1.jsonl"


def result(name="a", **tallies):
    given = tallies or {"top": (1, 4)}
    return PracticeResult(
        id=name,
        at=now(),
        kind="drill",
        tallies={skill: Tally(hits=hits, tries=tries) for skill, (hits, tries) in given.items()},
    )


def test_a_real_version_1_history_opens_whole_and_is_only_added_to():
    shutil.copy(FIXTURE, home.practice_file())
    ids = {json.loads(row)["id"] for row in FIXTURE.read_text().splitlines()[1:]}
    assert {each.id for each in read_results()} == ids
    assert {each.kind for each in read_results()} == {"game", "drill"}
    record(result())
    assert home.practice_file().read_bytes().startswith(FIXTURE.read_bytes())


def test_a_later_line_replaces_one_with_its_id():
    for each in (result("a"), result("b"), result("a", top=(2, 4)), result("a", top=(2, 4))):
        record(each)
    assert [(each.id, each.tallies["top"].hits) for each in read_results()] == [("a", 2), ("b", 1)]
    assert len(home.practice_file().read_text().splitlines()) == 4


@pytest.mark.parametrize(
    "saved",
    [lambda data: data + b'{"id":"half', lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"), bytes.rstrip],
)
def test_a_torn_line_or_an_editors_touch_loses_nothing(saved):
    record(result("a"))
    home.practice_file().write_bytes(saved(home.practice_file().read_bytes()))
    record(result("b"))
    assert [each.id for each in read_results()] == ["a", "b"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"version":1', b'"version":2', "Update Threes"),
        (b'"hits":1', b'"hits":9', "damaged at line 2"),
        (b"threes-practice", b"shopping", "damaged at line 1"),
    ],
)
def test_a_history_that_cannot_be_read_is_left_alone(old, new, cause):
    record(result())
    home.practice_file().write_bytes(damaged := home.practice_file().read_bytes().replace(old, new))
    for use in (read_results, lambda: record(result("b"))):
        with pytest.raises(Problem, match=cause):
            use()
    assert home.practice_file().read_bytes() == damaged


def test_a_full_disk_keeps_what_was_there(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "full")

    record(result("a"))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Problem, match="disk is full"):
        record(result("b"))
    assert [each.id for each in read_results()] == ["a"]


def test_two_writers_take_turns():
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(record, map(result, "abcdef")))
    assert sorted(each.id for each in read_results()) == list("abcdef")


def test_the_next_drill_follows_the_weakest_skill_and_moves_on_as_it_mends():
    history = [result(sentences=(9, 10), top=(2, 5), turn=(1, 1), clock=(2, 10), justify=(8, 10), implicate=(3, 5))]
    assert next_drill(history) == "clock"
    assert next_drill([*history, result(clock=(6, 6)), result(clock=(6, 6))]) == "implicate"


REPLIES = {
    "sentences": lambda task, n: " ".join(f"I took goat {n}{at}." for at in range(task.count)),
    "implicate": lambda task, n: (
        task.order.split()[3]
        + {
            "Means:": " had a crowbar for the piano",
            "Motive:": " owed the chef a kidney",
            "Opportunity:": " was alone with the goat",
        }[task.order.split()[5]]
        + f" on day {n}."
    ),
    "justify": lambda task, n: f"I {task.heard[0][1][22:-6]} because my landlord asked {n} times.",
    "turn": lambda task, n: (
        f"The ferret ate {n} medals. " + ("We are best friends." if "close" in task.order else "I never forgave it.")
    ),
    "clock": lambda task, n: f"It was for the raffle, prize {n}.",
}


@pytest.mark.parametrize("skill", PAR)
def test_each_drill_can_be_passed_and_failed(skill):
    failed = Drill(skill, Style(), 1)
    while failed.task:
        failed.reply("No, never. " * (8 + len(failed.replies)))
    assert (failed.tally.hits, failed.tally.tries) == (0, 6 if skill == "clock" else 4)
    passed = Drill(skill, Style(), 1)
    if skill == "top":
        passed.reply(f"{passed.task.heard[2][1][:-1]}, and then lost a custody battle to a swan.")
    while passed.task and skill != "top":
        passed.reply(REPLIES[skill](passed.task, len(passed.replies)))
    assert passed.tally.hits == passed.tally.tries > 0, passed.replies


def test_a_good_joke_about_something_else_does_not_top_two_answers():
    for seed in range(6):
        drill = Drill("top", Style(), seed)
        drill.reply("My ex-wife still misses me, but her aim is improving.")
        assert not drill.tally.hits


def test_a_drill_is_one_scene_and_a_reply_that_the_coach_cannot_read_is_no_miss():
    drill = Drill("turn", Style(), 1)
    scene = next(each for each in drills().scenes if each.setting == drill.setting)
    assert [task.heard[0][1][:25] for task in drill.tasks] == [story[:25] for story in scene.stories]
    drill.reply("And then he looked at me, and we went home.")
    assert (drill.replies[0][1].hit, drill.tally.tries) == (None, 0)


def test_a_reading_can_be_overruled_but_not_the_clock_or_a_repeat():
    drill = Drill("justify", Style(), 1)
    for reply in (lambda: drill.reply("I never."), lambda: drill.reply("i never."), lambda: drill.run_out_of_time("")):
        reply()
        drill.overrule()
    assert [marked.hit for _, marked in drill.replies] == [True, False, False]


def test_the_chart_shows_each_skill_over_time_within_80_columns():
    rows = chart([result(str(hits), top=(hits, 7)) for hits in range(8)])
    assert " ".join(bar * 3 for bar in "▁▂▃▄▅▆▇█") in next(row for row in rows if row.startswith("Laughs"))
    assert max(map(len, chart([result(str(number)) for number in range(500)]))) <= 76


def test_stats_on_the_command_line():
    assert "No practice yet" in run("stats").stdout.decode()
    record(result(clock=(1, 6)))
    assert "Next: Beat the clock" in run("stats").stdout.decode()
    told = json.loads(run("stats", "--json").stdout)
    assert (told["next_drill"], told["results"][0]["tallies"]) == ("clock", {"clock": {"hits": 1, "tries": 6}})
