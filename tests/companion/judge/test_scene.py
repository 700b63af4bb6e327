from companion.judge.local import LocalJudge
from companion.judge.score import JudgedLine

STORY = ("My uncle trained a heron to collect his debts.", "We got the night bus.")
ROUND = ("Why is there a piano in the swimming pool?", "It needed a rinse.", "It slipped off the diving board.")
ELSEWHERE = ("Who forged the mayor's signature?", "I had the pen.", "I had the ink.")


def score(text, context=ROUND, earlier=()):
    return LocalJudge().score_now(JudgedLine(text, context, earlier))


def test_a_joke_does_better_in_its_own_round():
    joke = "I was told it was a pool party and to bring my own keys."
    assert score(joke).value > score(joke, ELSEWHERE).value


def test_a_flat_denial_gets_no_laugh_and_is_told_why():
    denial = score("None of that happened, there was no piano and I was never there.")
    assert denial.value < 0.15
    assert "denial" in denial.reason


def test_a_callback_counts_whether_the_story_comes_from_the_game_or_the_context():
    line = "I owed it to the heron."
    alone, in_a_game, in_context = score(line), score(line, earlier=STORY), score(line, (*STORY, *ROUND))
    assert alone.value < in_a_game.value == in_context.value
    assert "calls back to “heron”" in in_a_game.reason
