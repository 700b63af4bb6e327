import pytest

from engine.terms import Role
from engine.text.plain import plain
from engine.threes import moves as m
from engine.threes.view import view
from tests.support.games import CRIME, D, P, T, aloud, ask, game, quiet_round, recall, say


def test_only_the_interrogator_sees_the_crime_until_the_end_and_nobody_the_seed():
    g = game(seed=987654321)
    ask(g)
    assert [CRIME.text in repr(view(g, seat)) for seat in (Role.INTERROGATOR, Role.TABLE, D)] == [True, False, False]
    g.play(m.Confess(by=D, accomplice=P))
    assert view(g, D).crime is None
    assert view(g.concluded(), D).crime == CRIME.text
    assert "987654321" not in repr(view(g, Role.INTERROGATOR))


@pytest.mark.parametrize("seat", [Role.TABLE, Role.INTERROGATOR, T])
def test_games_that_differ_only_in_covered_dice_look_the_same(seat):
    views = []
    for dice, roll in (("451111", (4, 4)), ("561111", (5, 6))):
        g = game(dice)
        g.play(m.Cover(by=D))
        quiet_round(g, laughed=True)
        ask(g, P)
        aloud(g, P, accusing=D)
        g.play(recall(D, ((D, P), (D, T)), rolled=roll))
        views.append(view(g, seat))
        assert view(g, D).rolled == roll
    assert views[0] == views[1]
    assert views[0].bonds == ((P, T),)


def test_a_struck_line_leaves_the_view_and_stays_out_when_the_game_is_wound_back():
    g = game()
    ask(g, D, "It says here that you juggle. Why?")
    say(g, D, "I was at bingo.")
    g.play(m.Strike(entry=1))
    g.play(m.Undo(entry=2))
    assert "juggle" not in repr(view(g, Role.INTERROGATOR))
    assert g.state.cited == {D}


def test_control_codes_become_plain_text():
    assert plain("\x1b[2J[sobs]\r\n\x07\x9b\u202ehi") == "␛[2J[sobs]\n␇\ufffdhi"
