import pytest

from engine.text.implication import Implication, Situation, Way, read_implication, supports, suspicions

CAST = ("Douglas", "Priya", "Tony")


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("Tony did it", "Tony"),
        ("it was priya", "Priya"),
        ("It has to be Priya.", "Priya"),
        ("priya pushed him", "Priya"),
        ("tony had blood on his shirt", "Tony"),
        ("priya stole the flamingo", "Priya"),
        ("tony let the doves out", "Tony"),
        ("I did it.", "Douglas"),
        ("Yes, the ice pick is mine.", "Douglas"),
        ("I found a knife in Tony's bag.", "Tony"),
        ("Priya doesn't need the money. Tony does, badly.", "Tony"),
        ("I hated him, but Tony had the gun.", "Tony"),
        ("there's no way tony did it", None),
        ("I don't think Priya hated him.", None),
        ("Why would I want him dead?", None),
        ("I was in the kitchen making toast.", None),
        ("I threw up over the rail.", None),
        ("I told Priya the pool boy had a crowbar.", None),
        ("Tony roped me into salsa lessons.", None),
    ],
)
def test_target(text: str, target: str | None) -> None:
    read = read_implication(text, CAST, "Douglas")
    assert (read.target if read else None) == target


@pytest.mark.parametrize(
    ("text", "way"),
    [
        ("Tony stole the master key.", "means"),
        ("Tony poisoned the punch.", "means"),
        ("The captain fired Tony.", "motive"),
        ("Tony did it for the inheritance.", "motive"),
        ("Tony wasn't with me.", "opportunity"),
    ],
)
def test_way(text: str, way: Way) -> None:
    assert read_implication(text, CAST, "Priya") == Implication("Tony", way)


def test_the_target_is_spelled_as_in_the_cast() -> None:
    assert read_implication("jose had a crowbar", ["José", "Zoë"], "Zoë") == Implication("José", "means")


def test_nobody_is_implicated_without_a_cast_or_a_speaker() -> None:
    assert read_implication("Tony had a gun.", (), "Tony") is None
    assert read_implication("I had a gun.", CAST, None) is None


@pytest.mark.parametrize(
    ("text", "target", "supported"),
    [
        ("tony ordered the lobster", "Tony", True),
        ("dougie was humming", "Douglas", True),
        ("my shoes were wet", "Priya", True),
        ("my shoes were wet", "Tony", False),
        ("it was dark", "Priya", False),
    ],
)
def test_supports(text: str, target: str, supported: bool) -> None:
    assert supports(text, CAST, "Priya", target) == supported


@pytest.mark.parametrize(
    "text", ["Jo, my own daughter, had the key", "Jo, our driver, hated him", "Jo was left alone with the safe"]
)
def test_descriptions_and_idioms_do_not_hide_a_charge(text):
    assert read_implication(text, ["Jo", "Bart", "Dave"], "Dave").target == "Jo"


@pytest.mark.parametrize(
    ("text", "situation"),
    [
        ("Tony bought a lot of herring.", Situation(owed=True)),
        ("Tony.", Situation(question="Who let the penguins in?")),
        ("Tony bought a lot of herring.", Situation(evidence=("Why is the herring in the safe?",))),
    ],
)
def test_what_the_game_knows_makes_a_mention_more_suspicious(text, situation):
    assert suspicions(text, CAST, "Priya", situation)[0].odds > suspicions(text, CAST, "Priya")[0].odds + 0.5


def test_an_alibi_stays_one_even_when_an_implication_is_owed():
    assert read_implication("Tony was asleep in my room all night.", CAST, "Priya", Situation(owed=True)) is None
    assert suspicions("Tony.", CAST, "Priya", Situation(question="Who was with you?")) == suspicions(
        "Tony.", CAST, "Priya"
    )


@pytest.mark.parametrize("text", ["Tony is from Leeds.", "Tony had a crowbar."])
def test_the_speakers_other_sentences_change_nothing(text):
    padded = f"I was in the sauna. I had a lovely time. {text} I went to bed at midnight. I slept."
    assert suspicions(padded, CAST, "Priya") == suspicions(text, CAST, "Priya")
