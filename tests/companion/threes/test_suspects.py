"""AI Suspects with no model."""

import re
from collections import Counter

import pytest

from companion.config.style import Style
from companion.headless.simulate import Simulation
from companion.problems import Problem
from companion.story.cards import times_drawn
from companion.story.details import Detail
from companion.threes.story.warmth import turn_of
from companion.threes.suspects import dice_play, intents, loyalties, written
from companion.threes.suspects.answer_draft import AnswerDraft
from companion.threes.suspects.casting import partners
from companion.threes.suspects.intent import Intent
from companion.threes.suspects.suspect import next_up
from engine.text.implication import WAYS, read_implication
from engine.text.sentences import count_sentences
from engine.threes import moves as m
from engine.threes.game import Game
from engine.threes.terms import HouseRules, Notes
from prompts.load import characters, spares
from tests.support.games import ALL_BONDS, CAST, D, P, T, aloud, ask, game, quiet_round, say, tell, turn

SALTS = [str(number) for number in range(40)]
SWAN, PIANO = Detail("object", "swan"), Detail("object", "piano")
AI = {"ai_suspects": (P, T)}


@pytest.mark.parametrize("plays", characters())
@pytest.mark.parametrize("job", ["explain", "justify", "build", "setup", "defend", "callback", "blank", "leak", *WAYS])
def test_the_deck_has_every_job_at_every_count(plays, job):
    asked = game()
    ask(asked, P)
    for count in range(1, 7):
        for thing in (SWAN, None):
            intent = Intent(job, count, thing, other=T, earlier=PIANO, hands_to=D if job == "setup" else None)
            draft = AnswerDraft(turn(asked, P, plays).context, intent, lambda text: True)
            written.finish(draft)
            assert count_sentences(draft.text, CAST).best == count, draft.text
            assert "{" not in draft.text
            if job in WAYS:
                assert read_implication(draft.text, CAST, P).target == T
            if job == "setup":
                assert D in draft.sentences[-1]


@pytest.mark.parametrize(("said", "named"), [("a bassoon.", "the bassoon"), ("no comment.", "a mop")])
def test_a_written_charge_names_what_was_invented(said, named):
    asked = game(**AI)
    lines = {"blame": ("{other} brought [a mop], and had it ready by noon.",)}
    asked.play(m.Ask(to=D, text="With what?", notes=Notes(evidence="a dent", opens="what", lines=lines)))
    asked.play(m.Answer(by=D, text=said, overrule=True))
    draft = AnswerDraft(turn(asked, P).context, Intent("means", 1, None, other=T), lambda text: True)
    written.finish(draft)
    assert draft.text == f"Tony brought {named}, and had it ready by noon."


@pytest.mark.parametrize("character", characters().values(), ids=characters())
def test_each_written_ending_turns_the_way_that_it_is_filed(character):
    for way in ("close", "apart"):
        assert [turn_of(card.format(other=T)) for card in character.cards[way]] == [way] * len(
            character.cards["recall"]
        )


@pytest.mark.parametrize(
    ("seed", "style", "rollover"),
    [
        (1, Style(length="short", rating="family"), "none"),
        (2, Style(length="short", audience="easy", avoid=("animals, food, money, marriage, death",)), "6-to-1"),
        (3, Style(audience="stone-faced"), "1-to-6"),
    ],
)
async def test_whole_games_have_no_refused_move_and_keep_to_the_rating(seed, style, rollover):
    simulation = Simulation(seed, style)
    moves = (await simulation.threes(rules=HouseRules(rollover=rollover)))["moves"]
    said = [move["text"] for move in moves if "by" in move and "text" in move]
    assert len(said) == len(set(said)) > 10
    assert not any(map(turn(simulation.session.table.log, D, **style.model_dump()).context.case.taboo.forbids, said))


@pytest.mark.parametrize(
    "names",
    [("Will", "May", "Mark"), ("Officer", "I", "You"), ("李雷", "Zoë", "007"), ("Dr. No", "{other}", "Mr. T. Rex")],
)
async def test_odd_names_do_not_stall_a_game(names):
    played = Game.start(m.Start(suspects=names, seed=5, ai_suspects=names))
    for number in range(4):
        played.play(m.Ask(to=names[number % 3], text="Why is the swan wet?"))
        while played.state.up:
            played.play(await turn(played, played.state.up[0], "nigel").move())
        played.play(m.Verdict(laughed=False))
    assert played.state.implicated


async def test_it_takes_up_the_persons_offer_and_sets_them_up():
    played = game(**AI)
    ask(played, D)
    say(played, D, "I hid a lobster in my bathrobe.")
    assert "lobster" in (await turn(played, P).move()).text

    played = game(**AI)
    ask(played, T)
    say(played, T, "I hid a lobster.")
    last_words = [(await turn(played, P, salt=salt).move()).text.split(". ")[-1] for salt in SALTS]
    assert sum(D in words for words in last_words) > 30


def test_only_a_difficult_partner_often_takes_the_third_answer():
    played = game(**AI)
    ask(played, T)
    aloud_by_ai(played, T)
    hangs_back = {
        plays: sum(next_up([turn(played, P, plays, salt=salt).context]) is None for salt in SALTS)
        for plays in ("brody", "rocco")
    }
    assert hangs_back["brody"] == 0
    assert hangs_back["rocco"] > 10


def aloud_by_ai(played, name):
    say(played, name, " ".join(["I hid a lobster.", "It bit."][: played.state.counts(name)[0]]))


def owing(faces):
    """Tony is last, and owes an implication."""
    played = game(faces)
    quiet_round(played)
    ask(played)
    aloud(played, D, P)
    return played


async def test_a_generous_friend_keeps_a_bond_and_a_difficult_one_betrays_it():
    played = owing("122321")  # Tony's only bond is with Douglas
    for plays, victim in (("brody", P), ("rocco", D)):
        said = [(await turn(played, T, plays, salt=salt).move()).text for salt in SALTS[:8]]
        assert {read_implication(text, CAST, T).target for text in said} == {victim}


async def test_a_united_table_holds_its_stonewall():
    played = game(ALL_BONDS)
    for teller in CAST:
        ask(played, teller)
        tell(played, teller, rolled=(1, 1))
        aloud(played, *played.state.others(teller))
        played.play(m.Verdict(laughed=False))
    ask(played)
    while played.state.up:
        played.play(await turn(played, played.state.up[0], "rocco").move())
    played.play(m.Verdict(laughed=False))
    assert played.state.ended.ending == "stonewall"


@pytest.mark.parametrize(("rolled", "ends"), [((5, 2), "close"), ((2, 5), "close"), ((4, 5), "apart")])
async def test_it_swaps_for_a_bond_and_ends_the_story_to_fit(rolled, ends):
    played = game("212113")
    ask(played, P, "How well do you know Douglas?")
    story = await turn(played, P).move()
    assert D in story.text
    played.play(story.model_copy(update={"dice": ((P, D), (P, T)), "rolled": rolled}))
    ending = await turn(played, P).move()
    played.play(ending)
    assert (D in played.state.bonded(P)) == (ends == "close")
    assert turn_of(ending.text) == ends


def test_an_ending_also_explains_a_second_bond_that_changed():
    played = game("212113")
    ask(played, P)
    played.play(m.Recall(by=P, text="I remember Douglas in a canoe.", dice=((P, D), (P, T)), rolled=(5, 3)))
    assert [(each.job, each.other) for each in intents.endings(turn(played, P).context, swap=False)] == [
        ("apart", D),
        ("close", T),
    ]


def test_it_rolls_dice_that_it_can_read_when_a_friends_are_covered():
    played = game()
    played.play(m.Cover(by=D))
    ask(played, P, "How well do you know Douglas?")
    assert (D, P) in dice_play.pick_dice(turn(played, P).context, D)


def test_nobody_cracks_until_the_story_is_ripe():
    played, cracks = game(), []
    for _ in range(6):
        ask(played)
        aloud(played, D, accusing=P)
        while played.state.awaiting == "shift":
            played.play(m.Shift(by=P, to=played.state.current.shift.faces[0]))
        aloud(played, P)
        contexts = [(turn(played, T, "rocco", salt=salt, length="short").context) for salt in SALTS]
        accused = [turn(played, P, salt=salt, length="short").context for salt in SALTS]
        cracks.append((set(map(loyalties.rolls_over_on, contexts)), set(map(loyalties.confesses_with, accused))))
        aloud(played, T)
        played.play(m.Verdict(laughed=False))
    assert cracks[:5] == [({None}, {None})] * 5
    assert cracks[-1] == ({None, P}, {None, D})


def test_it_sides_with_its_bond():
    played = game("122321")
    ask(played)
    played.play(m.RollOver(by=P, on=D))
    assert {loyalties.ally(turn(played, T, salt=salt).context) for salt in SALTS} == {D}


def test_casting():
    assert set(partners(2, ["Difficult"], 1)) == {"vivian", "rocco"}
    assert set(partners(2, ["nigel,rocco"], 1)) == {"nigel", "rocco"}
    assert Counter(characters()[key].temper for key in partners(3, ["generous"], 1)) == {"generous": 2, "wily": 1}
    assert "nigel" not in partners(2, ["wily"], 1, "Nigel")
    assert "nigel" in partners(2, ["nigel"], 1, "Nigel")
    with pytest.raises(Problem, match="no partner called 'bob'"):
        partners(2, ["bob"], 1)
    with pytest.raises(Problem, match="only 2"):
        partners(2, ["nigel", "rocco", "tansy"], 1)


LINES = {
    "answer": ("We used [the trolley]. It squeaked.", "I pushed {what} downhill. Then {who} wept. It was dark."),
    "blame": ("{other} picked it, and had measured the door. There was a diagram.",),
}


async def test_they_answer_the_question_as_written_and_keep_to_what_a_person_invented():
    played = game("112222", ai_suspects=(P, T))
    played.play(m.Ask(to=D, text="What did you move him on?", notes=Notes(opens="what", lines=LINES)))
    say(played, D, "a surfboard")
    for name in (P, T):
        played.play(move := await turn(played, name).move())
        assert "trolley" not in move.text
    assert played.state.current.answers[1].text == "I pushed the surfboard downhill. It was dark."


async def test_an_ai_suspects_own_invention_fills_the_part_and_its_written_charge_counts():
    played = game("121314", ai_suspects=CAST)
    played.play(m.Ask(to=D, text="What did you move him on?", notes=Notes(opens="what", lines=LINES)))
    for name in CAST:
        played.play(await turn(played, name, salt="calm").move())
    first, second, third = played.state.current.answers
    assert (first.text[:20], second.text[:30]) == ("We used the trolley.", "I pushed the trolley downhill.")
    assert third.text.startswith(f"{third.charge.target} picked it")


async def test_it_reacts_when_a_friend_betrays_it():
    played = game("232345", ai_suspects=(P,))
    ask(played)
    say(played, D, "Priya had the only key. I saw it.")
    played.play(await turn(played, P).move())  # the die
    move = await turn(played, P).move()
    assert any(times_drawn(card, [move.text]) for card in characters()["maureen"].cards["betrayed"])
    played.play(move)
    assert played.state.current.answers[-1].charge is None


def test_no_card_opens_by_agreeing():
    cards = [card for each in (*characters().values(), spares()) for cards in each.cards.values() for card in cards]
    assert [card for card in cards if re.match(r"(?:Yes|Yeah|That(?: i|')s (?:right|true))\b", card)] == []
