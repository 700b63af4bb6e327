import pytest

from engine.text.line import read_words
from engine.text.phrases import Found, Phrases, nouns


@pytest.mark.parametrize(
    ("phrase", "text", "matches"),
    [
        ("get even", "he got even", True),
        ("gone", "he goes", False),
        ("=blur", "it blurs", False),
        ("hit him|her", "hit her", True),
        ("hit the? gong", "hit gong", True),
        ("want .. dead", "wanted that old man dead", True),
        ("want .. dead", "wanted that very old man dead", False),
        ("have .. reason", "had no reason", False),
        ("get even", "get, even", False),
        ("did it $", "did it, sure", True),
        ("did it $", "did it hurt", False),
        ("blame <suspect>", "blame tony", True),
        ("<owner> bag", "Tony's bag", True),
        ("<tool>", "two ropes", True),
        ("<tool>", "roped in", False),
    ],
)
def test_notation(phrase: str, text: str, matches: bool) -> None:
    phrases = Phrases({"label": phrase}, {"tool": nouns(["rope"])})
    assert phrases.occur_in(read_words(text, ["Tony"])) == matches


def test_longest_prefers_the_longer_phrase_and_never_overlaps() -> None:
    phrases = Phrases({"short": "hot, tub", "long": "hot tub"})
    assert list(phrases.longest(read_words("hot tub tub", []))) == [Found("long", 0, 2), Found("short", 2, 3)]
