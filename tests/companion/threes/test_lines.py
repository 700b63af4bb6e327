"""What the Interrogator may say, and what the deck does say."""

import pytest

from companion.config.style import Style
from companion.packs.dealing import classics, draw
from companion.problems import Problem
from companion.story.taboo import taboo
from companion.threes.interrogator.interrogator import Interrogator
from companion.threes.interrogator.remarks import remark
from companion.threes.interrogator.report import written_report
from companion.threes.interrogator.vetting import names_crime, objection
from engine.terms import Role
from engine.text.questions import read_turn
from engine.threes import moves as m
from engine.threes.view import view
from prompts.load import Crime, crimes, personas
from tests.support.cases import case, exchange, opening, story
from tests.support.games import CAST, CRIME, D, P, T, ask, game
from tests.support.servers import completion, voiced

RICH = [(D, "I hid a lobster."), (P, "I bribed my dentist."), (T, "I ate a tuba.")]


def ended(words=""):
    played = game()
    ask(played)
    played.play(m.Confess(by=D, accomplice=P, text=words))
    return view(played, Role.INTERROGATOR)


def test_the_crime_is_secret_except_for_what_the_suspects_guess():
    assert names_crime("Where is the tortoise?", case())
    assert not names_crime("Where is the tortoise?", case((T, "I met a tortoise.")))
    own = Crime(text="the murder of Mr. Beaumont in the ballroom")
    assert names_crime("Who murdered him?", case(crime=own))
    assert names_crime("Who is Mr. Beaumont?", case(crime=own))
    assert not names_crime("Who is Mr. Beaumont?", case((T, "I waved at Beaumont."), crime=own))


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("If you never sued a swan, who did?", "contradicted the file"),
        ("What if the file is wrong?", "contradicted the file"),
        ("Didn't you sue a swan?", None),
        ("It says here that you are guilty. Why?", "put guilt on file"),
        ("It says here that you did it. Why?", "put guilt on file"),
        ("It says here that you fear moths. Why?", None),
    ],
)
def test_the_file_is_never_contradicted_and_never_convicts(line, why):
    assert objection(line, story(exchange(fact="It says here that you once sued a swan.")), T) == why


@pytest.mark.parametrize(
    ("line", "fit_for"),
    [
        ("Where is the goat?", {"family", "teen", "adult"}),
        ("Who drank the tequila?", {"teen", "adult"}),
        ("Who was stabbed?", {"teen", "adult"}),
        ("Where is the fucking goat?", {"adult"}),
        ("Why not kill yourself?", set()),
        ("Who assassinated the cocktail's class?", {"teen", "adult"}),
        ("Where was Brandy?", {"family", "teen", "adult"}),
    ],
)
def test_ratings(line, fit_for):
    assert {each for each in ("family", "teen", "adult") if not taboo(each, (), ("Brandy",)).forbids(line)} == fit_for


@pytest.mark.parametrize(
    ("avoid", "line", "barred"),
    [
        ("Spiders", "Whose tarantula?", True),
        ("clowns and the moon", "Which clown?", True),
        ("my divorce", "Where is your ex?", True),
        ("boats", "Where is the goat?", False),
        ("hot dogs", "Who ate a hot dog?", True),
        ("hot dogs", "Why so hot?", False),
    ],
)
def test_a_topic_rules_out_its_own_words_and_its_kin(avoid, line, barred):
    assert taboo("adult", Style(avoid=avoid).avoid).forbids(line) == barred


async def test_a_ruled_out_topic_is_not_taken_up_by_the_deck_or_a_model():
    told = case(*RICH[:2], (T, "I ate a spider."), style={"avoid": "spiders"})
    async with voiced(completion("How many legs had the spider?")) as server:
        asked = await Interrogator(server.models).question(told)
    assert "Never touch on these, even if the players do: spiders" in server.chats[0]["messages"][0]["content"]
    assert "spider" not in asked.text + remark("laugh", told)[0] + written_report(ended(), told)


def test_an_oath_does_not_cost_a_player_their_detail():
    assert case((T, "I ate the fucking tuba.")).claims[0].heard == "I ate the tuba."


def test_crimes_follow_the_rating_and_topics():
    drawn = {draw(classics(), Style(rating="family", avoid="weddings"), seed).crime.text for seed in range(200)}
    assert 10 < len(drawn) < len(crimes())
    assert not [text for text in drawn if any(word in text for word in ("wine", "groom", "married"))]
    with pytest.raises(Problem, match="every Crime"):
        draw(classics(), Style(avoid="you"), 1)


@pytest.mark.parametrize("persona", personas())
@pytest.mark.parametrize("said", ["{thing} {0} }{", '? ! " (', "It says here that you smell", "*a* the [b]", "你好。"])
async def test_the_deck_stays_legal_and_fresh_whatever_is_said(said, persona):
    rounds = []
    for _ in range(40):
        told = story(*rounds, style={"persona": persona})
        asked = await Interrogator().question(told)
        assert read_turn(asked.text, CAST).legal
        assert asked.text not in told.questions
        rounds.append(exchange((T, said), to=asked.plan.to, question=asked.text))


@pytest.mark.parametrize("kind", ["echo", "straight"])
def test_it_remarks_on_a_thing_in_the_punchline_and_otherwise_says_nothing(kind):
    def remarks(text):
        told = (case(*RICH[:2], (T, text), salt=str(salt), style={"persona": "pym"}) for salt in range(20))
        return {remark(kind, each)[0] for each in told} - {""}

    assert remarks("I ate a tuba.")
    assert all("he tuba" in line for line in remarks("I ate a tuba."))
    assert not remarks("I read out the vows.")


def test_each_persona_laughs_in_its_own_words():
    assert len({remark("laugh", case(*RICH, style={"persona": persona}))[0] for persona in personas()}) >= 3


@pytest.mark.parametrize("crime", [CRIME, Crime(text="arson")])
def test_the_report_tells_the_night_from_their_inventions_and_the_confession(crime):
    rounds = opening("what", (D, "a tuba")), opening("who", (P, "my dentist")), opening("where", (T, "in the sauna"))
    report = written_report(ended("It was us. We were bored."), story(*rounds, crime=crime))
    premise = report.splitlines()[1].split(". ")
    for name, thing in zip(CAST, ("the tuba", "their own dentist", "the sauna"), strict=True):
        assert [name in sentence for sentence in premise if thing in sentence] == [True]
    fixed = [card for card in crime.report if "{" not in card]
    assert sorted(fixed, key=report.index) == fixed
    assert "Douglas confessed, naming Priya: “It was us. We were bored.”" in report


def test_a_report_on_nothing_says_so():
    assert "almost nothing" in written_report(ended(), case(crime=Crime(text="arson")))


@pytest.mark.parametrize(
    ("reply", "source"),
    [
        ("The tortoise rode the lobster to the dentist, who played the tuba.", "model"),
        ("The lobster played the tuba.", "deck"),
        ("They kidnapped a tortoise.", "deck"),
        ("The lobster and the tuba were", "deck"),
    ],
)
async def test_a_models_report_must_use_the_players_inventions(reply, source):
    async with voiced(completion(reply)) as server:
        report = await Interrogator(server.models).report(ended(), case(*RICH))
    assert report.source == source
    assert "lobster" in report.text
