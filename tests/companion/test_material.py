import json
import os
import tempfile
from pathlib import Path

import openpyxl
import pytest

from companion.headless.joke_files.columns import Named
from companion.headless.joke_files.item import Item, Skipped
from companion.headless.joke_files.reading import read
from companion.problems import Problem

TEXTS = ["It’s José’s café, officer.", 'He said "no"; I stayed.', "Joke"]
COMMAS = 'text,rating\n"It’s José’s café, officer.",3\n"He said ""no""; I stayed.",1\nJoke,2\n'
SEMICOLONS = 'TEXT;Rating\nIt’s José’s café, officer.;3\n"He said ""no""; I stayed.";1\nJoke;2\n'
SWAN, TRAIN, HOME = "Losing a custody battle to a swan.", "The train leaves at noon.", "I was at home, all night."
THREE = [SWAN, TRAIN, HOME]
SCARECROW, NOODLE = "Why did he win?\nHe was outstanding.", "What is a fake noodle?\nAn impasta."
KNOCK = "Knock knock.\nWho's there?\nLettuce.\nLettuce who?\nLettuce in."
BROWS = "I said her eyebrows were too high.\nShe looked surprised."


def material(data, kind=None, piped=False, **named):
    data = data.encode() if isinstance(data, str) else data
    with tempfile.TemporaryFile() as file:
        source, sink = os.pipe() if piped else (os.dup(file.fileno()), os.dup(file.fileno()))
        os.write(sink, data)
        os.close(sink)
        file.seek(0)
        with open(source, "rb") as stream:
            given = read(stream, "it", kind, Named(**named))
            return given.how, [each for each in given.found if not isinstance(each, Skipped)]


def found(*given, **named):
    return material(*given, **named)[1]


def texts(*given, **named):
    return [each.line.text if isinstance(each, Item) else each.place for each in found(*given, **named)]


def workbook(home, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(home / "book.xlsx")
    return (home / "book.xlsx").read_bytes()


@pytest.mark.parametrize("kind", ["csv", None])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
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
            'Text, don\'t call\n"Hello," he said\n{sighs} Fine',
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
        (f"Open mic\n# Exported 2026-12-01\nMaterial\n{SWAN}\n{TRAIN}\n", "csv", [SWAN, TRAIN]),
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
        ("Sentence,Kind\na,pun\nb,joke\nc,flat\n", {}, "No column looks like jokes"),
        ("A,B\nI was at home.,You were not.\n", {}, "“A” .column 1. or “B”"),
        ("Joke,Punchline\nWhat is a fake noodle?,Impasta\n", {}, "“Joke” .column 1. or “Punchline”"),
        ("text\nHi".encode("utf-16-le"), {}, "byte-order mark"),
        (f"Joke,Wording\nSwan,{SWAN}\n", {}, "“Joke” .column 1. or “Wording”"),
        (b"%PDF-1.7", {}, "not plain text"),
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


@pytest.mark.parametrize("kind", ["csv", None])
@pytest.mark.parametrize(
    ("table", "how"),
    [
        ("Line,Speaker,Dialogue\n1,Ann,{}\n2,Bob,{}\n3,Ann,{}\n", "column Dialogue"),
        ("Jokes\n{}\n{}\n{}\n", "column Jokes"),
        ("```csv\nJoke,Stars\n{},5\n{},1\n{},2\n```\n", "column Joke"),
        ("Material,Joke notes\n{},Go slowly here.\n{},Cut this one.\n{},Ask Bob first.\n", "column Material"),
        ("Bit,Mins\nOPENERS,\n{},1\n{},2\nCLOSERS,\n{},1\nTotal running time,4\n3 jokes,\n", "column Bit"),
        (",0\n0,{}\n1,{}\n2,{}\n", "column 0"),
        ("Id,Your gag\n,Open-Ended Response\n1,{}\n2,{}\n3,{}\n", "column Your gag"),
        ("{}\n{}\n{}\n", "column 1 (no header)"),
        ("Jokes,,\n{},,\n{},,\n{},,\n", "column Jokes"),
        (",text\n0,{}\n1,{}\n2,{}\n", "column text"),
        ("joke_id,joke_type,joke_text\nJ1,pun,{}\nJ2,dry,{}\nJ3,pun,{}\n", "column joke_text"),
        ("Material,Stars\n{},5\n{},1\n{},2\nTotal,8\nAverage:,2.7\n", "column Material"),
        ("Our best jokes\n\nNo,Bit,Stars\n1,{},5\n2,{},1\n3,{},2\nTOTAL,3 jokes,8\n,Total,8\n,,Sum\n", "column Bit"),
        ("Exported,2026-12-01\nJoke,Stars\n{},5\n{},1\nJoke,Stars\n{},2\n", "column Joke"),
        ("1,{},5\n2,{},1\n3,{},2\n", "column 2 (no header)"),
        ("Ann\t{}\nBob\t{}\nCy\t{}\n", "column 2 (no header)"),
        (
            'Timestamp,Your name,"What is your best joke?",How funny is it? (1-5)\n'
            "2026/12/01 10:00:00 AM GMT,Ann,{},5\n2026/12/01 10:05:00 AM GMT,Bob,{},1\n1/12/26,Cy,{},2\n",
            "column What is your best joke?",
        ),
        ("Timestamp,Make us laugh.\n1/12/26,{}\n2/12/26,{}\n3/12/26,{}\n", "column Make us laugh."),
    ],
)
def test_the_jokes_are_found_by_name_or_by_what_a_column_holds(table, how, kind):
    read_as, items = material(table.format(SWAN, TRAIN, f'"{HOME}"'), kind)
    assert ([each.line.text for each in items], read_as) == (THREE, f"from {how}")


@pytest.mark.parametrize("named", [{}, {"text": "1"}])
@pytest.mark.parametrize(
    "lines",
    [THREE, [HOME, "Well, no.", "Yes, sir; I did."], ["It cost 1,000 pounds.", '"Hello," he said.'], ["hi, all"]],
)
def test_one_column_with_no_header_keeps_its_commas(lines, named):
    assert texts("\n".join(lines), "csv", **named) == lines


def test_a_forms_header_is_not_scored_when_its_column_is_counted():
    form = f"When,Who is it?,Go on then,Marks\n1/12/26,Ann,{SWAN},5\n2/12/26,Bob,{TRAIN},1\n"
    assert texts(form, "csv", text="3") == [SWAN, TRAIN]


@pytest.mark.parametrize(
    ("data", "named"),
    [
        ("Joke,Punchline\nWhy?,Because.\n", {"text": "Punchline"}),
        ("id,title,selftext\n1,Why?,Because.\n", {}),
        ('{"setup": "Why?", "delivery": "Because."}', {}),
    ],
)
def test_a_punchline_is_heard_after_its_set_up(data, named):
    assert [(each.line.context, each.line.text) for each in found(data, **named)] == [(("Why?",), "Because.")]


def test_a_long_text_with_no_quotation_marks_is_one_refusal():
    _, refused, last = found(f"text,n\n{SWAN},1\n{'ha, ;|' * 100_000},2\n{TRAIN},3\n", "csv")
    assert ("the limit is 1,000" in refused.reason, last.line.text) == (True, TRAIN)


def test_a_row_keeps_its_other_columns():
    (row,) = found(f"Id,Joke,Note,Note,\n7,{SWAN},a,b,c\n", "csv")
    assert row.columns == {"Id": "7", "Note": "a", "Note (column 4)": "b", "column 5": "c"}


@pytest.mark.parametrize("cell", ["ha " * 50_000, "ha\n" * 50_000, "ha, " * 800_000], ids=["long", "tall", "huge"])
def test_a_cell_over_the_limit_is_one_refusal(cell):
    first, refused, last = found(f'text,n\n{SWAN},1\n"{cell}",2\n{TRAIN},3\n', "csv")
    assert (first.line.text, "the limit is 20,000" in refused.reason, last.line.text) == (SWAN, True, TRAIN)


@pytest.mark.parametrize(
    "page",
    [
        "{}\n{}\n{}",
        "{}\n\n{}\n\n\n{}\n",
        "Jokes\n{}\n{}\n{}\nTotal: 3\n",
        "Friday at the club\n\n{}\n{}\n{}\n",
        "Friday\n======\n{}\n---\n{}\n---\n{}\n",
        "{}\n- {}\n3. {}\n",
        "- **{}**\n* _{}_\n+ [x] {}\n",
        "•\t{}\n•\t{}\n•\t{}\n",
        "Joke 1: {}\n#2 {}\n☐ {}\n",
        "WEBVTT\n\n00:01.000 --> 00:02.000\n{0}<00:00:01.500>\n\n00:02.000 --> 00:03.000\n{0}\n{1}\n\n"
        "00:03.000 --> 00:04.000\n{1}\n{2}\n\n00:04.000 --> 00:05.000\n[LAUGHTER]\n",
        "1) {}\n(2) {}\n**3. {}**\n",
        "999. {}\n1000. {}\n1001. {}\n",
        "> {}\n\n> {}\n\n> {}\n",
        "Sure! Here are three jokes:\n\n1. {}\n2. {}\n3. {}\n\nLet me know if you would like more!\n",
        "---\ntitle: Gags\n---\n# Gags\n\n## Birds\n- {}\n\n```sh\nthrees judge\n```\n## Rest\n- {}\n- [{}](https://a.b)\n",
        "- Birds\n  - {}\n- The rest\n  - {}\n  - {}\n",
        "{}\n```\n{}\n\n{}\n",
        "Here you are:\n```text\n{}\n{}\n{}\n```\n",
        '```json\n["{}", "{}", "{}"]\n```\n',
        "# Gags\n\n| # | Joke |\n|--:|:--|\n| 1 | **{}** |\n| 2 | {} |\n| 3 | {} |\n",
        '[\n  "{}",\n  "{}",\n  {{"joke": "{}"}}\n]\n',
        '{{"count": 3, "tags": [], "jokes": ["{}", "{}", "{}"]}}',
        '{{"Joke": "{}"}}\n{{"caption": "{}"}}\n{{"text": "{}", "line": "x"}}',
        "1\n00:00:01,000 --> 00:00:03,000\n{}\n\n2\n00:00:04,000 --> 00:00:06,000\n<i>{}</i>\n\n"
        "3\n00:00:07,000 --> 00:00:08,000\n- {}\n",
        "WEBVTT\n\nNOTE mine\n\nintro\n00:01.000 --> 00:03.000 line:0\n<v Ann>{}\n\nNOTE yours\n\n"
        "second\n00:04.000 --> 00:06.000\n{}\n\n00:07.000 --> 00:08.000\n<c.loud>{}</c>\n",
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_markers_headings_and_fences_are_not_part_of_a_joke(page, ending):
    assert texts(page.format(*THREE).replace("\n", ending)) == THREE


def test_what_only_looks_like_markup_is_kept():
    lines = [
        "1984. What a year.",
        "-5 degrees, and he wore shorts.",
        "#blessed",
        "*sighs* F**k that s**t.",
        "Total loss.",
    ]
    assert texts("\n".join(lines)) == texts("\n".join(lines), piped=True) == lines


def indented(joke):
    return joke.replace("\n", "\n   ")


@pytest.mark.parametrize(
    ("page", "jokes"),
    [
        (f"{SCARECROW}\n\n{KNOCK}\n\n{BROWS}\n\n{SWAN}\n", [SCARECROW, KNOCK, BROWS, SWAN]),
        (f"Jokes\n\n{SCARECROW}\n%\n{NOODLE}\n", [SCARECROW, NOODLE]),
        (f"{BROWS}\n\n{BROWS}\n\n{BROWS}\n", [BROWS] * 3),
        (f"{SCARECROW}\n{NOODLE}\n", [SCARECROW, NOODLE]),
        (KNOCK, [KNOCK]),
        (f"{SCARECROW}\n{NOODLE}\n".replace("\n", "\n\n"), [SCARECROW, NOODLE]),
        (f"{SCARECROW}\n{NOODLE}\n{SWAN}\n{NOODLE}", [SCARECROW, NOODLE, SWAN, NOODLE]),
        (f"### 1. Farm\n{SCARECROW}\n---\n{NOODLE}\n{SWAN}".replace("\n", "\n\n"), [SCARECROW, f"{NOODLE}\n{SWAN}"]),
        (f"1.\t{SCARECROW}\n2.\t{NOODLE}".replace("?\n", "?\na.\t"), [SCARECROW, NOODLE]),
        (f"- {SCARECROW}\n\n- {NOODLE}".replace("?\n", "?\n- "), [SCARECROW, NOODLE]),
        (f"1. {SWAN}\n   - *Why it works:* birds.\n2. {TRAIN}\n\n{HOME}", THREE),
        ("\n".join(["BIRDS", *THREE, "", "Trains:", *THREE]), THREE * 2),
        ("A swan from Leeds\nHad needs\nAnd so\nHe sued.", ["A swan from Leeds\nHad needs\nAnd so\nHe sued."]),
        (f"1. {BROWS}\n2. {KNOCK}\n3. {SWAN}\n", [BROWS, KNOCK, SWAN]),
        (f"- {indented(BROWS)}\n- {SCARECROW}\n- {SWAN}\n", [BROWS, SCARECROW, SWAN]),
        (
            "1. Why did he win?\n\n   - He was outstanding.\n2. What is a fake noodle?\n\nAn impasta.",
            [SCARECROW, NOODLE],
        ),
        (f"I lost a custody\nbattle to a swan.\n\n{TRAIN}\n", ["I lost a custody\nbattle to a swan.", TRAIN]),
        ("\n".join(THREE * 4) + f"\n\n{SWAN}\n{TRAIN}", [*THREE * 4, SWAN, TRAIN]),
    ],
)
def test_a_joke_may_span_lines(page, jokes):
    assert texts(page) == jokes


def test_groups_that_could_be_jokes_or_lists_of_them_are_asked_about():
    page = f"{SWAN}\n{TRAIN}\n\n{TRAIN}\n{HOME}\n{SWAN}\n"
    with pytest.raises(Problem, match=r"Lines 1 to 2 could be one joke or 2.*--input paragraphs"):
        found(page)
    assert (len(texts(page, "text")), len(texts(page, "paragraphs"))) == (5, 2)


def test_a_pipe_is_utf_8_and_one_joke_a_line():
    assert texts(f"{SCARECROW}\n\n```\n- {NOODLE}\n", piped=True) == f"{SCARECROW}\n{NOODLE}".split("\n")
    assert texts(json.dumps(THREE, indent=1), piped=True) == THREE
    assert texts(COMMAS, piped=True) == TEXTS
    assert texts(b'{"text": "caf\xe9"}\n{"text": "Hi"}', piped=True) == ["line 1", "Hi"]
    for encoding, line in (("cp1252", 2), ("utf-16", 1)):
        with pytest.raises(Problem, match=f"line {line}: That line is not UTF-8"):
            found(COMMAS.encode(encoding), piped=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line", ["£5", "é", "€5 ½ naïve Zoë", "Ça va? Où", "coding: latin-1, José’s"])
def test_a_short_file_is_not_misread(line, encoding):
    assert texts(line.encode(encoding), "text") == [line]


@pytest.mark.parametrize("cut", [8192, 32_768, 65_536])
def test_a_character_may_lie_across_any_buffer(cut):
    head = "Café,text\n"
    filler = f"a,{'x' * 97}\n" * ((cut - 200) // 100)
    last = "x" * (cut - len(head.encode()) - len(filler) - 3) + "’s"
    *_, row = found(f"{head}{filler}b,{last}\n")
    assert (row.line.text, row.columns) == (last, {"Café": "b"})


def test_json_takes_its_context_and_author_as_a_table_does():
    (joke,) = found('{"setup": "Why?", "text": "Because.", "author": "Ann", "id": 7}', "jsonl")
    assert (joke.line.context, joke.credits, joke.columns["id"]) == (("Why?",), {"by": "Ann"}, 7)


@pytest.mark.parametrize(
    ("data", "says"),
    [('[\n"a",\n"b" "c"]', "not valid JSON.*line 3"), ('{"old": ["a"], "new": ["b"]}', "“old” or “new”")],
)
def test_json_that_is_broken_or_ambiguous_is_named(data, says):
    with pytest.raises(Problem, match=says):
        found(data, "jsonl")


def test_a_workbook_gives_its_sheet_of_jokes(home):
    gags = [["Open mic"], [], [None, "Joke", "Stars"], *([None, text, 4.0] for text in THREE), [None, "Total", 12]]
    data = workbook(home, Totals=[["Night", "Takings"], [1, 20]], Gags=gags, Empty=[], Hidden=gags)
    how, items = material(data)
    assert how == "from column Joke, on sheet Gags"
    assert [(each.line.text, each.columns, each.place) for each in items] == [
        (text, {"Stars": "4"}, f"row {number}") for number, text in enumerate(THREE, 4)
    ]


def test_two_sheets_of_jokes_are_asked_about(home):
    data = workbook(home, May=[["Joke"], [SWAN]], June=[["Joke"], [TRAIN]])
    with pytest.raises(Problem, match=r"“May” or “June”.*--sheet"):
        found(data)
    assert texts(data, sheet="june") == texts(data, sheet="2") == [TRAIN]
    with pytest.raises(Problem, match="No sheet is called “July”"):
        found(data, sheet="July")
