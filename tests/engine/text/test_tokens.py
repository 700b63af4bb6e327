import pytest

from engine.text.tokens import tokenize

CAST = ("Douglas", "Priya", "Zork")


def spelled(text: str) -> list[str]:
    return [word.text for word in tokenize(text, CAST)]


@pytest.mark.parametrize(
    "text",
    [
        "I think it's Tony",
        "it's zork",
        "IT'S ZORK",
        "it's zorks fault",
        "It's Beaumont's boat",
        "it's definitely doug",
        "it's not me",
        "it's only me",
        "trust me it's him",
        "it's a trap",
        "it's in the piano",
        "it's been a long week",
        "officer it's obvious",
        "it's very cold in here",
        "It's raining again.",
        "no, it's locked",
        "it's gone",
        "i bet it's custard",
        "it's all lies",
        "it's Mr. Beaumont",
        "it's time to go",
        "I'll tell you everything",
        "i'd never do that",
        "and he'll deny it",
        "she'd been rowing",
        "we'd better go",
        "it'll wash out",
        "they'd know",
        "he would've run",
        "you should've seen it",
        "here's the thing",
        "somebody's lying",
        "i can't and i won't",
        "let's go",
    ],
)
def test_a_dropped_apostrophe_changes_no_word(text: str) -> None:
    assert spelled(text.replace("'", "", 1 if "Beaumont" in text else -1)) == spelled(text)


@pytest.mark.parametrize(
    "text",
    [
        "its tail",
        "Its tail was wet.",
        "I think its tail was wet",
        "I think its owner left",
        "I pulled its tail",
        "its only friend was a duck",
        "its very own bed",
        "Its cold nose woke me",
        "I met its Spanish owner",
        "I watched its every move",
        "the boat and its crew",
        "I know its name",
        "its left leg",
        "its wing",
        "the ship and its rigging",
        "its teeth",
        "I fell for its singing",
        "its inside pocket",
        "I lay on its right",
        "I was ill",
        "being ill never stopped me",
        "my id had expired",
        "the shed had a lock",
        "and shed a tear",
        "hell no",
        "a shell like that",
        "we were well",
    ],
)
def test_a_word_that_only_looks_like_a_contraction_stays(text: str) -> None:
    assert spelled(text) == text.lower().rstrip(".").split()
