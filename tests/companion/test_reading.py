"""What a line is taken to say, by rule and from a model's note."""

import pytest

from companion.story.reading import as_detail, from_note, read_by_rule, said_to
from companion.story.taboo import taboo
from tests.support.games import CAST, D, P, T

TEEN = taboo("teen")


@pytest.mark.parametrize(
    ("wanted", "text", "thing"),
    [
        ("object", "a soup ladle mostly. it was slow going", "the soup ladle"),
        ("object", "Her hat. The feathers helped.", "the hat"),
        ("object", "we used my trombone", "your trombone"),
        ("object", "ok so we had a harpoon", "the harpoon"),
        ("person", "the lifeguard, he already had a whistle", "the lifeguard"),
        ("person", "My nan. She was asleep", "your nan"),
        ("place", "in the ball pit, under a thin layer of balls", "the ball pit"),
        ("place", "On the empty plinth by the fountain.", "the empty plinth"),
        ("place", "down priyas trousers", "Priya's trousers"),
        ("place", "in here obviously", ""),
        ("object", "no idea", ""),
        ("object", "dunno honestly", ""),
        ("person", "priya", ""),
        (None, "i never had a harpoon", ""),
        (None, "i was a natural", ""),
        (None, "he wanted a bigger one than his dads", ""),
    ],
)
def test_a_thing_is_taken_only_where_it_is_sure(wanted, text, thing):
    assert read_by_rule("Well?", text, T, CAST, TEEN, wanted).thing == thing


@pytest.mark.parametrize(
    ("text", "deed"),
    [
        ("ok i hid my lobster in the lift lol", "you hid your lobster in the lift"),
        ("I was polishing the harpoon.", "you were polishing the harpoon"),
        ("priya let go of the rope to answer her phone", "Priya let go of the rope"),
        ("it was priya who kicked the bishop, i saw", "Priya kicked the bishop"),
        ("I ate the fucking tuba.", "you ate the tuba"),
        ("i put it in there", ""),
        ("i didnt touch the tuba", ""),
        ("i love a tuba", ""),
        ("the goat bit me", ""),
    ],
)
def test_a_deed_stands_without_its_context(text, deed):
    assert read_by_rule("Well?", text, T, CAST, TEEN, None).deed == deed


@pytest.mark.parametrize(
    ("note", "deed", "thing"),
    [
        ("you bribed the donkey | the donkey | animal", "you bribed the donkey", "the donkey"),
        (
            "\nGerald the donkey ate the pen | Gerald the donkey | animal",
            "Gerald the donkey ate the pen",
            "Gerald the donkey",
        ),
        ("you robbed a Swiss bank | the bank | place", "", ""),
        ("you bribed him | the donkey | philosopher", "", ""),
        ("priya bribed the donkey | Priya | person", "Priya bribed the donkey", ""),
        ("you bribed the {donkey} | [the donkey] | animal", "", ""),
    ],
)
def test_a_models_note_counts_only_as_far_as_the_words_bear_it_out(note, deed, thing):
    text = "gerald ate the pen so me and priya bribed the donkey"
    reading = from_note(note, f"Known: the donkey\nQ: Why?\nA: {text}", text, CAST, TEEN)
    assert (reading.deed, reading.thing) == (deed, thing)


@pytest.mark.parametrize(
    "text", ["you dont leave a goat behind", "I didn't leave the goat behind", "never left a goat"]
)
def test_a_model_may_not_turn_a_denial_into_a_deed(text):
    assert not from_note("you left the goat | none", f"A: {text}", text, CAST, TEEN).deed


@pytest.mark.parametrize(("text", "thing"), [("home. by pumpkin", "the home"), ("on its balcony", "the balcony")])
def test_a_place_that_needs_its_context_is_not_kept(text, thing):
    assert not from_note(f"none | {thing} | place", f"A: {text}", text, CAST, TEEN).thing


def test_a_reply_that_is_no_note_is_no_reading():
    assert from_note("Why is the swan wet?", "A: a swan", "a swan", CAST, TEEN) is None


def test_a_thing_is_called_rightly_to_its_owner_and_to_others():
    nan = as_detail(read_by_rule("Who?", "my nan", T, CAST, TEEN, "person"), T, CAST)
    assert (nan.called(T), nan.called(P)) == ("your nan", "Tony's nan")


def test_a_deed_is_put_only_to_whoever_it_can_be_said_to():
    assert said_to("Priya was feeding the goat", T, P) == "you were feeding the goat"
    assert said_to("Priya fed your goat", T, P) is None
    assert said_to("Priya fed his goat", T, P) is None
    assert said_to("you fed the goat", T, D) is None
