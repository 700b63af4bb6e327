"""Every labelled case is read rightly."""

import json
from pathlib import Path
from typing import Any

import pytest

from engine.text.address import to_interrogator
from engine.text.implication import read_implication
from engine.text.questions import read_turn
from engine.text.sameness import same_answer
from engine.text.sentences import count_sentences

Case = dict[str, Any]


def each_case(*names: str) -> pytest.MarkDecorator:
    files = (Path(__file__).parent / "cases" / f"{name}.jsonl" for name in names)
    cases = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    return pytest.mark.parametrize("case", cases, ids=lambda case: (case.get("text") or case["answer"])[:50])


@each_case("sentences", "reported")
def test_sentence_count(case: Case) -> None:
    assert count_sentences(case["text"]).best in case["counts"]


@each_case("sameness")
def test_sameness(case: Case) -> None:
    assert same_answer(case["earlier"], case["answer"]) == case["same"]


@each_case("implication")
def test_implication(case: Case) -> None:
    read = read_implication(case["text"], case["cast"], case["speaker"])
    assert (read.target if read else None) == case["target"]
    assert read is None or read.way in case["ways"]


@each_case("address")
def test_address(case: Case) -> None:
    assert to_interrogator(case["text"], case["cast"], case["speaker"]) == case["to_interrogator"]


@each_case("interrogator")
def test_turn(case: Case) -> None:
    turn = read_turn(case["text"])
    assert (turn.legal, turn.move) == (case["legal"], case["move"])
