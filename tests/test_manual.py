"""Runs the manual's examples as they are written, and follows its links."""

import re
import shlex
import shutil
import subprocess
import sys
from functools import partialmethod, reduce
from pathlib import Path
from unittest.mock import patch

import pytest

from companion.config.settings import Settings
from companion.packs.finding import load_pack
from companion.threes.header import Header
from tests.support.commands import run
from tests.support.players import Players
from tui.__main__ import main
from tui.app import ThreesApp

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
ON_SCREEN = re.compile(r"threes(?: (?:solo|learn|drill|leather|host)\b| --(?!version)|$)")
FETCHES_OR_FITS = re.compile(r"uv (?:tool|run (?:pytest|--with))|threes download")
GAGS = "joke,stars\nI was at home.,1\nI lost a custody battle to a swan.,5\nIt rained.,2\nMy alibi is in a coma.,4\n"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def examples(page):
    lines = [line for block in blocks(page, "sh") for line in block.splitlines()]
    if page.name == "README.md":
        rows = (row for row in page.read_text(encoding="utf-8").splitlines() if row.startswith("|"))
        lines += [each for row in rows if "](" not in row for each in re.findall("`(threes[^`]*)`", row)]
    for line in lines:
        if not FETCHES_OR_FITS.match(line):
            yield re.sub(r"--games \d+", "--games 1", re.sub(r"\s+#.*|uv run ", "", line))


def output(data, command):
    """Of one command in a pipeline."""
    program, *arguments = shlex.split(command)
    if program == "threes":
        done = run(*arguments, data=data)
    else:
        program = sys.executable if program == "python" else program
        done = subprocess.run([program, *arguments], input=data, capture_output=True)
    assert done.returncode == 0, (command, done.stderr)
    return done.stdout


def first_screen(command):
    """Opens the app and quits. test_installed.py does so in a real terminal."""
    shown = []

    async def look(pilot):
        await (players := Players(pilot)).settle()
        shown.append(players.screen)
        await pilot.press("ctrl+q")

    def as_if_on_a_terminal():
        sys.stdin.isatty = sys.stdout.isatty = lambda: True
        main()

    headless = partialmethod(ThreesApp.run, headless=True, size=(100, 30), auto_pilot=look)
    with patch.object(ThreesApp, "run", headless), patch("tests.support.commands.main", as_if_on_a_terminal):
        output(b"", command)
    return shown[0]


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
def test_the_examples_run(page, home, monkeypatch):
    (home / "gags.csv").write_text(GAGS)
    (home / "config.toml").write_text("no_model = true")  # so that no example reaches a server
    (home / "saves").mkdir()
    shutil.copy(ROOT / "tests" / "fixtures" / "save-v2.jsonl", home / "saves")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.chdir(home)
    for line in examples(page):
        if ON_SCREEN.match(line):
            drawn = first_screen(line + " --bind 127.0.0.1 --port 0" * ("threes host" in line))
            assert re.search("f1 Help|Esc", drawn), line
        else:
            reduce(output, line.split(" | "), b"")


def test_the_example_pack_and_header_are_valid(home):
    (home / "example.toml").write_text(blocks(ROOT / "docs" / "packs.md", "toml")[0])
    assert load_pack(str(home / "example.toml")).title == "The Allotments"
    header = blocks(ROOT / "docs" / "saves.md", "json")[0].strip()
    assert Header.model_validate_json(header).model_dump() == Header.model_validate_json(header).model_dump(
        exclude_unset=True
    )


def test_every_setting_is_in_the_manual():
    text = (ROOT / "docs" / "models.md").read_text(encoding="utf-8")
    assert not [name for name in Settings.model_fields if f"`{name}`" not in text]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
