import pytest

from companion.story.taboo import taboo


@pytest.mark.parametrize(
    "line",
    [
        "Who lowered the limbo bar?",
        "Why were you barred from the library?",
        "Where are the gold bars?",
        "You ate a chocolate bar at the salad bar.",
        "Whose bar of soap is this?",
        "Who bent the bars on the window?",
        "You will be behind bars by noon.",
        "Hum the first few bars.",
        "Who threw the stones?",
        "Is the stone edible?",
        "Who is the heroine of this story?",
        "Was it ginger, or ginger beer?",
        "The camera got one good shot.",
        "Who had drunk all the milk?",
        "A pint of milk and a prawn cocktail?",
        "That is a dead end.",
        "Your phone was dead, and then the engine died.",
        "I am dying to know.",
        "You were killing time.",
        "Who killed the lights?",
        "Who fed the killer whale?",
        "Roll the die.",
        "The band drowned out the alarm.",
        "You wound up in the pond with a water pistol.",
        "The bloodhound found a butter knife.",
        "Take a stab at it.",
        "This is damning evidence.",
        "A dog lover would not read that comic strip.",
        "The booby trap is invisible to the naked eye.",
        "Is the tent flame retardant?",
    ],
)
def test_an_innocent_sense_suits_a_family(line):
    assert not taboo("family").forbids(line)


@pytest.mark.parametrize(
    "line",
    [
        "Who was at the hotel bar?",
        "How many bars did you visit?",
        "You were at the bar of the hotel.",
        "You were barred from the bar.",
        "You took the gold bars to the pub.",
        "You left the bar. None of us did.",
        "Was it chocolate, bar snacks or both?",
        "Were you stoned?",
        "Who brought the edibles?",
        "Who sold the heroin?",
        "Was it ginger beer or beer?",
        "You were drunk all night.",
        "Who ordered a pint?",
        "He was dead last night.",
        "He dropped dead right there.",
        "The body lay dead in a dead end.",
        "Who died?",
        "Who killed the whale?",
        "The killer fed a whale.",
        "He drowned in the pool.",
        "Who cleaned the wound?",
        "You stabbed him with a butter knife.",
        "Whose blood is on the orange?",
        "Damn it.",
        "Who is your lover?",
        "Why were you naked?",
    ],
)
def test_a_real_mention_does_not(line):
    assert taboo("family").forbids(line)


@pytest.mark.parametrize(
    ("avoid", "line", "barred"),
    [
        ("animals", "Who fed the killer whale?", True),
        ("gold", "Where are the gold bars?", True),
        ("stones", "Who threw the stone?", True),
        ("children", "Are you kidding?", False),
        ("toilets", "Could you swim any farther?", False),
    ],
)
def test_a_phrase_is_innocent_only_of_its_own_topic(avoid, line, barred):
    assert taboo("family", (avoid,)).forbids(line) == barred
