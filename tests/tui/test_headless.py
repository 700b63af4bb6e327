import json
import subprocess

import pytest

from tests.support.commands import COMMAND, replies, run, run_process
from tests.support.games import CAST, D, P, T


def test_check_reads_both_roles():
    answer, turn = replies(
        "check",
        lines=[
            {"text": "doug had a knife. i saw it", "cast": CAST, "speaker": T, "earlier": "I swam.", "extra": 1},
            {"text": "How well do you know Tony?", "role": "interrogator"},
        ],
    )
    implicates = {"target": D, "way": "means"}
    assert answer == {
        "ok": True,
        "sentences": 2,
        "accepted": [2],
        "implicates": implicates,
        "same": False,
        "to_interrogator": True,
    }
    assert (turn["legal"], turn["move"]) == (True, "force_recollection")


def test_coach_reads_each_reply_and_names_what_is_missing():
    heard = "Why is there a goat in your bath?"
    texts = ("The goat had a date.", "There is no goat.", " ")
    took, denied, blank, unheard = replies(
        "coach", "--no-model", lines=[*({"heard": heard, "text": text} for text in texts), {"text": "Yes."}]
    )
    assert [(each["uptake"], each["score"] > 0.5, each["source"]) for each in (took, denied)] == [
        ("accepted", True, "local"),
        ("blocked", False, "local"),
    ]
    assert (blank["rule"], unheard["rule"], "heard" in unheard["reason"]) == ("bad_input", "bad_input", True)


@pytest.mark.parametrize("command", [["check"], ["referee"], ["ask", "--no-model"], ["coach", "--no-model"]])
def test_each_bad_line_gets_one_reply_and_the_next_is_served(command):
    bad = ["nonsense", "[1]", "{}", '{"move": [], "text": 5}', "[" * 100_000, "9" * 5000, "x" * 2_000_001]
    good = {"text": "Hi.", "heard": "Hello.", "move": "start", "suspects": CAST, "crime": "arson"}
    got = replies(*command, lines=[*bad, "", "  ", good])
    assert [reply.get("rule") for reply in got] == ["bad_input"] * len(bad) + [None]
    assert got[-1]["ok"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_are_read_as_people_save_them(home, encoding):
    line = json.dumps({"text": "Zoë had a knife.", "cast": ["Zoë", P, T]}, ensure_ascii=False)
    (home / "in.jsonl").write_bytes(f"{line}\r\n\r\n{line}".encode(encoding))
    assert [reply["implicates"]["target"] for reply in replies("check", home / "in.jsonl", lines=[])] == ["Zoë"] * 2


@pytest.mark.parametrize(
    ("arguments", "says"),
    [(["check", "nowhere"], b"nowhere"), (["ask", "--timeout", "0"], b"timeout"), ([], b"terminal")],
)
def test_a_mistake_gets_one_plain_line(arguments, says):
    done = run(*arguments)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert says in done.stderr


def test_the_referee_holds_a_conversation_over_pipes():
    with subprocess.Popen([*COMMAND, "referee"], stdin=-1, stdout=-1, text=True) as referee:

        def send(**move):
            print(json.dumps(move), file=referee.stdin, flush=True)
            return json.loads(referee.stdout.readline())

        assert send(move="arrest")["rule"] == "out_of_turn"
        dice = {D: {P: 1, T: 2}, P: {D: 3, T: 1}, T: {D: 4, P: 1}}
        assert send(move="start", suspects=CAST, seed=7, dice=dice)["dice"] == dice
        assert send(move="cover", by=P, covered=None, source="a script")["ok"]
        assert send(move="cover", by=P, covered=True)["dice"] == dice
        assert send(move="ask", to=T, text="Why are your flip-flops wet?")["round"] == 1
        assert send(move="answer", by=T, text="Priya had the key.")["choices"] == [2, 6]
        refusal = send(move="shift", by=P, to=3)
        assert (refusal["ok"], refusal["rule"], refusal["awaiting"]) == (False, "wrong_dice", "shift")
        assert send(move="shift", by=P, to=6)["dice"][P] == {D: 3, T: 6}
        assert send(move="recall", by=D, text="Once.", dice=[[D, P], [P, D]], rolled=[5, 2])["rolled"] == [5, 2]
        assert send(move="finish_recall", by=D, text="Twice.", swap=True)["dice"][D][P] == 2
        ended = send(move="confess", by=T, text="We did it.", **{"with": P})
        assert (ended["awaiting"], ended["ending"], ended["jailed"]) == (None, "confession", [T, P])
        assert send(move="undo")["awaiting"] == "answer"


def test_ask_never_cites_a_file_twice():
    cited = [
        {"question": f"It says here that you juggle {name}. Why?", "answers": [{"by": name, "text": "I like a goat."}]}
        for name in CAST
    ]
    rounds = [*cited, *[{"question": "And?", "answers": []}] * 4]
    (turn,) = replies("ask", lines=[{"crime": "arson", "suspects": CAST, "rounds": rounds}])
    assert (turn["source"], turn["to"] in CAST) == ("deck", True)
    assert "says here" not in turn["text"]


def test_simulated_games_repeat_and_satisfy_the_referee():
    first, second = (each("simulate", "--games", 2, "--seed", 3, "--json", "--no-model") for each in (run, run_process))
    assert first.stdout == second.stdout
    games = [json.loads(line) for line in first.stdout.splitlines()]
    assert [game["seed"] for game in games] == [3, 4]
    got = replies("referee", lines=[move for game in games for move in game["moves"]])
    assert all(reply["ok"] for reply in got)
    assert [(r["round"], r["ending"]) for r in got if r["ending"]] == [(g["rounds"], g["ending"]) for g in games]
