import pytest

from engine.text.address import to_interrogator

CAST = ("Douglas", "Priya", "Tony")


@pytest.mark.parametrize(
    "text",
    [
        "Tony, put the fork down.",
        "Tony! We had a deal!",
        "Tony, tell the officer about the goat.",
        "tony can i borrow your lawyer",
        "We were at the luau, weren't we, Tony?",
        "Doug, sweetheart, let me do the talking.",
        "*whispers to Tony* the bag is gone",
        "Both of you need to calm down.",
        "Officer, I was asleep. Tony, wipe that smirk off.",
    ],
)
def test_spoken_to_a_suspect(text: str) -> None:
    assert not to_interrogator(text, CAST, "Priya")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Tony, I think.",
        "Tony? He was asleep.",
        "Tony, I'm sorry to say, is a thief.",
        "Tony was, you know, being Tony.",
        "why dont you arrest tony",
        "Only one person had a key: Tony.",
        "*looks at Tony* You should check his bag.",
        "You two detectives have it all wrong.",
        "Get a grip, Priya.",
    ],
)
def test_spoken_to_the_interrogator(text: str) -> None:
    assert to_interrogator(text, CAST, "Priya")
