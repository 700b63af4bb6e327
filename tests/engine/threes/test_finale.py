import pytest

from engine.terms import Role
from engine.threes import events as e
from engine.threes import moves as m
from engine.threes.terms import Spectator
from engine.threes.view import view
from tests.support.games import CAST, CRIME, D, P, T, ask, game, quiet_round, refused, tell

FAN = Spectator(id="abc", name=D)


def confessed(**more):
    ask(played := game(**more))
    played.play(m.Confess(by=D, accomplice=P))
    return played


def guesses(played, seat):
    return [(b.event.text, b.event.closeness) for b in view(played, seat).story if isinstance(b.event, e.Guessed)]


@pytest.mark.parametrize(
    "move", [m.LastWords(by=D, text="Bye."), m.Guess(by=D, text="Arson."), m.Advance(stage="crime_shown")]
)
def test_none_of_it_comes_before_the_ending(move):
    ask(played := game())
    assert refused(played, move).rule == "out_of_turn"


def test_the_jailed_get_last_words_once_and_then_the_guessing_opens():
    played = confessed()
    assert (played.state.finale, played.state.awaiting, view(played, T).up) == ("last_words", None, (D, P))
    assert "walked free" in refused(played, m.LastWords(by=T, text="Bye.")).reason
    assert refused(played, m.LastWords(by=D, text=" ")).rule == "bad_input"
    played.play(m.LastWords(by=D, text="Feed my ferns. Water the cat. Sell the rest."))
    assert refused(played, m.LastWords(by=D, text="Also.")).rule == "out_of_turn"
    played.play(m.LastWords(by=P, text="", passes=True))
    assert (played.state.finale, view(played, T).up, played.state.ended.jailed) == ("guessing", CAST, (D, P))


def test_everyone_guesses_once_and_a_spectator_cannot_pass_for_a_suspect():
    played = confessed()
    played.play(m.AudienceGuess(spectator=FAN, text="Arson."))
    played.play(m.Guess(by=D, text="Fraud."))
    renamed = m.AudienceGuess(spectator=Spectator(id="abc", name="Zed"), text="Theft.")
    assert [refused(played, each).rule for each in (renamed, m.Guess(by=D, text="Theft."))] == ["out_of_turn"] * 2
    assert refused(confessed(crime=""), m.Guess(by=D, text="Fraud.")).rule == "bad_input"


@pytest.mark.parametrize("seat", [Role.TABLE, T])
def test_guesses_then_the_crime_are_secret_until_each_is_shown(seat):
    played = confessed()
    played.play(m.Guess(by=D, text="We took a reptile dancing.", closeness="near"))
    assert (guesses(played, seat), CRIME.text in repr(view(played, seat))) == ([("", "cold")], False)
    played.play(m.Advance(stage="guesses_shown"))
    assert (guesses(played, seat), view(played, seat).crime) == ([("We took a reptile dancing.", "cold")], None)
    assert "too late" in refused(played, m.Guess(by=T, text="The same.")).reason
    played.play(m.Advance(stage="crime_shown"))
    assert (guesses(played, seat)[0][1], view(played, seat).crime) == ("near", CRIME.text)


def test_the_finale_never_goes_back_and_the_table_can_overrule_a_guess():
    played = confessed()
    played.play(m.Guess(by=D, text="Arson."))
    guess = played.head
    assert refused(played, m.Regrade(entry=guess, closeness="near")).rule == "out_of_turn"
    played.play(m.Advance(stage="crime_shown"))
    assert played.propose(m.Advance(stage="guessing")) is None
    assert refused(played, m.Regrade(entry=1, closeness="near")).rule == "bad_input"
    played.play(m.Regrade(entry=guess, closeness="near"))
    assert guesses(played, T) == [("Arson.", "near")]


def test_a_new_name_changes_nothing_else():
    quiet_round(played := game())
    ask(played, D, "Douglas, where were you?")
    tell(played, D)
    played.play(m.RollOver(by=P, on=D))
    renamed = played.renamed(D, "human")
    assert (renamed.state.dice[P]["human"], renamed.state.rolled_over.on) == (played.state.dice[P][D], "human")
    assert "Douglas, where were you?" in repr(renamed.entries)
    assert played.renamed(D, "Doug").renamed("Doug", D).entries == renamed.renamed("human", D).entries == played.entries
