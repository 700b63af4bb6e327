"""A strike takes the AI's lines that were built from the line, and no others."""

import re

import pytest

from companion.export.export import exported
from companion.games import case_file
from companion.leather.cast.scene import Scene
from companion.leather.cast.teammate import Teammate
from companion.threes.ai_interrogator import AiInterrogator
from companion.threes.ai_suspects import AiSuspects
from companion.threes.header import Header
from companion.threes.saved import SavedThrees
from engine.leather.moves import Narrate
from engine.threes import moves as m
from engine.threes.terms import Notes
from tests.support.games import CRIME, D, P, T, aloud, ask, say, start, table
from tests.support.runs import A, B, earn, run_table
from tests.support.servers import completion, voiced


def struck(played):
    return [beat.entry for beat in played.view().story if beat.struck]


async def a_round(played, line):
    ask(played)
    aloud(played, D, P)
    played.play(m.Answer(by=T, text=line, overrule=True, implicates=None))
    return played.head


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    ("line", "word"), [("I was in bed with Jo.", "Jo"), ("I fed my ex.", "ex"), ("I hid an ox.", "ox")]
)
async def test_a_short_word_leaves_a_whole_solo_game_and_its_export(seed, line, word):
    header = Header(created=str(seed), characters={P: "maureen", T: "brody"})
    played = SavedThrees.create(header, start("111111", ai_suspects=(P, T)))
    seat, partners, said = AiInterrogator(played, None), AiSuspects(played), None
    while (view := played.view()).round < 5 and not view.ended:
        if partner := partners.up():
            played.play((await partners.move(partner, False, print))[0])
        elif not view.up:
            played.play((await seat.move())[0])
        elif view.awaiting != "answer" or view.forced_about:
            break
        else:
            played.play(m.Answer(by=D, text="I don't remember." if said else line, overrule=True, implicates=None))
            said = said or played.head
    before = {beat.entry: repr(beat.event) for beat in played.view().story if hasattr(beat.event, "text")}
    played.strike(said)
    assert not re.search(rf"\b{word}\b", exported(case_file(played.file.path), "markdown").decode())
    assert not [before[entry] for entry in struck(played) if not re.search(rf"\b({word}|bed)\b", before[entry])]


async def test_an_invention_leaves_every_later_question_with_the_line_that_brought_it_in():
    played = table()
    played.play(m.Ask(to=D, text="With what?", notes=Notes(evidence=CRIME.exhibits[0], opens="what")))
    say(played, D, "a bassoon.")
    line, seat = played.head, AiInterrogator(played, None)
    aloud(played, P, T)
    while played.view().round < 5:
        if up := played.view().up:
            aloud(played, up[0])
        else:
            played.play((await seat.move())[0])
    assert sum("bassoon" in repr(beat.event) for beat in played.view().story) > 1
    played.strike(line)
    assert "bassoon" not in repr(played.view())


async def test_a_word_that_was_used_before_goes_with_the_line_that_it_was_taken_from():
    played = table()
    ask(played)
    say(played, D, "I washed the goat.")
    aloud(played, P, T)
    played.play(m.Verdict(laughed=False))
    line = await a_round(played, "I married the goat.")
    played.play(m.Verdict(laughed=False))
    played.play(m.Ask(to=P, text="Who gave the goat away?", source="deck", built_from=[line]))
    played.strike(line)
    assert [beat.entry for beat in played.view().story if "goat" in repr(beat.event)] == [2]


def test_a_card_that_only_shares_a_word_stays():
    played = table()
    ask(played)
    aloud(played, D, P)
    say(played, T, "I bit a sergeant.")
    played.play(m.Verdict(laughed=False, text="Shall I fetch my sergeant?", source="deck", built_from=()))
    played.strike(4)
    assert struck(played) == [4]


async def test_a_models_question_goes_even_in_other_words():
    played = table()
    line = await a_round(played, "I polished my harpoon.")
    played.play(m.Verdict(laughed=False))
    async with voiced(completion("Who sold you that fishing weapon?")) as server:
        played.play((await AiInterrogator(played, server.models).move())[0])
    assert "weapon" in repr(played.view())
    to = played.view().up[0]
    played.play(m.Answer(by=to, text="I found the weapon.", source="deck", overrule=True, built_from=[played.head]))
    played.strike(line)
    assert "weapon" not in repr(played.view())


async def test_in_a_chase_a_teammates_line_goes_with_the_offer_that_it_took_up():
    played = run_table(ai=(B,))
    played.play(Narrate(text="Mind the lobster."))
    earn(played, A, text="I saddle the lobster.")
    move, _ = await Teammate(B, "maureen", Scene(played.view())).move(None)
    played.play(move)
    assert "lobster" in move.text
    played.strike(2)
    assert [beat.entry for beat in played.view().story if "lobster" in repr(beat.event)] == [1]
