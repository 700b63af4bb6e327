import io
from pathlib import Path

import pytest

from companion.material.columns import Named
from companion.material.item import Item
from companion.material.reading import read
from companion.problems import Problem

TEXTS = ["It’s José’s café, officer.", 'He said "no"; I stayed.', "Joke"]
COMMAS = 'text,rating\n"It’s José’s café, officer.",3\n"He said ""no""; I stayed.",1\nJoke,2\n'
SEMICOLONS = 'TEXT;Rating\nIt’s José’s café, officer.;3\n"He said ""no""; I stayed.";1\nJoke;2\n'


def found(data, kind=None, **named):
    data = data.encode() if isinstance(data, str) else data
    return list(read(io.BufferedReader(io.BytesIO(data)), "it", kind, Named(**named)))


def texts(*given, **named):
    return [each.line.text if isinstance(each, Item) else each.place for each in found(*given, **named)]


@pytest.mark.parametrize("kind", ["csv", None])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "table",
    [
        COMMAS,
        COMMAS.replace("\n", "\r\n"),
        COMMAS.replace("\n", "\r"),
        SEMICOLONS,
        f"sep=;\n{SEMICOLONS}",
        f"Joke;\n;\nOur best, by far;\n{SEMICOLONS}".replace("3\n", "3\n;\n\n"),
        f"Open mic, March\n\n{COMMAS}".replace("text,rating", " Text , RATING ,,"),
        SEMICOLONS.replace(";3", "\t3").replace(";1", "\t1").replace(";2", "\t2").replace(";R", "\tR"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(table, encoding, kind):
    items = found(table.encode(encoding), kind)
    assert [(each.line.text, each.rating[1]) for each in items] == list(zip(TEXTS, "312", strict=True))


@pytest.mark.parametrize(
    ("data", "kind", "lines"),
    [
        (
            'Text, don\'t call\n"Hello," he said\n\n{sighs} Fine',
            None,
            ["Text, don't call", '"Hello," he said', "{sighs} Fine"],
        ),
        ("text\nWell, no\n", "csv", ["Well, no"]),
        ("Title\n\nText\nWell, no\n", None, ["Well, no"]),
        ('One\n"Two, three"\n', "csv", ["One", "Two, three"]),
        ('text,n\n"Two\nlines",1\n', "csv", ["Two\nlines"]),
        ("text,rating\n", "text", ["text,rating"]),
        ("joke\nWell, no\n", None, ["Well, no"]),
        ("joke,author\n", None, []),
        ("Joke, sorry\n", None, ["Joke, sorry"]),
        ("One\nTwo\nText\nFour\n", None, ["One", "Two", "Text", "Four"]),
        ("One\nQuestion, answer, denial\nThree\n", None, ["One", "Question, answer, denial", "Three"]),
        ("Type,joke\ntext,funny\nHi,1\n", "csv", ["Hi"]),
        ("", "csv", []),
    ],
)
def test_plain_text_and_single_columns(data, kind, lines):
    assert texts(data, kind) == lines


def test_a_bad_row_is_named_and_the_rest_are_read():
    table = f'text,n\nWell, no,1\n,2\n"Hi" there,3\n{"x" * 30_000},4\nFine,5\n"Never closed,6\nGone,7\n'
    assert texts(table, "csv") == ["line 2", "line 3", "line 4", "line 5", "Fine", "lines 7 to 8"]
    objects = '{"text": 1}\n{"TEXT": "Hi", "x": 1}\nnope\n[1]\n{"text": "Hi", "context": [1]}\n{}'
    assert texts(objects) == ["line 1", "Hi", "line 3", "line 4", "line 5", "line 6"]


@pytest.mark.parametrize(
    ("data", "named", "says"),
    [
        ("joke,line\na,b\n", {}, "“joke” .column 1. or “line”"),
        ("who,what\na,b\n", {}, "“who” and “what”.*--column"),
        ("Sentence,Kind\na,pun\nb,joke\nc,flat\n", {}, "“Sentence” and “Kind”"),
        (COMMAS, {"text": "3"}, "No column is called “3”"),
        (COMMAS, {"rating": "stars"}, "no column of ratings called “stars”"),
        (b"PK\x03\x04\x14", {}, "not text"),
    ],
)
def test_what_is_ambiguous_is_named(data, named, says):
    with pytest.raises(Problem, match=says):
        found(data, "csv", **named)


def test_columns_can_be_named_or_counted():
    assert (
        texts("who,What\na,b\n", text="what")
        == texts("joke,line\na,b\n", text="2")
        == texts("a,b\n", text="2")
        == ["b"]
    )


def test_a_number_is_a_place_even_where_a_cell_holds_it():
    items = found("id,text,stars\n1,a,3\n2,b,2\n3,c,1\n", text="2", rating="3")
    assert [(each.line.text, each.rating[1]) for each in items] == [("a", "3"), ("b", "2"), ("c", "1")]


def test_context_comes_from_a_column_or_a_field():
    rows = ('Setup,Punchline\n"A\nB",C\n', 'context,text\n"[""A"", ""B""]",C\n', '{"text": "C", "context": ["A", "B"]}')
    assert [found(data)[0].line.context for data in rows] == [("A", "B")] * 3


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_save_gives_its_answers_with_their_questions(version):
    items = found((Path(__file__).parents[1] / "fixtures" / f"save-v{version}.jsonl").read_bytes(), "jsonl")
    assert items[0].credits["round"] == 1
    assert items[1].line.context[1] == items[0].line.text
    assert items[0].line.text in items[-1].line.earlier
