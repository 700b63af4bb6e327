import pytest

from engine.text.sameness import is_me_too, is_no_memory, same_answer

CAST = ("Douglas", "Priya", "Tony")


@pytest.mark.parametrize(
    ("earlier", "answer", "same"),
    [
        ("I went to the hot tub.", "i went to the hottub", True),
        ("I was dancing.", "i was dancin", True),
        ("I lost my key.", "Believe it or not, sir, I lost my key. End of story.", True),
        ("I didn't hear anything.", "I heard nothing.", True),
        ("Douglas had the knife.", "dougie had the knife", True),
        ("It was Tony.", "Tony did it.", True),
        ("No.", "Nope, never.", True),
        ("Yes.", "No.", False),
        ("I gave him the key.", "He gave me the key.", False),
        ("The dog bit the goat.", "The goat bit the dog.", False),
        ("I was in my room.", "I was in his room.", False),
        ("I left at 9 am.", "I left at 9 pm.", False),
        ("I arrived before dinner.", "I arrived after dinner.", False),
        ("We took the gondola up.", "We took the gondola down.", False),
        ("I locked the door.", "I looked at the door.", False),
        ("Tony had the key.", "I had the key.", False),
        ("I was at the bar.", "I was at the bar. I heard something.", False),
        ("*shrugs*", "...", False),
    ],
)
def test_same_answer(earlier: str, answer: str, same: bool) -> None:
    assert same_answer(earlier, answer, CAST) == same


def test_two_speakers_giving_one_alibi_repeat_each_other() -> None:
    assert same_answer("I was at the bar.", "I was at the bar.", CAST, earlier_by="Tony", by="Priya")


def test_i_is_the_speaker_when_the_other_answer_names_them() -> None:
    assert same_answer("I had the key.", "Tony had the key.", CAST, earlier_by="Tony", by="Priya")
    assert same_answer("Tony had the key.", "I had the key.", CAST, earlier_by="Priya", by="Tony")
    assert not same_answer("Tony had the key.", "I had the key.", CAST, earlier_by="Priya", by="Douglas")


@pytest.mark.parametrize("text", ["Me too.", "same", "So was I.", "+1", "What Tony said. Every word. Ditto, officer."])
def test_me_too(text: str) -> None:
    assert is_me_too(text)


@pytest.mark.parametrize("text", ["", "I don't agree.", "Not the same for me.", "Me too, until the goat arrived."])
def test_not_me_too(text: str) -> None:
    assert not is_me_too(text)


@pytest.mark.parametrize(
    "text",
    [
        "idk",
        "I don't remember where I was.",
        "I was too drunk to remember",
        "I don't remember. I really don't. It was a long night. I'd had a lot. Sorry. Next question.",
        "I don't remember. My head is full of cotton wool. I'd love to help.",
        "No clue. None. My mind is a blank. Blame the rum. Ask me tomorrow.",
    ],
)
def test_no_memory(text: str) -> None:
    assert is_no_memory(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "I forgot my wallet.",
        "I don't know him.",
        "None of it is a blur.",
        "I don't remember. Tony had a gun.",
        "No idea why she was carrying a shovel.",
        "The fog was thick on the mountain.",
    ],
)
def test_not_no_memory(text: str) -> None:
    assert not is_no_memory(text)
