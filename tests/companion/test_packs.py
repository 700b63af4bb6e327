import json
import tomllib
from itertools import pairwise
from pathlib import Path

import pytest

from companion.config.settings import Settings, load_settings
from companion.config.style import Style
from companion.games import resume
from companion.headless.simulate import Simulation
from companion.packs.checking import doubts, mistakes
from companion.packs.dealing import premises
from companion.packs.finding import load_pack, shipped
from companion.problems import Problem
from companion.threes.history import read_history
from companion.threes.pack_drafting import Drafter
from companion.threes.practice.solo import solo_table
from tests.support.commands import run
from tests.support.servers import completion, failure, voiced

FIXTURE = Path(__file__).parents[1] / "fixtures" / "pack-v1.toml"
LEAST = 'title = "Café"\nsetting = "A café."\n\n[[crimes]]\ntext = "You ate the till."\nclues = ["a bent fork"]\n'


@pytest.fixture
def pack(home):
    def write(text, name="mine.toml"):
        (path := home / "packs" / name).parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


def problem_in(path):
    with pytest.raises(Problem) as caught:
        load_pack(str(path))
    assert str(path) in str(caught.value)
    return str(caught.value)


def test_the_shipped_packs_are_clean_and_hold_sixty_distinct_crimes():
    packs = shipped().values()
    assert len(packs) >= 6
    assert len({crime.text for each in packs for crime in each.crimes}) >= 60
    assert not [found for each in packs for found in (*mistakes(each), *doubts(each))]


@pytest.mark.parametrize("version", [1, 2])
def test_a_pack_of_each_version_opens_whole(version):
    path = FIXTURE.with_name(f"pack-v{version}.toml")
    stored = tomllib.loads(path.read_text(encoding="utf-8"))
    assert {"version": version} | load_pack(str(path)).model_dump(mode="json", exclude_unset=True) == stored


@pytest.mark.parametrize(
    ("old", "new", "place", "fix"),
    [
        ("When {what} wasn't", "When {thing} wasn't", "crimes[1].trail[2].questions[2]", "is not a blank here"),
        ('opens = "what"', 'opens = "when"', "crimes[1].trail[1].opens", "'who'"),
        ("I gift-wrapped {what}", "I gift-wrapped {other}", "crimes[1].trail[1].answers[2]", "is not a blank here"),
        ("{by} threw in", "{other} threw in", "crimes[1].report[2]", "is not a blank here"),
        ('certificates?",\n    "When', 'certificates.",\n    "When', "trail[2].questions[1]", "question"),
        ("# clues = ", "[[crimes]]\ntext = 'You fled.'\n# ", "crimes[1].clues", "or else a trail"),
    ],
)
def test_a_mistake_in_a_plot_is_reported_with_its_place_and_fix(pack, old, new, place, fix):
    said = problem_in(pack(FIXTURE.with_name("pack-v2.toml").read_text(encoding="utf-8").replace(old, new)))
    assert place in said
    assert fix in said


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_pack_saved_by_notepad_loads(pack, encoding):
    pack(LEAST.replace("\n", "\r\n").encode(encoding), "Mine.toml.txt")
    assert load_pack("mine").title == "Café"


@pytest.mark.parametrize(
    ("old", "new", "place", "fix"),
    [
        ("clues", "cluse", ": crimes[1].cluse", "Did you mean clues?"),
        ('["a bent fork"]', '"a bent fork"', ": crimes[1].clues", "[square brackets]"),
        ("setting = ", "setting =\xa0", "line 2", "non-breaking space"),
        ("title", "```toml\ntitle", "line 1", "Remove the ``` lines"),
        ('"A café."', "“Wait.......... what?”", "line 2", "straight quotation marks"),
        ('fork"]', 'fork"', "end of document", "close the bracket"),
        ('fork"]', 'fork"]\n["line 99"]\n["line 99"]', "line 8", "given twice"),
        ('fork"]', 'fork"]\n[questions]\nfog = ["""\nA?"""]\n[[crimes]]\ntext = 3', ": crimes[2].text", "text"),
        ('["a bent fork"]', "[]", ": crimes[1].clues", "at least 1"),
        ('"A café."', '"A "nice" café."', "line 2", "inside text"),
        ('fork"]\n', 'fork"]\ntext = "Again."', "end of document", "given twice"),
        ('"A café."', "yes", "line 2", "true or false"),
        ("\n\n", '\nfile = [{fact = "He is barred"}]\n', ": file[1].fact", "It says here that you"),
        ('"A café."', "7", ": setting", "quotation marks"),
        ('"A café."', "“A café.”", "line 2", "straight quotation marks"),
        ('"A café."', '"C:\\Users"', "line 2", "Double each backslash"),
        ('text = "You ate the till."\n', "", ": crimes[1].text", "Add it"),
        ("\n\n", '\nrating = "rude"\n', ": rating", "'family', 'teen' or 'adult'"),
        ("\n\n", '\nquestions.press = ["Confess."]\n', ": questions.press[1]", "only in questions"),
        ("\n\n", '\nfile = [{fact = "You own a llama."}]\n', ": file[1].fact", "It says here that you"),
        ("\n\n", "\nversion = 3\n", ": version", "Update Threes"),
    ],
)
def test_a_mistake_is_reported_with_its_file_place_and_fix(pack, old, new, place, fix):
    said = problem_in(pack(LEAST.replace(old, new)))
    assert place in said
    assert fix in said


@pytest.mark.parametrize(
    "blank", ["{thing.__class__}", "{crime}", "{{ open('x') }}", "{thing!r:>999999999}", "{", "{0}"]
)
def test_only_the_named_blanks_are_allowed(pack, blank):
    assert "is not a blank here" in problem_in(pack(f'{LEAST}[questions]\npress = ["Why {blank}?"]'))


async def test_braces_anywhere_else_are_played_as_text(pack):
    odd = "{thing.__class__} {0} {{x}} ${HOME} %s {"
    text = LEAST.replace("the till", odd).replace("a bent fork", f"a {odd}").replace("A café.", odd)
    pack(f'{text}[[personas]]\nname = "{{who}}"\nvoice = "{odd}"')
    own = load_pack("mine")
    async with voiced(completion("Why was the kettle in the pond?")) as server:
        await Simulation(1, Style(length="short"), server.models).threes(among=premises(Style(), own, own.personas[0]))
    assert odd in server.chats[0]["messages"][0]["content"]
    played = await Simulation(1, Style(length="short")).threes(among=premises(Style(), own))
    assert odd in played["moves"][0]["crime"]
    assert played["ending"]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (LEAST + "#" * 200_000, "over the limit"),
        ("a = " + "[" * 50_000, "nests more than"),
        ("a = " + "{b = " * 20_000, "nests more than"),
        ("a" + ".b" * 50_000 + " = 1", "nests more than"),
        (LEAST.replace("the till", "x" * 400), "at most 300"),
        ('a = "' + '\\"' * 90_000, "not valid TOML"),
    ],
    ids=["size", "lists", "tables", "keys", "line", "quotes"],
)
def test_size_and_nesting_are_capped(pack, text, limit):
    assert limit in problem_in(pack(text))


@pytest.mark.parametrize(
    ("old", "new", "note"),
    [
        ("a bent fork", "Why did we find a fork?", "Name only the thing"),
        ("\n\n", '\nquestions.press = ["Who invited [thing]?"]\n', "write {thing}"),
        ('A café."', 'The pub."\nrating = "family"', "“pub” reads as past"),
    ],
)
def test_a_line_that_would_play_badly_gets_a_note(pack, old, new, note):
    assert any(note in advice for _, advice in doubts(load_pack(str(pack(LEAST.replace(old, new))))))


def test_one_mistake_is_reported_once(pack):
    assert len(problem_in(pack(LEAST.replace('"a bent fork"', "3"))).splitlines()) == 1


def test_a_missing_pack_in_the_config_is_reported_there(home):
    (home / "config.toml.txt").write_text('timeout = 9\npack = "~gone"')
    with pytest.raises(Problem, match=r"config.toml.txt: pack: There is no pack"):
        solo_table(load_settings(), read_history(), "Ada")


def test_a_packs_interrogator_does_not_replace_the_remembered_one():
    for settings in (Settings(persona="quill"), Settings(pack="casino")):
        (last := solo_table(settings, read_history(), "Ada")).close()
    assert (last.header.persona, last.header.style.sounds_like) == ("quill", "voss")


def test_ten_games_in_a_row_repeat_no_crime_and_no_pack_back_to_back():
    games = []
    for _ in range(10):
        games.append(solo_table(Settings(), read_history(), "Ada"))
        games[-1].close()
    assert len(read_history().crimes) == 10
    assert not any(one.header.scenario and one.header.scenario == two.header.scenario for one, two in pairwise(games))


def test_a_game_keeps_its_pack_after_the_file_has_gone(pack):
    path = pack(FIXTURE.read_bytes())
    dealt = solo_table(Settings(pack="mine"), read_history(), "Ada")
    dealt.close()
    assert solo_table(Settings(pack="mine", persona="pym"), read_history(), "Ada").header.scenario.host is None
    path.unlink()
    resumed = resume(dealt.file.path)
    assert resumed.header.host_name == "Dawn from Compliance"
    assert resumed.header == dealt.header


def test_a_pack_past_the_tables_rating_is_refused():
    with pytest.raises(Problem, match="rated teen, and this table is family"):
        solo_table(Settings(pack=str(FIXTURE), rating="family"), read_history(), "Ada")


def test_new_check_and_list(home):
    path = Path(run("pack", "new", "Our Office").stdout.decode().strip())
    assert path == home / "packs" / "our-office.toml"
    assert b"already there" in run("pack", "new", "our office").stderr
    assert (done := run("pack", "check", "our-office")).returncode == 0
    assert done.stdout.startswith(b"our-office is ready")
    path.rename(path := path.with_suffix(".toml.txt"))
    assert b"already there" in run("pack", "new", "our office").stderr
    path.write_text("title = 3")
    assert run("pack", "check").returncode == 1
    listed = {each["name"]: each for each in map(json.loads, run("pack", "list", "--json").stdout.splitlines())}
    assert (listed["cruise"]["crimes"], "title: It should be text" in listed["our-office"]["problem"]) == (10, True)


@pytest.mark.parametrize(("reply", "cause"), [(completion("Sure! {crime}"), "no usable Crime"), (failure(401), "key")])
async def test_a_draft_that_fails_says_why(reply, cause):
    async with voiced(reply) as server:
        with pytest.raises(Problem, match=cause):
            await Drafter("our office", server.models, Style(), print).draft()
