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


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("1. I was in the bath 2. I can't drive 3. I love that goat", 3),
        ("1) i was out 2) i have no key", 2),
        ("1.) Wrong man. 2.) Wrong boat.", 2),
        ("(1) I was rowing (2) Nobody saw me", 2),
        ("1.I was rowing 2.I was singing", 2),
        ("1: not me 2: not my ladder", 2),
        ("#1. I was rowing #2. I was singing", 2),
        ("a. I was rowing b. I was singing c. It was dark", 3),
        ("A. I was rowing B. It was dark", 2),
        ("i) I was rowing ii) It was dark", 2),
        ("• I was rowing • It was dark", 2),
        ("‣4. I was rowing ‣5. It was dark", 2),
        ("3. I was rowing\n4. It was dark", 2),
        ("1. I was in my room 2. I was asleep", 2),
        ("1. I left at 2. It was dark. 2. I have no car.", 3),
        ("1. I was in cabin 2. It was locked. 2. I snore.", 3),
        ("Easy. 1. I was rowing 2. 40 people saw me", 3),
        ("Two things: 1. I was rowing 2. It was dark", 2),
        ("I was (a) asleep and (b) in Peru.", 1),
        ("I packed 1) rope 2) jam 3) a hat.", 1),
        ("How many? 1. Maybe 2. I lost count.", 4),
        ("I had room 1. She had room 2. We never met.", 3),
        ("A. Okafor met B. Lindqvist at noon.", 1),
        ("1. That is how many I had.", 2),
        ("5. Make that 6. I was thirsty.", 3),
    ],
)
def test_the_labels_of_a_list_are_not_sentences(text: str, best: int) -> None:
    assert count_sentences(text).best == best


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("I run Mktg. & Sales.", 1),
        ("She teaches Phys. & Chem. at the college.", 1),
        ("We open Mon. & Tues. only.", 1),
        ("i do maint. & repairs", 1),
        ("It says Recv./Ship. on the door.", 1),
        ("I sat in Admin. all day.", 1),
        ("I hid in Rcvg. most of the night.", 1),
        ("I was asleep. & he knows it.", 2),
        ("I do the admin. Nobody else will.", 2),
        ("I flew to Paris. it rained.", 2),
        ("Try locker N°. 12 first.", 1),
        ("Try locker Nº. 12 first.", 1),
        ("It was 30°. 12 people fainted.", 2),
        ("col. mustard had the pipe", 1),
        ("i was with rev. green and sen. okafor", 1),
        ("ask pres. diaz. she saw me", 2),
        ("i gave the key to gen. ortiz", 1),
        ("I SAW GEN. ORTIZ.", 1),
        ("i rang rep. Chen twice", 1),
        ("i am a sales rep. long hours.", 2),
        ("i told the rep. she laughed", 2),
        ("thanks hon. lovely tea", 2),
        ("it was next gen. very shiny", 2),
        ("Mm. Lovely soup.", 2),
        ("mm. good question", 2),
        ("Well, mm. Hard to say.", 2),
        ("I was with Jan. Lovely woman.", 2),
        ("I was a temp. Awful job.", 2),
        ("Give me a sec. Thinking.", 2),
        ("I flew to Oz. Long trip.", 2),
        ("I work in that dept. Terrible coffee.", 2),
        ("It was a 9 mm. bolt.", 1),
        ("I left on Jan. 5 at noon.", 1),
        ("The temp. was dropping.", 1),
        ("Acme Corp. Europe paid me.", 1),
        ("We watched Dr. No. It was long.", 2),
        ("I love Dr. Who. Ask anyone.", 2),
        ("i met dr. no. he was rude", 2),
        ("I came as Dr. Who that night.", 1),
        ("Ask Dr. Who about it.", 1),
        ("I own a Dr. Who scarf.", 1),
        ("They call me Mr. Nobody. It hurts.", 2),
        ("We drove to St. Just for chips.", 1),
        ("I live on Mill Dr. Nobody visits.", 2),
        ("i live on mill dr. nobody visits", 2),
        ("It was 9th St. The lights were out.", 2),
        ("I rang the dr. No answer.", 2),
    ],
)
def test_abbreviations_and_the_words_that_look_like_them(text: str, best: int) -> None:
    assert count_sentences(text).best == best


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ('The cook looked up, "We are shut." he said.', 1),
        ('"get off my boat." she yelled', 1),
        ('The cook said "We are shut." He said it twice.', 2),
        ('he said "go." she said no', 2),
    ],
)
def test_a_speech_tag_after_a_full_stop(text: str, best: int) -> None:
    assert count_sentences(text).best == best


def test_split_drops_the_labels_of_a_list() -> None:
    assert split_sentences("1. I was rowing 2. It was dark") == ["I was rowing", "It was dark"]
