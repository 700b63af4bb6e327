from companion.judge import encoder
from companion.judge.taste import load_taste
from engine.threes import moves as m
from prompts.load import deck
from tests.support.games import D, P, T, aloud, ask, table
from tests.support.jokes import FLAT, FUNNY, QUESTION
from tests.support.players import playing


def third_answer_due(**header):
    played = table("121212", **header)
    ask(played, D, QUESTION)
    aloud(played, D, P)
    return played


async def test_a_laugh_has_its_score_in_f3_and_is_the_line_of_the_night():
    async with playing(third_answer_due()) as players:
        await players.say(FUNNY)
        assert [words in players.screen for words in ("All six dice drop", "Local scorer")] == [True, False]
        await players.press("f3")
        assert "Round 1, Tony: a laugh. Local scorer: 0." in players.screen
        await players.press("escape")
        players.room.session.play(m.Confess(by=T, accomplice=P))
        await players.reveal()
        assert f"Line of the night, Tony: “{FUNNY[:40]}" in players.screen


async def test_an_overrule_is_remembered_until_it_is_reset():
    async with playing(third_answer_due()) as players:
        await players.say(FLAT)
        await players.press("ctrl+l")
        flipped = next(beat.event for beat in players.view.story if beat.event.event == "judged")
        assert flipped.text in deck().cards["late_laugh"]
        assert [(each.text, each.laughed) for each in load_taste().lessons] == [(FLAT, True)]
    async with playing(third_answer_due()) as players:
        await players.say(FLAT)
        assert "taste: +" in next(beat.event.mark.reason for beat in players.view.story if beat.event.event == "judged")
        await players.command("reset the judge")
        assert not load_taste().lessons


async def test_the_game_goes_on_with_a_damaged_taste_file_or_scorer(home, monkeypatch):
    (home / "taste.json").write_text("{")
    async with playing(third_answer_due()) as players:
        await players.say(FUNNY)
        assert (players.view.round, "damaged" in players.screen) == (2, True)
    monkeypatch.setattr(encoder, "WEIGHTS", home)
    async with playing(third_answer_due()) as players:
        await players.say(FUNNY)
        assert (players.view.round, "laugh scorer" in players.screen) == (2, True)
