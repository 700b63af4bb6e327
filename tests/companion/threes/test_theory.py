"""The open parts, the inventions that stay alive, and what the log keeps of them."""

from dataclasses import replace

import pytest

from companion.config.style import Style
from companion.games import resume
from companion.story.cards import times_drawn
from companion.threes.interrogator.interrogator import Interrogator
from companion.threes.interrogator.plan import Plan
from companion.threes.interrogator.report import the_night
from companion.threes.interrogator.selection import best_written
from companion.threes.story.case import Case
from companion.threes.story.notes import notes
from engine.terms import Reading, Role
from engine.threes import moves as m
from engine.threes.terms import Notes
from prompts.load import Evidence
from tests.support.cases import FILLER, exchange, opening, story
from tests.support.games import CRIME, D, P, T, solo, table


def read(round, *readings):
    answers = [replace(said, reading=each) for said, each in zip(round.answers, readings, strict=True)]
    return replace(round, answers=answers)


def test_the_answer_to_an_opening_question_fills_that_part():
    told = story(
        opening("what", (D, "a bassoon obviously"), (P, "i had a harpoon")),
        opening("who", (P, "my nan, she owed me")),
        opening("why", (T, "because nobody ever claps for me. sorry")),
    )
    assert dict(notes(told)) == {
        "Evidence": "; ".join(told.shown),
        "With what": "the bassoon (Douglas)",
        "Who else": "Priya's nan",
        "Why": "“because nobody ever claps for me” (Tony)",
        "Loose ends": "the harpoon (Priya)",
    }


def test_a_later_answer_or_a_thing_of_the_wrong_kind_does_not_fill_it():
    assert not story(opening("who", (D, "the trombone"), (P, "Douglas woke the captain"))).theory.parts


@pytest.mark.parametrize(
    ("said", "there"),
    [
        ("in the ball pit, obviously", "in the ball pit"),
        ("Under my duvet.", "under your duvet"),
        ("the sauna", "at the sauna"),
        ("down to the sauna", "at the sauna"),
    ],
)
def test_a_place_keeps_the_preposition_that_the_player_gave_it(said, there):
    piece = Evidence(evidence="a dent", questions=("Why did you lie down at {where}?",))
    crime = CRIME.model_copy(update={"report": ("At {where}, they slept.",)})
    told = story(opening("where", (D, said)), crime=crime)
    asked = best_written(told, [Plan("exhibit", D, evidence=piece)]).text
    assert asked == f"Why did you lie down {there}?"
    assert times_drawn(piece.questions[0], [asked]) == 1
    assert the_night(told).startswith(there.capitalize().replace("your", "their own"))


def test_an_invention_comes_back_as_often_when_a_model_has_read_it_too():
    told = opening("what", (D, "a bassoon obviously"))
    plans = [[Plan("exhibit", P, evidence=piece)] for piece in CRIME.trail[3:]]
    by_rule, by_both = (
        [best_written(story(first, FILLER), each).text for each in plans]
        for first in (told, read(told, Reading(thing="the bassoon", kind="object")))
    )
    assert any("bassoon" in each for each in by_rule)
    assert by_both == by_rule


async def test_the_next_question_comes_back_to_what_was_just_invented():
    part = CRIME.trail[0].opens
    said = {"what": "the bassoon", "who": "the dentist", "where": "the sauna"}[part]
    asked = [await Interrogator().question(story(opening(part, (D, said)), salt=str(salt))) for salt in range(12)]
    evidence = [each.text for each in asked if each.plan.evidence]
    assert evidence
    assert all(said in text.lower() for text in evidence)


def test_no_more_than_a_handful_stay_alive_and_one_that_is_brought_up_again_outlasts_the_rest():
    things = ["tuba", "harpoon", "anvil", "canoe", "trombone", "banjo", "kazoo"]
    rounds = [[(D, f"I had a {thing}.")] for thing in things] + [[(P, "that tuba was heavy")]]
    assert [each.detail.phrase for each in story(*rounds).theory.alive] == ["tuba", "kazoo", "banjo", "trombone"]


def test_a_name_is_tied_to_the_thing_that_it_means():
    named = Reading(deed="Gerald the donkey ate the pen", thing="Gerald the donkey", kind="animal")
    again = Reading(thing="Gerald", kind="person")
    told = story(
        opening("who", (D, "a donkey")),
        FILLER,
        read(exchange((P, "gerald ate the pen")), named),
        read(exchange((T, "gerald again")), again),
    )
    (donkey,) = told.theory.alive
    assert (donkey.detail.called(), donkey.kind, donkey.round) == ("Gerald the donkey", "animal", 4)
    assert told.theory.parts["who"] is donkey


@pytest.mark.parametrize(
    ("part", "said", "thing"),
    [
        ("who", "A woman called Maureen who was waiting for a bus.", "Maureen"),
        ("who", "old heidi from the ski hire, she was thrilled", "Old Heidi"),
        ("what", "those orange bats they do the planes with", "the orange bats"),
        ("who", "a guy called fish tony", "Fish Tony"),
        ("who", "my cousin maureen", "Douglas's cousin Maureen"),
        ("what", "mostly the TROMBONE", "the trombone"),
    ],
)
def test_a_part_is_called_what_a_listener_would_call_it(part, said, thing):
    assert story(opening(part, (D, said))).theory.parts[part].detail.called() == thing


async def test_a_place_is_asked_about_while_it_is_fresh_and_never_beside_its_own_name():
    piece = Evidence(evidence="a hoof", questions=("Why is {where} damp?", "Why did {who} bite a dentist?", "Why?"))
    crime = CRIME.model_copy(update={"trail": (*CRIME.trail[:7], piece)})
    last = exchange(*FILLER, notes=Notes(evidence=CRIME.exhibits[6]))
    place, person = opening("where", (D, "in the sauna")), opening("who", (D, "a dentist"))
    for rounds, asked in (((last, place), "Why is the sauna damp?"), ((place, last, person), "Why?")):
        told = story(*[FILLER] * 8, *rounds, crime=crime)
        assert best_written(told, [Plan("close", D, evidence=piece)]).text == asked


def test_a_thing_that_only_trails_the_answer_fills_no_part():
    assert not story(opening("where", (D, "parking lot, big painted X, we missed by a whole church"))).theory.parts


def test_a_models_reading_wins_where_the_rule_took_something_from_later_in_the_answer():
    said = opening("what", (D, "ok it was only meant to be one zorb but then we found a trombone"))
    assert story(said).theory.parts["what"].detail.phrase == "trombone"
    assert story(read(said, Reading(thing="the zorb", kind="object"))).theory.parts["what"].detail.phrase == "zorb"


async def test_someone_whom_the_players_keep_naming_is_asked_about_once():
    once = [opening("why", (D, "leave clive out of it")), opening("how", (P, "i will frank that bill"))]
    assert not story(*once).uncalled
    often = [*once, [(T, "clive told everyone"), (D, "typical clive")]]
    asked = [await Interrogator().question(story(*often, salt=str(salt))) for salt in range(8)]
    assert {"Clive" in each.text for each in asked if not each.plan.evidence} == {True}
    assert not story(*often, exchange((D, "clive again"), question="What did Clive see?")).uncalled


def test_a_models_readings_are_saved_and_go_when_their_line_is_struck():
    played = table()
    played.play(m.Ask(to=D, text="Who helped?", notes=Notes(evidence="a hoof", opens="who")))
    played.play(m.Answer(by=D, text="big sue."))
    entry = played.head
    played.play(*(m.Answer(by=by, spoken=True) for by in (P, T)), m.Verdict(laughed=False))
    reading = Reading(entry=entry, thing="Big Sue", kind="person")
    played.play(m.Ask(to=P, text="Why?", notes=Notes(readings=(reading,))))
    played.close()
    played = resume(played.file.path)
    assert dict(notes(Case.seen_in(played.view(), Style())))["Who else"] == "Big Sue (Douglas)"
    played.strike(entry)
    assert "sue" not in str([played.view(seat).story for seat in (Role.TABLE, Role.INTERROGATOR, D)]).lower()
    played.close()


def test_the_trail_is_the_interrogators_and_the_written_answers_are_not_for_people():
    played = solo()
    played.play(m.Ask(to=D, text="Why?", notes=Notes(trail=("a damp bishop",), lines={"answer": ("I ironed him.",)})))
    seen = {seat: str(played.view(seat)) for seat in (Role.INTERROGATOR, Role.TABLE, D, P)}
    assert [seat for seat, view in seen.items() if "damp bishop" in view] == [Role.INTERROGATOR]
    assert [seat for seat, view in seen.items() if "ironed" in view] == [Role.INTERROGATOR, P]
    played.close()
