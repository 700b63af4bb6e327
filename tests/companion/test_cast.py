import pytest
import tiktoken

from companion.cast.case import Case, Exchange, Statement
from companion.cast.details import things
from companion.cast.director import direct, rounds_in
from companion.cast.interrogator import Interrogator
from companion.cast.vetting import names_crime
from companion.headless.simulate import simulate
from companion.judge.rule_of_thumb import amuses
from companion.models.tokens import TokenCounter
from engine.text.questions import read_turn
from prompts.load import Crime
from tests.support.games import CAST, CRIME, D, P, T


def case(*answers, crime=CRIME, salt=""):
    return Case(crime, CAST, [Exchange(D, "Well?", None, [Statement(*answer) for answer in answers])], salt=salt)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Priya had a harpoon in her golf bag.", ["the harpoon", "the golf bag"]),
        ("my ex took the good snorkel", ["your ex", "the good snorkel"]),
        ("Tony owed the manager nine grand", ["the manager"]),
        ("I slept the whole night", []),
    ],
)
def test_things_are_said_back_in_the_interrogators_voice(text, found):
    assert things(text, CAST) == found


def test_the_director_presses_the_punchline_or_confronts_the_accused():
    dull = (D, "I don't remember."), (P, "Me too.")
    plan = direct(case(*dull, (T, "Fine. I was teaching a parrot to swear.")), "standard")
    assert (plan.tactic, plan.to, plan.heard) == ("press", T, "I was teaching a parrot to swear.")
    plan = direct(case(*dull, (T, "Priya had a harpoon.", P)), "standard")
    assert (plan.tactic, plan.to, plan.other) == ("confront", P, T)
    assert direct(case(*dull), "standard").tactic == "fog"


def test_the_crime_is_secret_except_for_what_the_suspects_guess():
    assert names_crime("Where is the tortoise?", case())
    assert not names_crime("Where is the tortoise?", case((T, "I met a tortoise.")))
    own = Crime(text="the murder of Mr. Beaumont in the ballroom")
    assert names_crime("Who murdered him?", case(crime=own))
    assert not names_crime("Who is Mr. Beaumont?", case(crime=own))


@pytest.mark.parametrize(
    "said", ["{thing} {0} }{", '? ! " (', "It says here that you smell", "*a* the [b]", "the " * 900, "你好。"]
)
async def test_the_deck_stays_legal_and_fresh_whatever_is_said(said):
    rounds = []
    for _ in range(45):
        asked = await Interrogator().question(Case(CRIME, CAST, rounds))
        assert read_turn(asked.text, CAST).legal
        assert asked.text not in [exchange.question for exchange in rounds]
        rounds.append(Exchange(asked.to, asked.text, None, [Statement(T, said[:300])]))


@pytest.mark.parametrize("length", ["short", "standard", "long"])
async def test_the_interrogator_uses_every_move_and_closes_near_the_chosen_length(length):
    games = [await simulate(Interrogator(length=length), seed, pytest.fail) for seed in range(6)]
    arrests = [game for game in games if game["ending"] == "mass_arrest"]
    assert arrests
    for game in arrests:
        assert rounds_in(length) <= game["rounds"] <= rounds_in(length) + 3
        turns = {read_turn(move["text"], CAST).move for move in game["moves"] if move["move"] == "ask"}
        assert turns == {"question", "cite_file", "force_recollection"}


def test_the_rule_of_thumb_prefers_detail_and_never_laughs_at_nothing():
    def laughs(text):
        return sum(amuses(case((D, "I fed the parrot."), (T, text), salt=str(salt))) for salt in range(100))

    assert laughs("I don't remember.") == laughs("lol") == laughs("I fed the parrot.") == 0
    assert laughs("The parrot officiated at my second wedding. Badly.") > 2 * laughs("I walked home.")


def test_tokens_are_estimated_until_tiktoken_has_its_vocabulary(monkeypatch):
    bytewise = tiktoken.Encoding(
        "bytes", pat_str=".", mergeable_ranks={bytes([n]): n for n in range(256)}, special_tokens={}
    )
    count = TokenCounter()
    monkeypatch.setattr(tiktoken, "get_encoding", lambda name: bytewise)
    assert count("<|endoftext|>") == 5
    count._loader.join()
    assert count("<|endoftext|>") == 13
