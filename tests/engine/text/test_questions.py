import pytest

from engine.text.questions import ReadQuestion, read_turn

CAST = ("Douglas", "Priya", "Mary Jane")


def test_a_citation_gives_its_fact() -> None:
    turn = read_turn("*opens folder* It says here that you worked for Dr. Salt. Why?", CAST)
    assert turn == ReadQuestion(True, "cite_file", "It says here that you worked for Dr. Salt.", None, None)


def test_a_citation_may_lead_to_a_forced_recollection() -> None:
    turn = read_turn("It says here that you sleepwalk. How well do you know doug?", CAST)
    assert (turn.legal, turn.move, turn.about) == (True, "cite_file", "Douglas")


@pytest.mark.parametrize(
    ("text", "about"),
    [
        ("how well do u know pryia", "Priya"),
        ("Douglas, how well do you really know Mary Jane?", "Mary Jane"),
        ("How well do you know your friend Priya?", "Priya"),
        ("How well do you know Tony?", None),
        ("How well do you know Priya's car?", None),
    ],
)
def test_only_a_suspect_forces_a_recollection(text: str, about: str | None) -> None:
    turn = read_turn(text, CAST)
    assert (turn.legal, turn.about, turn.move) == (True, about, "force_recollection" if about else "question")


@pytest.mark.parametrize(
    "text",
    [
        "Priya. Where were you?",
        "if you were asleep how did you hear the scream",
        "you hated him didnt you",
        "where you going",
        "Does the file say anything true?",
        "It says here that you're a pilot, so why did you drive?",
    ],
)
def test_legal(text: str) -> None:
    assert read_turn(text, CAST).legal


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "ask the Suspect a question"),
        ("*stares* ???", "ask the Suspect a question"),
        ("Priya.", "“Priya.” is not a question"),
        ("priya was the killer", "is not a question"),
        ('He asked "where is the cake?"', "is not a question"),
        ("Where were you? I know you lied.", "“I know you lied.” is not a question"),
        ("It says here that you swim.", "needs a question after it"),
        ("Why? It says here that you swim.", "cite the file first"),
        ("My notes say you swim. Why?", "begin with “It says here that you…”"),
        ("It says here that you lie. It says here that you steal. Which?", "a second time"),
    ],
)
def test_an_illegal_turn_gives_the_way_out(text: str, problem: str) -> None:
    turn = read_turn(text, CAST)
    assert not turn.legal
    assert problem in (turn.problem or "")


def test_a_long_statement_is_quoted_short() -> None:
    assert len(read_turn("I know " + "very " * 500 + "well.").problem or "") < 120
