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


@pytest.mark.parametrize(
    ("earlier", "answer"),
    [
        ("A woman was painting the lifeboat.", "A man was painting the lifeboat."),
        ("A man was painting the lifeboat.", "A woman was painting the lifeboat."),
        ("I saw a tall woman near the pool.", "I saw a tall man near the pool."),
        ("Two women were rowing a piano.", "Two men were rowing a piano."),
        ("A lady was feeding the swans at dawn.", "A man was feeding the swans at dawn."),
        ("A clown was feeding the swans at dawn.", "A man was feeding the swans at dawn."),
        ("A nun locked the cellar door.", "The detective locked the cellar door."),
        ("A boy was feeding the swans.", "A girl was feeding the swans."),
        ("He was painting the lifeboat.", "She was painting the lifeboat."),
        ("I hated the man.", "I hated her."),
        ("I borrowed his ladder.", "I borrowed her ladder."),
        ("A policeman took my hat.", "A policewoman took my hat."),
        ("The prince took my hat.", "The princess took my hat."),
        ("Mr. Okafor took my hat.", "Mrs. Okafor took my hat."),
        ("A swan was chasing the vicar.", "The vicar chased a swan."),
        ("A swan chased a goose round the pond.", "Round the pond, a goose was chasing a swan."),
        ("A nun was holding a tuba with a parrot.", "A parrot was holding a nun in a tuba."),
        ("The big dog slowly dragged a sledge.", "A sledge slowly dragged the big dog."),
        ("A crab pinched the cook.", "A crab was pinched by the cook."),
        ("The piano fell on a horse.", "A horse has fallen on the piano."),
        ("A van hit the statue.", "The statue just hit a van."),
        ("A robot is teaching my cat.", "My cat taught a robot."),
        ("The monkey stole a wig from the judge.", "The judge stole the monkey's wig."),
        ("I was following a duck.", "A duck followed me."),
        ("Tony was feeding a llama.", "A llama fed Tony."),
        ("A key was in the cake.", "The cake was in a key."),
    ],
)
def test_another_doer_makes_a_new_answer(earlier: str, answer: str) -> None:
    assert not same_answer(earlier, answer, CAST)


@pytest.mark.parametrize(
    ("earlier", "answer"),
    [
        ("A man was painting the lifeboat.", "Some guy was painting the lifeboat."),
        ("A woman was painting the lifeboat.", "A lady painted the lifeboat."),
        ("I saw a tall man by the pool.", "I saw a tall guy by the pool."),
        ("I was at the bar.", "i was at the bar man"),
        ("I was at the bar.", "Man, I was at the bar."),
        ("I was at the bar.", "I was at the bar, detective."),
        ("I lost the key.", "i lost the key officer"),
        ("I hated the man.", "I hated him."),
        ("Tony took the ladder.", "He took the ladder."),
        ("I don't remember him.", "I don't remember her."),
        ("A swan chased the vicar.", "The vicar was chased by a swan."),
        ("The cook was pinched by a crab.", "A crab pinched the cook."),
        ("A swan chased a goose at noon.", "At noon a swan was chasing a goose."),
        ("At noon I painted in the shed.", "In the shed I painted at noon."),
        ("I was talking to the vicar.", "The vicar and I were talking."),
        ("The cook was arguing with a nun.", "A nun argued with the cook."),
        ("A nun was carrying a tuba.", "A nun had a tuba."),
        ("The monkey stole a wig from the judge.", "The monkey stole the judge's wig."),
        ("I fed the ducks and the swans.", "I fed the swans and the ducks."),
    ],
)
def test_the_same_doer_in_other_words_repeats(earlier: str, answer: str) -> None:
    assert same_answer(earlier, answer, CAST)
