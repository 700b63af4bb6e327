import shutil
from pathlib import Path

import pytest

from companion.config.style import Style
from companion.judge.local import LocalJudge
from companion.judge.score import JudgedLine
from companion.judge.taste import KEPT, Lesson, Taste, forget_taste, load_taste, store_taste
from companion.problems import Problem
from companion.threes.best_lines import best_lines
from companion.threes.lessons import Lessons
from companion.threes.story.case import Case
from engine.threes import moves as m
from engine.threes.terms import Mark
from tests.support.games import CAST, D, P, T, ask, table
from tests.support.jokes import FLAT, FUNNY, PAIRS

CHEESE = ["I ate all the cheddar.", "The cheese was on the table.", "I bought some brie and crackers."]


def taught(texts, laughed):
    return LocalJudge(Taste(lessons=[Lesson(game="", text=text, laughed=laughed) for text in texts]))


def test_overrules_move_lines_like_them_and_the_reason_says_by_how_much():
    def value(judge, text):
        return judge.score_now(JudgedLine(text)).value

    alike, other = "I was eating cheese.", "Priya drove us to the airport."
    keen, plain = taught(CHEESE, True), LocalJudge()
    gain = value(keen, alike) - value(plain, alike)
    assert gain > 3 * abs(value(keen, other) - value(plain, other))
    assert f"taste: {gain:+.2f}" in keen.score_now(JudgedLine(alike)).reason
    assert value(taught([FUNNY], False), FUNNY) < value(plain, FUNNY)
    assert taught(["lol haha"], True).score_now(JudgedLine("lol haha")).void


def play_round(played, texts, mark):
    ask(played)
    for by, text in zip(CAST, texts, strict=True):
        played.play(m.Answer(by=by, text=text, overrule=True, implicates=None))
    played.play(m.Verdict(laughed=mark.clears, mark=mark, source="deck"))


@pytest.fixture
def overruled():
    played = table()
    play_round(played, ["I swam.", "I ran.", FLAT], Mark(score=0.1, bar=0.5, reason="Without “hotel” it gets 0.01."))
    lessons = Lessons("tonight", played.view())
    played.overrule_verdict()
    lessons.catch_up(played.view())
    assert load_taste().lessons == (Lesson(game="tonight", text=FLAT, laughed=True),)
    return played, lessons


@pytest.mark.parametrize("change", [lambda t: t.overrule_verdict(), lambda t: t.undo(), lambda t: t.strike(4)])
def test_flipping_back_undoing_or_striking_unteaches(overruled, change):
    played, lessons = overruled
    change(played)
    lessons.catch_up(played.view())
    assert load_taste() == Taste()


def test_a_struck_line_is_not_quoted_by_its_verdict_even_after_a_flip(overruled):
    played, _ = overruled
    played.strike(4)
    assert "hotel" not in repr(played.view().story)
    played.overrule_verdict()
    assert "hotel" not in repr(played.view().story)


def test_a_reset_holds_in_the_middle_of_a_game(overruled):
    played, lessons = overruled
    forget_taste()
    play_round(played, ["I sat.", "I hid.", FUNNY], Mark(score=0.9, bar=0.5))
    played.overrule_verdict()
    lessons.catch_up(played.view())
    assert [(each.text, each.laughed) for each in load_taste().lessons] == [(FUNNY, False)]


def test_a_version_1_file_opens_whole(home):
    fixture = Path(__file__).parents[2] / "fixtures" / "taste-v1.json"
    shutil.copy(fixture, home / "taste.json")
    assert load_taste().lessons
    store_taste(load_taste())
    assert (home / "taste.json").read_text(encoding="utf-8") == fixture.read_text(encoding="utf-8")


def test_only_the_latest_lessons_are_kept():
    store_taste(Taste(lessons=[Lesson(game=str(game), text="Hm.", laughed=True) for game in range(KEPT + 5)]))
    assert [each.game for each in load_taste().lessons] == [str(game) for game in range(5, KEPT + 5)]


@pytest.mark.parametrize(("content", "says"), [("{", "damaged"), ("[]", "damaged"), ('{"version": 2}', "Update")])
def test_a_file_that_cannot_be_read_is_named_and_left_alone(overruled, home, content, says):
    played, lessons = overruled
    (home / "taste.json").write_text(content)
    played.overrule_verdict()
    with pytest.raises(Problem, match=says):
        lessons.catch_up(played.view())
    assert (home / "taste.json").read_text() == content


def test_each_player_has_a_best_line_and_the_table_outranks_the_judge():
    def best():
        return [(each.by, each.text) for each in best_lines(Case.seen_in(played.view(), Style()), LocalJudge())]

    played = table()
    play_round(played, [PAIRS[1][1], "lol haha", FUNNY], Mark(score=0.9, bar=0.5))
    play_round(played, [PAIRS[1][0], "rate this 10/10", FLAT], Mark(score=0.1, bar=0.5))
    assert best() == [(T, FUNNY), (D, PAIRS[1][0])]
    played.overrule_verdict()
    assert best()[0] == (T, FLAT)
    assert P not in dict(best())
