import pytest

from engine.text.sentences import Count, count_sentences, split_sentences


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("", 0),
        (" \n\t", 0),
        ("😂😂", 0),
        ("*slowly eats a grape* ...", 0),
        ("Fine.\r\nI was there\r\n", 2),
        ("我在酒吧。我没看见他。真的！", 3),
        ("मैं सो रहा था। सच में।", 2),
        ("¿Qué? No sé nada.", 2),
        ("From 9 a.m. until 2 p.m. I was on a massage table.", 1),
        ("I got there at 6 a.m. Nobody was up.", 2),
        ("The U.S. Army trained me.", 1),
        ("I moved to the U.S. It was a mistake.", 2),
        ("She has a Ph.D. in snails. She told everyone.", 2),
        ("It was signed by A. L. Whitcombe, the treasurer.", 1),
        ("Born c. 1820 in Kent, he died in 1890.[3] His son inherited.[4][5]", 2),
        ("The result (Smith et al. 2004, p. 12) was never repeated.", 1),
        ("Sen. Warren and Gov. Brown met on Jan. 5 in Washington, D.C., to talk.", 1),
        ('"I don\'t know," she said. "Ask him."', 2),
        ('"Is it you?" she whispered.', 1),
        ('"Go away!" He slammed the door.', 2),
        ("I live on Elm St. Marcus lives with me.", 2),
        ("He had a .45 in the drawer. Loaded.", 2),
        ("I said no. 5 people heard me.", 2),
        ("f*ck that. i didnt do sh*t", 2),
        ("It was 5 * 3 * 2 dollars.", 1),
        ("(pours himself a glass of water) I was asleep.", 1),
        ("I did it. *Twice*.", 2),
        ("I. Am. Not. A. Thief.", 5),
        ("I was in bed. [/INST]", 1),
    ],
)
def test_best_count(text: str, best: int) -> None:
    assert count_sentences(text).best == best


@pytest.mark.parametrize(
    ("text", "accepted"),
    [
        ("I was asleep. Ask anyone.", (2,)),
        ("Worst. Cruise. Ever. I want a refund.", (2, 4)),
        ('He told me "Stay here. Touch nothing." So I stayed.', (2, 3)),
        ("i dont know... maybe ask tony", (1, 2)),
        ("i was so drunk 😂 i woke up in a lifeboat", (1, 2)),
        ("i didnt do it i wasnt there", (1, 2)),
    ],
)
def test_two_readings_are_accepted_only_when_both_are_fair(text: str, accepted: tuple[int, ...]) -> None:
    assert count_sentences(text).accepted == accepted


def test_a_dot_inside_a_cast_name_ends_nothing() -> None:
    text = "I was with Lil. Sebastian all night."
    assert count_sentences(text) == Count(2, (2,))
    assert count_sentences(text, ["Lil. Sebastian"]) == Count(1, (1,))


def test_split_keeps_marks_with_their_sentence_and_drops_directions() -> None:
    text = '*sobs* He said "go." I went [sniffs]\n"Why me?" I asked.'
    assert split_sentences(text) == ['He said "go."', "I went", '"Why me?" I asked.']


def test_escape_codes_are_not_words():
    assert count_sentences("␛[31mI swam.␛[0m").accepted == (1,)
