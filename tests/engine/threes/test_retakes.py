from engine.terms import Role
from engine.threes import moves as m
from engine.threes.events import Answered
from engine.threes.view import view
from tests.support.games import D, P, T, aloud, ask, game, quiet_round, recall, refused, say, tell


def said(story):
    return [beat.event.text for beat in story if isinstance(beat.event, Answered) and beat.event.text]


def retaking():
    """Two rounds and an ending, and then round 1 again from its first answer."""
    played = game()
    ask(played)
    say(played, D, "I hid a lobster.")
    aloud(played, P, T)
    played.play(m.Verdict(laughed=True))
    ask(played)
    played.play(m.Confess(by=D, accomplice=P))
    before = played.state
    played.play(m.Retake(entry=2))
    return played, before


def second_take(played):
    say(played, D, "I sold the piano.")
    aloud(played, P, T)
    assert not view(played, Role.TABLE).retake_done
    played.play(m.Verdict(laughed=False))


def test_both_takes_are_in_view_and_either_can_be_kept():
    played, before = retaking()
    assert (played.state.awaiting, played.state.up, played.state.ended) == ("answer", (D,), None)
    second_take(played)
    seen = view(played, Role.TABLE)
    assert (seen.retake, seen.retake_done, seen.crime) == (1, True, None)
    assert (said(seen.first_take), said(seen.story)) == (["I hid a lobster."], ["I sold the piano."])
    played.play(m.KeepTake(take="first"))
    assert played.state == before

    played, _ = retaking()
    second_take(played)
    played.play(m.KeepTake(take="second"))
    quiet_round(played)
    assert (played.state.round, played.state.retake) == (2, None)
    assert said(view(played, Role.TABLE).story) == ["I sold the piano."]


def test_undoing_past_the_start_of_a_retake_returns_to_the_first_take():
    played, before = retaking()
    say(played, D, "I sold the piano.")
    played.play(m.Undo())
    assert played.state.retake
    played.play(m.Undo())
    assert played.state == before


def test_one_retake_at_a_time():
    played, _ = retaking()
    assert refused(played, m.Retake(entry=1)).rule == "out_of_turn"
    assert refused(game(), m.KeepTake(take="first")).rule == "out_of_turn"


def test_a_strike_holds_in_both_takes():
    played, _ = retaking()
    played.play(m.Strike(entry=1))
    assert view(played, Role.TABLE).first_take[0].struck
    played.play(m.KeepTake(take="first"))
    assert view(played, Role.TABLE).story[0].struck


def test_a_retake_gives_no_fresh_roll():
    played = game()
    ask(played)
    tell(played, D, rolled=(3, 4))
    played.play(m.Retake(entry=2))
    assert refused(played, recall(D, rolled=(6, 6))).rule == "wrong_dice"


def test_undo_does_not_reopen_a_retake_that_is_settled():
    played, _ = retaking()
    second_take(played)
    played.play(m.KeepTake(take="second"))
    played.play(m.Undo())
    assert (played.state.awaiting, played.state.retake) == ("verdict", None)
    assert said(view(played, Role.TABLE).story) == ["I sold the piano."]
