import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from companion.export.export import exported
from companion.export.formats import FORMATS
from companion.games import case_file, read_save
from companion.threes.saved import SavedThrees
from engine.leather.moves import Contribute, Narrate, TakeOver
from engine.threes import moves as m
from tests.support.commands import run
from tests.support.games import ALL_BONDS, CRIME, D, P, T, aloud, ask, quiet_round, start, table
from tests.support.runs import HIT, A, B, challenge, miss, run_table, throw

FIXTURES = Path(__file__).parents[1] / "fixtures"
HOSTILE = [
    '<script>alert(1)</script><img src=x onerror="alert(2)"> &amp; </p>',
    "[here](javascript:alert(1)) ![x](http://example.com/x.png) <http://example.com> www.example.com",
    "**bold** _sly_ `code` ~~gone~~ | a | b | \\ &copy;",
    "# Heading",
    "1. one\n- two\n> three\n===\n```",
    "/* boneyard */ [[note]] {crime} {0.__class__} José 🦩",
    "(later)\n\nINT. CELL - DAY\n\nCUT TO:\n.SCENE",
]


def written(played, form):
    return exported(case_file(played.file.path), form).decode()


def saying(text):
    played = table()
    ask(played)
    played.play(m.Answer(by=D, text=text, overrule=True, implicates=m.Charge(target=P, way="means")))
    return played


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.text += data


def page(played, form):
    text = written(played, form)
    return Page(text if form == "html" else MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text))


@pytest.mark.parametrize("form", ["html", "markdown"])
@pytest.mark.parametrize("text", HOSTILE)
def test_what_a_player_wrote_reads_back_as_text(text, form):
    got, plain = page(saying(text), form), page(saying("One.\nTwo."), form)
    assert " ".join(text.split()) in " ".join(got.text.split())
    assert got.tags <= plain.tags
    assert got.attributes <= plain.attributes


@pytest.mark.parametrize("text", HOSTILE)
def test_in_a_screenplay_it_stays_one_speech(text):
    script = written(saying(text), "fountain")
    speech = next(block for block in script.split("\n\n") if block.startswith("@DOUGLAS\n")).splitlines()[1:]
    assert not [line for line in speech if re.search(r"^[(.#>=~!@]|/\*|\[\[|(?<!\\)[*_]", line)]
    assert re.sub(r"\\(.)|\u2060", r"\1", " ".join(speech)) == " ".join(text.split())


@pytest.mark.parametrize(("form", "set_as"), [("html", "<i>{}</i>"), ("markdown", "*{}*"), ("fountain", "*{}*")])
def test_stage_directions_are_in_italics(form, set_as):
    got = written(saying("*eats the map* It was 5 * 3 miles (wipes brow) and *very* wet."), form)
    assert [set_as.format(each) in got for each in ("eats the map", "(wipes brow)", "very")] == [True, True, False]


@pytest.mark.parametrize("form", ["html", "markdown"])
def test_a_chart_with_nothing_in_it_is_left_out(form):
    for dice, drawn in (("122112", False), (ALL_BONDS, True)):
        quiet_round(played := table(dice))
        assert ("When each bond held" in written(played, form)) == drawn


@pytest.mark.parametrize("form", ["html", "markdown"])
def test_names_stay_text_too(form):
    names = ("<b>Al</b>", "*Bo*", "[Cy](x)")
    played = SavedThrees.create(table().header, start(suspects=names, dice=None))
    ask(played, names[0])
    got = page(played, form)
    assert all(name in got.text for name in names)
    assert not got.tags & {"b", "em", "a"}


@pytest.mark.parametrize("form", FORMATS)
def test_the_crime_is_secret_until_the_end_and_again_after_an_undo(form):
    played = table()
    quiet_round(played)
    assert "tortoise" in CRIME.text
    assert "tortoise" not in written(played, form)
    played.play(m.Confess(by=D, accomplice=P))
    assert "tortoise" in written(played, form)
    played.undo()
    assert "tortoise" not in written(played, form)


@pytest.mark.parametrize("form", FORMATS)
def test_a_struck_line_is_in_no_part_of_it(form):
    game, chase = saying("Priya had the kumquat."), run_table()
    chase.play(Narrate(text="Run."), Contribute(by=A, text="I throw a kumquat."))
    for played in (game, chase):
        assert "kumquat" in written(played, form)
        played.strike(played.head)
        assert "kumquat" not in written(played, form)


def test_the_json_has_the_bonds_by_round_the_evidence_and_the_best_line():
    played = table(ALL_BONDS)
    played.play(m.Ask(to=D, text="It says here that you own a llama. Why?"))
    aloud(played, D, P)
    played.play(m.Answer(by=T, text="It drove.", overrule=True, implicates=m.Charge(target=P, way="motive")))
    while (seen := played.view()).awaiting == "shift":
        played.play(m.Shift(by=seen.up[0], to=2))
    played.play(m.Verdict(laughed=True))
    case = json.loads(written(played, "json"))
    assert (case["format"], case["version"], case["crime"], case["ending"]) == ("threes-case-file", 1, None, None)
    assert [track["values"][0] for track in case["chart"]] == [1, 1, 1]
    assert {len(track["values"]) for track in case["chart"]} == {2}
    assert case["evidence"] == [{"target": P, "way": "motive", "by": T, "round": 1, "text": "It drove."}]
    assert case["best_lines"] == [{"who": T, "text": "It drove.", "note": "round 1, a laugh"}]
    assert [(each["who"], "llama" in each["text"]) for each in case["file"]] == [(D, True)]


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("save-*")), ids=lambda path: path.stem)
def test_every_version_of_save_exports_with_all_its_lines(path):
    case = case_file(path)
    chapters = json.loads(exported(case, "json"))["transcript"]
    html = Page(exported(case, "html").decode())
    assert chapters
    assert all(line["text"].replace("*", "") in html.text for chapter in chapters for line in chapter["lines"])
    assert not html.tags & {"script", "link", "img"}
    assert all(exported(case, form) for form in FORMATS)


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("new", [table, run_table])
def test_a_game_with_no_moves_exports(new, form):
    played = new()
    assert read_save(played.file.path).game.names[0] in written(played, form)


@pytest.mark.parametrize("form", FORMATS)
def test_a_run_shows_its_pips_points_talents_and_take_over_and_marks_the_house_rules(form):
    played = run_table(ai=(B,), trauma={"out_at": 1}, progress={"victory_points": 3})
    played.play(Narrate(text="Run."))
    challenge(played, A, HIT, pips=2, talent=True)
    challenge(played, A, miss(9))
    played.play(TakeOver(by=A, who=B))
    text = written(played, form)
    text = Page(text).text if form == "html" else text.replace("\\", "")
    for words in (
        "⌂ marks what rests on a house rule",
        "Bo awards Ada a Pip.",
        "staking 3 Pips ⌂, with the Talent ⌂",
        "Ada puts 3 Victory Points into the Cup.",
        "Checkpoint cleared ⌂.",
        "The Miss Chart ⌂ says",
        "Ada is out ⌂.",
        "Ada's player takes over Bo ⌂.",
    ):
        assert words in text
    assert form == "fountain" or "3 Pips earned, 3 Victory Points, 1 use of the Talent." in text


@pytest.mark.parametrize("form", ["html", "markdown"])
def test_an_empty_chart_is_left_out(form):
    played = run_table()
    played.play(Narrate(text="Run."))
    assert "Challenge by Challenge" not in written(played, form)
    throw(played, A, HIT)
    assert "Challenge by Challenge" in written(played, form)


def test_the_command_takes_the_latest_game_and_the_format_from_the_name(home):
    assert b"no saved games" in run("export").stderr
    played = saying("José 🦩.")
    before = played.file.path.read_bytes()
    assert run("export", "-o", home / "case.md").returncode == 0
    assert (home / "case.md").read_text(encoding="utf-8") == written(played, "markdown")
    assert run("export", "--format", "md").stdout.decode() == written(played, "markdown")
    assert json.loads(run("export", played.file.path.stem, "--format", "json").stdout)["game"] == "threes"
    for arguments, cause in [
        (("-o", played.file.path, "--format", "json"), b"is a saved game"),
        (("-o", home, "--format", "json"), b"is not a file"),
        (("-o", home / "case.docx"), b"give --format"),
        (("-o", home / "nowhere" / "case.html"), b"Could not write"),
        ((home / "case.md",), b"case.md"),
    ]:
        done = run("export", *arguments)
        assert (done.returncode, cause in done.stderr, b"Traceback" in done.stderr) == (1, True, False)
    assert b"is a saved game" in run("judge", "--no-model", "A swan.", "-o", played.file.path).stderr
    assert played.file.path.read_bytes() == before
