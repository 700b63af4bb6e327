"""`auto` blends only with a model that is known to help."""

import json
import shutil
from pathlib import Path

import pytest

from companion.judge.combined import choose_judge
from companion.judge.local import LocalJudge
from companion.judge.score import JudgedLine
from companion.threes.ai_interrogator import AiInterrogator
from prompts.load import check_pairs
from tests.support.commands import replies, run
from tests.support.games import ask, table
from tests.support.jokes import FLAT, FUNNY, marks
from tests.support.servers import completion, failure, model_server, voiced

WITTY = [pair.witty for pair in check_pairs()]


def liking(lines):
    return lambda body: marks(8 if any(json.dumps(each) in body["messages"][-1]["content"] for each in lines) else 1)


def judged(server, *more):
    return replies("judge", "--base-url", server.settings["base_url"], "--model", "big", *more, lines=[])


def test_the_local_scorer_hears_every_line_of_the_check_and_could_not_pass_it():
    score = LocalJudge().score_now
    pairs = [
        [score(JudgedLine(text, (pair.context,))).value for text in (pair.witty, pair.hollow)] for pair in check_pairs()
    ]
    assert all(map(all, pairs))
    assert sum(witty > hollow for witty, hollow in pairs) <= len(pairs) / 2


@pytest.mark.parametrize(
    ("reply", "source", "requests"),
    [
        (liking(WITTY[1:]), "blend", 26),
        (liking(WITTY[2:]), "local", 4),
        (marks(7), "local", 4),
        (failure(400, code="content_filter"), "local", 4),
        (completion("Ha, good one."), "local", 4),
    ],
)
def test_the_check_runs_once_and_stops_as_soon_as_it_is_failed(reply, source, requests):
    with model_server(reply) as server:
        assert [judged(server, FUNNY)[0]["source"] for _ in range(2)] == [source] * 2
    assert len(server.chats) == requests


def test_a_server_that_fails_is_not_held_against_its_model(home):
    with model_server(failure(401), liking(WITTY)) as server:
        (first,), (second,) = judged(server, FUNNY), judged(server, FUNNY)
    assert (first["source"], "API key" in first["notice"], second["source"]) == ("local", True, "blend")


@pytest.mark.parametrize("helps", [True, False])
def test_peoples_ratings_outrank_the_check(home, helps):
    texts = [f"I sold goat {number}." for number in range(30)]
    (home / "rated.csv").write_text("text,stars\n" + "".join(f"{text},{at % 2}\n" for at, text in enumerate(texts)))
    with model_server(liking(texts[1::2] if helps else [*texts[::2], *WITTY])) as server:
        assert judged(server, FLAT)[0]["source"] == ("local" if helps else "blend")
        judged(server, home / "rated.csv", "--ratings", "stars")
        assert judged(server, FLAT)[0]["source"] == ("blend" if helps else "local")


def test_nothing_is_spent_on_a_check_that_a_cap_would_cut_short():
    with model_server(liking(WITTY)) as server:
        (reply,) = judged(server, FUNNY, "--token-cap", 5000)
    assert (reply["source"], "cap is too low" in reply["notice"], server.chats) == ("local", True, [])


def test_a_stored_choice_of_the_local_scorer_holds_with_ratings(home):
    (home / "config.toml").write_text('judge = "local"')
    (home / "rated.csv").write_text("text,stars\n" + "".join(f"I sold goat {at}.,{at % 2}\n" for at in range(6)))
    with model_server(marks(7)) as server:
        assert [row["judge"] for row in judged(server, home / "rated.csv", "--ratings", "stars")] == ["local"]
    assert not server.requests


async def test_a_game_checks_while_people_type():
    played = table()
    ask(played)
    async with voiced(liking(WITTY)) as server:
        models = server.models
        assert choose_judge(models.settings, models.client) == "local"
        await AiInterrogator(played, models).prepare()
        assert choose_judge(models.settings, models.client) == "blend"


def test_a_version_1_file_is_added_to_and_a_newer_one_is_left_alone(home):
    path = shutil.copy(Path(__file__).parents[2] / "fixtures" / "judges-v1.json", home / "judges.json")
    with model_server(marks(7)) as server:
        judged(server, FUNNY)
        assert [each["model"] for each in json.loads(path.read_text())["results"]] == ["SmolLM3-3B", "big"]
        path.write_text(newer := path.read_text().replace('"version": 1', '"version": 2'))
        done = run("judge", FUNNY, "--base-url", server.settings["base_url"])
    assert (done.returncode, b"Update Threes" in done.stderr, path.read_text()) == (0, True, newer)
