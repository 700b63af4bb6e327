import pytest

from companion.config.style import Style
from companion.threes.coach import craft, endings
from companion.threes.coach.debrief import debrief
from companion.threes.coach.hints import hints
from companion.threes.coach.retakes import retake_points
from companion.threes.coach.uptake import taken_up
from companion.threes.coach.ways_in import weakest_line
from companion.threes.story.case import Case
from companion.threes.story.warmth import turn_of
from engine.threes import moves as m
from engine.threes.terms import Effort, Mark
from engine.threes.view import view
from prompts.practice import angles
from tests.support.games import CAST, CRIME, D, P, T, aloud, ask, game, say

QUESTION = "Why is the goat in your bath?"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("The goat had a date.", "accepted"),
        ("No, but I did run the taps for the poor animal.", "accepted"),
        ("I couldn't lift the goat out again.", "accepted"),
        ("I didn't mean to get the goat wet.", "accepted"),
        ("No goat should have to shower.", "accepted"),
        ("The sheep was using the sink.", "accepted"),
        ("There is no goat.", "blocked"),
        ("That never happened.", "blocked"),
        ("No comment.", "blocked"),
        ("I don't remember.", "passed"),
        ("Yeah, the quarterly sales figures are up again, Linda.", "passed"),
    ],
)
def test_offers(text, read):
    found = taken_up(text, QUESTION)
    assert (found.uptake, found.score >= 0.5) == (read, read == "accepted")


def test_three_random_words_accept_nothing_and_a_models_opinion_counts():
    assert taken_up("Copper lantern spatula", QUESTION).uptake != "accepted"
    assert [taken_up("It was for charity.", QUESTION, opinion).uptake for opinion in (3, -4)] == ["accepted", "passed"]


@pytest.mark.parametrize(
    ("text", "rolled", "fits"),
    [
        ("and he ate it in front of me. I count my sandwiches when he visits.", "apart", True),
        ("and she jumped in after me, in her good coat.", "close", True),
        ("She ate the sandwich. I never trusted her again.", "close", False),
    ],
)
def test_an_ending_may_show_what_it_does_not_say(text, rolled, fits):
    assert endings.fits(text, rolled) is fits


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("He came back for me. We've been friends ever since.", "close"),
        ("I hated her for years. Now I trust her with my life.", "close"),
        ("She ate the sandwich. I never trusted her again.", "apart"),
        ("We don't talk any more.", "apart"),
        ("Then the bus came.", "neither"),
    ],
)
def test_which_way_a_story_turns(text, read):
    assert turn_of(text) == read


def test_the_other_readings():
    assert craft.specifics("I fed the goat nine waffles.", [QUESTION], CAST) == ["waffles"]
    assert craft.specifics("It took three years.", [QUESTION], CAST) == ["three years"]
    assert craft.specifics("It was a whole situation with the goat.", [QUESTION], CAST) == []
    assert craft.callback("It wanted the trombone.", ["I sold a trombone."], [QUESTION], CAST) == "trombone"
    assert craft.callback("The goat did it.", ["I sold a goat."], [QUESTION], CAST) is None
    assert craft.gift("Tony had a harpoon.", T, CAST) == "harpoon"
    assert craft.gift("I was holding a pineapple. Tony is guilty.", T, CAST) is None


def played_out():
    played = game("111111")
    ask(played, D, QUESTION)
    played.play(m.Answer(by=D, text="The goat wanted my trombone.", effort=Effort(seconds=10)))
    aloud(played, P, T)
    played.play(m.Verdict(laughed=False))
    ask(played, D, "Who drove the tractor?")
    slow = Effort(seconds=50, slips=("sentence_count", "sentence_count", "address"))
    played.play(m.Answer(by=D, text="There is no tractor.", effort=slow))
    aloud(played, P, T)
    played.play(m.Verdict(laughed=False))
    ask(played, P)
    aloud(played, P, T)
    played.play(m.Answer(by=D, text="Tony had a harpoon in the trombone.", effort=Effort(seconds=12)))
    played.play(m.Shift(by=T, to=2))
    played.play(m.Verdict(laughed=True, mark=Mark(score=0.9, bar=0.5), source="deck"))
    ask(played, D, "How well do you know Priya?")
    played.play(m.Recall(by=D, text="I remember Priya and a canoe.", dice=((D, P), (P, D)), rolled=(2, 5)))
    played.play(m.FinishRecall(by=D, text="She saved my life, and we have been best friends ever since."))
    return played


def test_the_debrief_quotes_the_player_and_says_what_each_note_rests_on():
    found = debrief(view(played_out(), D), D)
    notes = {note.heading: (note.basis, note.finding, [line.round for _, line in note.quotes]) for note in found.notes}
    assert notes == {
        "Offers": ("read", "In 3 answers, you plainly accepted 1 and blocked 1.", [1, 2]),
        "Specifics": ("read", "3 of 4 brought in a detail of your own.", [4, 2]),
        "Callbacks": ("read", "You brought back “trombone”.", [3]),
        "Implications": ("read", "1 of 1 gave a partner something to use.", [3]),
        "Recollection": ("read", "The roll left no bond, and your ending did not show it.", [4]),
        "Laughs": ("opinion", "1 of 1, when you answered third.", [3]),
        "Time to answer": ("counted", "Typically 12 s, typing included.", [2]),
        "Rule slips": ("counted", "Refused: 2 on the count and 1 on speaking to a Suspect.", [2]),
    }
    assert found.try_next == "turn"


@pytest.mark.parametrize(("hinted", "tries"), [(False, 1), (True, 0)])
def test_a_line_that_followed_a_hint_is_never_a_miss(hinted, tries):
    played = game("111111")
    ask(played, D, QUESTION)
    played.play(
        m.Answer(by=D, text="Yeah, the quarterly sales figures are up again, Linda.", effort=Effort(hinted=hinted))
    )
    found = debrief(view(played, D), D)
    assert ("justify" in found.tallies) == bool(tries)
    assert any(label == "Passed by" for note in found.notes for label, _ in note.quotes) != hinted


def test_the_weakest_line_comes_with_the_offer_that_it_missed():
    weak = weakest_line(view(played_out(), D), D)
    assert (weak.line.text, weak.offer) == ("There is no tractor.", "tractor")


def test_a_hint_brings_back_what_the_table_invented():
    played = played_out()
    aloud(played, P, T)
    played.play(m.Verdict(laughed=False))
    ask(played, D, "Why is the ceiling wet?")
    seen = view(played, D)
    assert any("trombone" in each for each in hints(seen, D, Style(), Case.seen_in(seen, Style()).theory.alive))


def test_a_struck_line_is_not_quoted():
    played = played_out()
    played.play(m.Strike(entry=2))
    quoted = [line.text for note in debrief(view(played, D), D).notes for _, line in note.quotes]
    assert quoted
    assert not any("goat" in text for text in quoted)


def test_every_round_that_a_person_spoke_in_can_be_retaken():
    assert [(each.round, each.text[:8]) for each in retake_points(view(played_out(), D))][:2] == [
        (1, "The goat"),
        (2, "There is"),
    ]


def test_hints_follow_the_moment_and_give_no_line():
    played = game()
    ask(played, D, QUESTION)
    assert "the goat" in hints(view(played, D), D, Style(), [])[0]
    say(played, D, "Priya had a harpoon.")
    while played.state.awaiting == "shift":
        played.play(m.Shift(by=P, to=played.state.current.shift.faces[0]))
    offered = hints(view(played, P), P, Style(), [])
    assert any("Don't deny it" in each for each in offered[:2])
    assert not any(word in each for each in offered for word in CRIME.secrets)
    assert not [card for cards in angles().values() for card in cards if {"I", "my"} & set(card.split())]
    assert all(
        any("{" not in card or card.count("{") == card.count("{other}") for card in cards)
        for cards in angles().values()
    )
