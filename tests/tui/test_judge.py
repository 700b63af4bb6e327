import csv
import io
import json
import shutil
import subprocess
import tracemalloc
from pathlib import Path

import openpyxl
import pytest

from companion.files.atomic import atomic_output
from companion.headless.joke_files.columns import Named
from companion.headless.joke_files.ranking import ranked
from companion.problems import Problem
from tests.support.commands import COMMAND, replies, run
from tests.support.jokes import FLAT, FUNNY, PAIRS, QUESTION, marks
from tests.support.servers import failure, model_server
from tests.support.terminals import terminal
from tui.cli.judge.output import write_csv
from tui.cli.judge.sources import Inputs


@pytest.fixture
def rated(home):
    path = home / "rated.csv"
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(
            [("Line", "Stars"), *(row for funny, flat in PAIRS for row in ((flat, 1), (funny, 5)))]
        )
    return path


def endpoint(server):
    return "--base-url", server.settings["base_url"], "--model", "big"


def test_it_holds_a_conversation_and_judges_each_line_alone():
    with subprocess.Popen(
        [*COMMAND, "judge", "--no-model"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as judge:

        def say(line):
            print(line, file=judge.stdin, flush=True)
            return json.loads(judge.stdout.readline())

        first = say(json.dumps({"text": FUNNY, "context": [QUESTION]}))
        assert (first["laughed"], first["source"], 0.5 <= first["score"] <= 1) == (True, "local", True)
        assert say("not json")["rule"] == say(json.dumps({"text": "x" * 30_000}))["rule"] == "bad_input"
        assert say(json.dumps({"text": FUNNY, "context": [QUESTION]})) == first
        judge.stdin.close()


def test_a_table_is_ranked_and_its_text_stays_text():
    table = run("judge", f"[bold]{FLAT}\x1b[2J", FUNNY, "--context", QUESTION, "--format", "table").stdout.decode()
    assert table.index("HA!") < table.index("vending") < table.index("[bold]I was")
    assert "\x1b" not in table


def test_a_csv_file_is_written_whole_and_never_over_its_input(rated, home):
    assert run("judge", rated, "-o", home / "out.csv", "--top", 3).returncode == 0
    rows = list(csv.DictReader(io.StringIO((home / "out.csv").read_text(encoding="utf-8-sig"))))
    assert [row["rank"] for row in rows] == ["1", "2", "3"]
    assert {row["text"] for row in rows} <= dict(PAIRS).keys()
    before = rated.read_bytes(), (home / "out.csv").read_bytes()
    assert b"being judged" in run("judge", rated, "-o", rated).stderr
    assert b"no file called" in run("judge", "missing.csv", "-o", home / "out.csv").stderr
    assert (rated.read_bytes(), (home / "out.csv").read_bytes()) == before


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-2+3", "@SUM(A1)", "\t=1", " \r\n=1", "＝1", "a;=1+1", 'a; "=1', "a;-.5"]
)
@pytest.mark.parametrize("separator", ",;")
def test_no_cell_becomes_a_formula(text, separator):
    out = io.StringIO()
    write_csv([{"text": text, "reason": text, "by": text, "score": 0.5}], out)
    cells = [cell for row in csv.reader(io.StringIO(out.getvalue()), delimiter=separator) for cell in row]
    assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@＝\t\r"))]


def test_ratings_on_mixed_scales_are_brought_to_one():
    stars = [("5/5", "4/10"), ("4", "20%"), ("90%", "2 out of 5")]
    table = [
        "text;stars",
        *(f"{text};{each}" for both in stars for text, each in zip((FUNNY, FLAT), both, strict=True)),
    ]
    assert replies("judge", "--ratings", "stars", lines=table)[0]["value"] > 0.8


def test_a_context_that_is_not_utf_8_is_read():
    assert replies("judge", FUNNY, "--context", "caf\udce9", "-o", "-", lines=[])[0]["ok"]


def test_ranking_keeps_no_lines_in_memory():
    tracemalloc.start()
    rows = ranked({"score": number % 100, "text": f"{number:500}"} for number in range(10_000))
    assert [int(next(rows)["text"]) for _ in range(2)] == [99, 199]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 500_000


def test_agreement_is_reported_for_each_judge(rated):
    with model_server(marks(4)) as server:
        report = replies("judge", rated, "--ratings", "stars", *endpoint(server), lines=[])
    found = {row["judge"]: (row["measure"], row["value"], row["lines"]) for row in report}
    assert found == {"local": ("auc", 1, 12), "model": ("auc", 0.5, 12), "blend": ("auc", 1, 12)}


def test_a_model_that_keeps_failing_is_given_up_and_never_credited(rated):
    with model_server(marks(4), failure(401)) as server:
        first, *rest = replies("judge", rated, "--judge", "blend", *endpoint(server), lines=[])
    assert first["source"] == "blend"
    assert all(reply["source"] == "local" and "API key" in reply["notice"] for reply in rest)
    assert len(server.chats) == 6
    with model_server(failure(401)) as server:
        assert [row["judge"] for row in replies("judge", rated, "--ratings", "stars", *endpoint(server), lines=[])] == [
            "local"
        ]


@pytest.mark.parametrize("more", [(), ("--column", "3")])
def test_a_loosely_named_column_is_found_past_a_stray_comma_and_says_whose_joke_it_is(home, more):
    (home / "gags.csv").write_text("Who,Setup,My joke,Stars\nAl,Where?,At home.,5\nBo,Why?,I came, I saw,3\n")
    done = run("judge", home / "gags.csv", "--no-model", *more)
    first, second = map(json.loads, done.stdout.splitlines())
    assert (first["by"], first["text"], "more cells" in second["reason"]) == ("Al", "At home.", True)
    assert b"Did you mean" in run("judge", home / "gags.cvs").stderr


def gags(count):
    return [("Id", "Joke", "Score", "Change"), *((number, f"I sold goat {number}.", 5, -2) for number in range(count))]


def ranking(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(("count", "suffix"), [(1, "csv"), (20, "csv"), (198, "csv"), (450, "csv"), (38, "xlsx")])
def test_a_spreadsheet_of_any_length_is_ranked_with_its_other_columns(home, count, suffix):
    path = home / f"gags.{suffix}"
    if suffix == "csv":
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(gags(count))
    else:
        book = openpyxl.Workbook()
        for row in gags(count):
            book.active.append(row)
        book.save(path)
    done = run("judge", path, "-o", home / "out.csv")
    assert (done.returncode, f": {count} joke".encode() in done.stderr) == (0, True), done.stderr
    assert b"from column Joke" in done.stderr
    rows = ranking(home / "out.csv")
    assert [float(row["score"]) for row in rows] == sorted((float(row["score"]) for row in rows), reverse=True)
    assert sorted((int(row["Id"]), row["text"], row["Score (input)"], row["Change"]) for row in rows) == [
        (number, text, "5", "-2") for number, text, *_ in gags(count)[1:]
    ]


def test_a_long_table_is_ranked_on_a_terminal_with_its_progress(home):
    (home / "gags.csv").write_text("".join(",".join(map(str, row)) + "\n" for row in gags(60)))
    with terminal(*COMMAND, "judge", home / "gags.csv") as screen:
        assert all(map(screen.shows, ("60 jokes from column Joke", "Judged", "Id: 59 · Score: 5")))
        assert screen.child.wait(60) == 0


def test_the_save_of_a_whole_game_is_ranked(home):
    save = Path(__file__).parents[1] / "fixtures" / "save-v5.jsonl"
    assert run("judge", save, "-o", home / "out.csv").returncode == 0
    assert len(ranking(home / "out.csv")) >= 20


def test_a_redirected_file_is_a_file_and_a_pipe_is_not(home):
    data = "Why £5?\r\nInflation.\r\n\r\nWhy not?\r\nPride.\r\n".encode("cp1252")
    (home / "gags").write_bytes(data)
    with (home / "gags").open() as file:
        done = subprocess.run([*COMMAND, "judge"], stdin=file, capture_output=True)
    assert [json.loads(line)["text"] for line in done.stdout.splitlines()] == [
        "Why £5?\nInflation.",
        "Why not?\nPride.",
    ]
    piped = run("judge", data=data)
    assert (piped.returncode, piped.stdout, b"line 1: That line is not UTF-8" in piped.stderr) == (1, b"", True)


@pytest.mark.parametrize(
    "name", ["gags.md", "my gags (final).xlsx", "gags.pages", "old/gags", "C:\\gags\\may", "*.csv", "rated"]
)
def test_the_name_of_a_missing_file_is_not_a_joke(rated, home, monkeypatch, name):
    monkeypatch.chdir(home)
    with pytest.raises(Problem, match="no file called"):
        Inputs([name], (), None, Named(), keep_unusable=False)


@pytest.mark.parametrize("line", ["Impasta.", "I met her on Amazon.com", "Wait...what", "It was 50/50", "3.14"])
def test_a_joke_is_not_the_name_of_a_file(line):
    (found,) = Inputs([line], (), None, Named(), keep_unusable=False).items(show_progress=False)
    assert found.line.text == line


@pytest.mark.parametrize("data", [b"", b"text,n\n", b'{"nope": 1}\n', b"text\nFine.\ncaf\xe9\n"])
def test_a_run_that_fails_or_finds_nothing_leaves_the_output_file_alone(home, data):
    (mine := home / "mine.csv").write_text("mine")
    assert (run("judge", "-o", mine, data=data).returncode, mine.read_text()) == (1, "mine")


def test_the_input_is_not_written_to_through_a_redirection_or_a_pipe(rated):
    before = rated.read_bytes()
    assert b"being judged" in run("judge", "--top", 1, "-o", rated, data=before).stderr
    with rated.open() as reading, rated.open("a") as appending:
        over = subprocess.run([*COMMAND, "judge", "-o", rated], stdin=reading, capture_output=True)
        onto = subprocess.run([*COMMAND, "judge", rated], stdout=appending, stderr=subprocess.PIPE)
    assert (b"being judged" in over.stderr, b"being judged" in onto.stderr, rated.read_bytes()) == (True, True, before)


@pytest.mark.parametrize(
    "name",
    ["taste.json", "practice.jsonl", "config.toml", "judges.json", "hosting.json", "saves/a.jsonl", "packs/a.toml"],
)
def test_no_output_takes_the_place_of_a_file_that_threes_keeps(home, name):
    (home / name).parent.mkdir(exist_ok=True)
    (home / "link.csv").symlink_to(home / name)
    for path in (home / name, home / "link.csv"):
        with pytest.raises(Problem, match="that Threes keeps"), atomic_output(path):
            pass
    assert not (home / name).exists()


def test_no_command_writes_over_a_read_only_file_or_a_copy_of_a_stored_one(home):
    fixtures = Path(__file__).parents[1] / "fixtures"
    (locked := home / "locked.txt").write_text("mine")
    locked.chmod(0o444)
    copy = shutil.copy(fixtures / "practice-v1.jsonl", home / "backup.txt")
    exporting = ("export", fixtures / "save-v2.jsonl", "--format", "md", "-o")
    for command in (("judge", FUNNY, "-o"), exporting, ("leather", "--target")):
        assert b"read-only" in run(*command, locked).stderr
        assert b"that Threes keeps" in run(*command, copy).stderr
    assert (locked.read_text(), copy.read_bytes()) == ("mine", (fixtures / "practice-v1.jsonl").read_bytes())
