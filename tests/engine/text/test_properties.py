"""Whatever is typed, and whoever is in the cast, the readers answer and their answers agree with each other."""

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.text.address import to_interrogator
from engine.text.implication import read_implication, supports
from engine.text.names import mentioned
from engine.text.questions import read_turn
from engine.text.sameness import is_me_too, is_no_memory, same_answer
from engine.text.sentences import count_sentences, split_sentences

PIECES = (
    *"Tony priya Rose will I you he my not don't had a the knife was did it and so who how well do know says".split(),
    *("me too", "remember", "Mr.", "a.m.", "3", "No.", "'s", "*sobs*", "It says here that you", "😂", "李明", "\r\n"),
    *".,?!…\"'“”()[]*@:-",
)
texts = st.text(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join)
casts = st.just(["Tony", "Priya", "Rose"]) | st.lists(st.text(max_size=6) | st.sampled_from(PIECES), max_size=3)
seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)


@seeded
@given(texts, casts)
def test_the_best_count_is_accepted_and_matches_the_split(text: str, cast: list[str]) -> None:
    count = count_sentences(text, cast)
    assert count.best in count.accepted
    assert list(count.accepted) == sorted(set(count.accepted))
    assert count.best == len(split_sentences(text, cast))
    assert (0 in count.accepted) == (count.best == 0)


@seeded
@given(texts, casts)
def test_an_implication_is_supported_by_its_text(text: str, cast: list[str]) -> None:
    speaker = cast[0] if cast else None
    assert set(mentioned(text, cast)) <= set(cast)
    assert isinstance(to_interrogator(text, cast, speaker), bool)
    if read := read_implication(text, cast, speaker):
        assert read.target in cast
        assert supports(text, cast, speaker, read.target)


@seeded
@given(texts, texts, casts)
def test_stock_answers_repeat(earlier: str, answer: str, cast: list[str]) -> None:
    same = same_answer(earlier, answer, cast)
    if is_me_too(answer, cast) or (is_no_memory(earlier, cast) and is_no_memory(answer, cast)):
        assert same


@seeded
@given(texts, casts)
def test_a_turn_is_legal_or_has_a_problem(text: str, cast: list[str]) -> None:
    turn = read_turn(text, cast)
    assert turn.legal == (turn.problem is None)
    assert not cast or turn.about is None or turn.about in cast
    assert not (turn.legal and turn.move == "cite_file") or turn.fact
