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


@pytest.mark.parametrize(
    "text",
    [
        "Tony don't drink.",
        "tony dont even like cake",
        "Tony don't have a key.",
        "Tony don't care about nobody.",
        "Doug don't sleep much.",
        "Tony don't say much.",
        "Tony don't tell me nothing.",
        "Tony don't look like a sailor.",
        "Tony don't go near the water.",
        "Tony don't lie.",
        "Tony don't do mornings.",
        "well tony dont pay his debts",
        "I swim. Tony don't.",
        "Like I said, Tony don't scare me.",
        "Tony don't let nobody in his shed.",
        "Tony say he was asleep.",
        "Tony keep a crowbar under his bed.",
        "Tony go fishing every night.",
        "Tony be sneaking around.",
        "Tony give me that hat yesterday.",
        "Tony own a boat.",
    ],
)
def test_a_bare_verb_in_dialect_is_no_order(text: str) -> None:
    assert to_interrogator(text, CAST, "Priya")


@pytest.mark.parametrize(
    "text",
    [
        "Tony, don't eat that.",
        "tony dont you dare",
        "Tony don't tell him about the jam",
        "Tony don't say another word",
        "tony dont do this to me",
        "Tony don't be stupid",
        "tony dont look at me",
        "Tony don't even start",
        "Tony don't lie to me",
        "Tony don't touch that",
        "doug dont drag me into this",
        "Tony don't forget your lines",
        "hey tony dont eat the evidence",
        "Tony please don't cry",
        "Tony tell him what he wants",
        "Tony say nothing",
        "Tony keep your voice down",
        "Tony own up",
    ],
)
def test_an_order_needs_no_comma(text: str) -> None:
    assert not to_interrogator(text, CAST, "Priya")


@pytest.mark.parametrize(
    "text",
    [
        "How was the sauna Tony?",
        "Where's the ladder Tony?",
        "wheres my money doug",
        "What's in the bag Tony?",
        "Why is the carpet wet Tony?",
        "Who ate the last scone Tony?",
        "What happened Tony?",
        "Have you been in my sock drawer Tony?",
        "What time is it Tony?",
        "Was the water warm Tony?",
        "I only ran because you ran first Tony",
        "you were there yesterday doug",
        "you set me up Tony",
        "You're wrong Tony",
        "you are such a liar tony",
        "you owe me money Tony",
        "And where, Tony, is the ladder now?",
        "So who, Tony, fed the goat?",
        "How exactly, Doug, did the window break?",
        "Which key, Tony, opens the shed?",
        "That, Tony, is a lie.",
        "The trouble, Tony, is that nobody believes it.",
        "I swear Tony you are finished",
        "look at me Tony I never touched it",
        "what did you do Tony you idiot",
        "I told you Tony I was rowing",
        "why Tony would you say that",
    ],
)
def test_a_name_called_late_in_the_sentence(text: str) -> None:
    assert not to_interrogator(text, CAST, "Priya")


@pytest.mark.parametrize(
    "text",
    [
        "Where was Tony?",
        "Why would I hurt Tony?",
        "Why not ask that weasel Tony?",
        "Where was my old pal Tony?",
        "Who names a goat Tony?",
        "Who is this Tony?",
        "How would I know the real Tony?",
        "Why did the captain hire Tony?",
        "Why would the cook poison Tony?",
        "Who saw the goat bite Tony?",
        "What makes you suspect Tony?",
        "Was the thief Tony?",
        "Was it Tony?",
        "You can see it in the stain behind Tony",
        "Could that be Tony?",
        "Who would do that? Maybe Tony?",
        "Have you met that creep Tony?",
        "You should lock up Tony",
        "you need to check out tony",
        "You should question Tony first",
        "You'll want to hear from Doug first then Tony",
        "You have the wrong Tony",
        "You are protecting Tony",
        "When I got back you were already grilling Tony",
        "Why did my cousin, Tony, leave early?",
        "Why would the new lodger, Tony, need a saw?",
        "Who, Tony? He was asleep.",
        "The owner, Tony, is a crook.",
        "The problem, Tony, was soon thrown out.",
        "If you ask Tony you will get a lie",
        "It's Tony you want",
        "That night Tony I think was drunk",
        "I told you Tony was rowing",
        "I told you Tony and I were rowing",
        "I swear Tony did it",
        "That's why Tony left",
        "The same Tony you arrested last year",
        "I'm the night porter, Tony, and I saw nothing.",
    ],
)
def test_a_name_that_is_part_of_the_sentence(text: str) -> None:
    assert to_interrogator(text, CAST, "Priya")
