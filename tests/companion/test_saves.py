import errno
import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from companion.config.style import Style
from companion.export.export import exported
from companion.games import GAMES, KINDS, read_save, resume
from companion.saves.format import SaveError, parse_save
from companion.saves.migrations import VERSION
from companion.threes.coach.retakes import retake_points
from companion.threes.story.case import crime_in
from engine.terms import Role
from engine.threes import moves as m
from engine.threes.events import Asked
from engine.threes.moves import Retake
from tests.support.games import D, P, T, aloud, ask, faces, listed_saves, quiet_round, say, solo, table

FIXTURE = Path(__file__).parents[1] / "fixtures" / "save-v1.jsonl"


@pytest.fixture
def saved():
    played = table()
    ask(played)
    say(played, D, "I was with José 🦩.")
    played.close()
    return played.file.path


def within(stored, opened):
    """Whether all that was stored is still there."""
    if isinstance(stored, dict):
        return all(within(value, opened[name]) for name, value in stored.items() if name != "version")
    if isinstance(stored, list):
        opened = [each for each in opened if each != {"event": "advanced", "stage": "crime_shown"} or each in stored]
        return len(stored) == len(opened) and all(map(within, stored, opened))
    return stored == opened


@pytest.mark.parametrize("name", ["v1", "v2", "v3", "v4", "v4-bridged", "v4-leather", "v5", "v5-solo"])
def test_a_save_of_any_version_opens_whole_and_is_upgraded_on_disk_only_when_resumed(home, name):
    path = home / "old.jsonl"
    path.write_bytes(data := FIXTURE.with_name(f"save-{name}.jsonl").read_bytes())
    path.chmod(0o600)
    before = read_save(path)
    assert path.read_bytes() == data
    resume(path).close()
    after = read_save(path)
    assert (after.header, after.game.entries, after.upgraded) == (before.header, before.game.entries, False)
    assert (after.header.version, path.stat().st_mode & 0o777) == (VERSION, 0o600)
    assert within(*([json.loads(line) for line in each.splitlines()] for each in (data, path.read_bytes())))


def test_a_read_only_save_is_not_upgraded(home):
    (path := home / "old.jsonl").write_bytes(FIXTURE.read_bytes())
    path.chmod(0o400)
    with pytest.raises(SaveError, match="read-only"):
        resume(path)
    assert path.read_bytes() == FIXTURE.read_bytes()


def test_a_version_1_save_gets_the_defaults_and_can_hold_a_report_and_a_retake(home):
    (path := home / "old.jsonl").write_bytes(FIXTURE.read_bytes())
    resumed = resume(path)
    state = read_save(path).game.state
    assert (state.round, state.ended.ending, state.ended.jailed) == (2, "rolled_over", (P,))
    assert (faces(read_save(path).game), resumed.header.style) == ("121612", Style())
    resumed.play(m.Report(text="Filed.", source="deck"))
    resumed.play(Retake(entry=retake_points(resumed.view())[0].entry))
    resumed.play(m.KeepTake(take="first"))
    resumed.close()
    assert (read_save(path).game.state, resumed.view().story[-1].event.text) == (state, "Filed.")


def test_later_versions_keep_their_own_choices():
    second, third, fourth, fifth = (read_save(FIXTURE.with_name(f"save-v{each}.jsonl")) for each in (2, 3, 4, 5))
    assert second.header.style == Style(length="short", persona="pym", rating="family", avoid=("spiders", "divorce"))
    assert third.header.style.audience == "easy"
    assert set(fourth.header.characters) == set(fourth.game.state.ai_suspects) != set()
    assert any(entry.built_from for entry in fifth.game.entries)


def test_a_version_4_game_from_a_pack_keeps_its_clues_secrets_and_report(home):
    resumed = resume(Path(shutil.copy(FIXTURE.with_name("save-v4-pack.jsonl"), home / "old.jsonl")))
    crime = crime_in(resumed.view(Role.INTERROGATOR))
    resumed.close()
    assert (crime.exhibits[0], len(crime.exhibits), crime.secrets) == ("a cheesy thumbprint", 3, ("sold", "pianist"))
    assert crime.report == ("{by} threw in {what} to close the deal.",)


def test_an_echo_that_version_4_missed_is_struck_on_opening():
    path = FIXTURE.with_name("save-v4-struck.jsonl")
    log = read_save(path).game
    story = log.story(log.head)
    assert ("be Jo" in path.read_text(encoding="utf-8"), "Jo" in repr(story)) == (True, False)
    assert [beat.entry for beat in story if beat.struck] == [4, 5]


@pytest.mark.parametrize("name", ["v1", "v3", "v4", "v4-leather", "v4-struck", "v5"])
def test_a_save_with_any_wrong_parent_is_named_or_can_be_exported(name):
    header, *entries = map(json.loads, FIXTURE.with_name(f"save-{name}.jsonl").read_bytes().splitlines()[:40])
    rng, refused = random.Random(0), 0
    for _ in range(80):
        at = rng.randrange(1, len(entries))
        spoiled = [header, *entries[:at], entries[at] | {"parent": rng.randrange(-1, at + 2)}, *entries[at + 1 :]]
        try:
            save = parse_save("\n".join(map(json.dumps, spoiled[: rng.choice([at + 2, 99])])).encode(), "it", KINDS)
        except SaveError as error:
            refused += "damaged at line" in str(error)
        else:
            assert exported(GAMES[save.kind.key].dossier(save.header, save.game), "markdown")
    assert refused > 40


def test_a_strike_during_a_retake_reaches_the_first_takes_echoes():
    seated = solo("111111")
    answers = ((D, "I hid a lobster."), (P, "I was asleep."), (T, "I was swimming."))
    seated.play(
        m.Ask(to=D, text="Why?"), *(m.Answer(by=by, text=text) for by, text in answers), m.Verdict(laughed=False)
    )
    seated.play(m.Ask(to=D, text="And?"), m.Answer(by=D, text="I ran."))
    seated.play(m.Answer(by=P, text="The lobster was mine.", source="deck"))
    seated.play(Retake(entry=7))
    seated.strike(2)
    seated.play(m.KeepTake(take="first"))
    assert "lobster" not in repr(seated.view().story)


def test_a_save_cut_at_any_byte_of_its_last_line_resumes_and_carries_on(saved):
    data = saved.read_bytes()
    for cut in range(data.rindex(b"\n", 0, -1) + 1, len(data) + 1):
        saved.write_bytes(data[:cut])
        resumed = resume(saved)
        whole = cut >= len(data) - 1
        assert resumed.view().up == ((P, T) if whole else (D,))
        resumed.play(m.Cover(by=T))
        resumed.close()
        assert read_save(saved).game.head == 2 + whole


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        (b'"version":5', b'"version":6', "newer"),
        (b'"game":"threes"', b'"game":"chess"', "newer"),
        (b'"threes-save"', b'"shopping"', "line 1"),
        (b'"Priya":1', b'"Priya":9', "line 2"),
        (b'"Priya":1,', b"", "line 2"),
        (b'{"id":1', b'\0\0{"id":1', "line 3"),
        (b'"to":"Douglas"', b'"to":"Zed"', "line 3"),
        (b'"id":2,"parent":1', b'"id":2,"parent":0', "line 4"),
        (b'"id":2', b'"id":3', "line 4"),
        (b'"event":"answered"', b'"event":"undone","entry":99', "line 4"),
        (b'"answered"', b'"danced"', "line 4"),
    ],
)
def test_a_damaged_or_newer_save_is_explained_and_left_alone(saved, old, new, says):
    spoiled = saved.read_bytes().replace(old, new, 1)
    saved.write_bytes(spoiled)
    with pytest.raises(SaveError, match=says):
        resume(saved)
    assert says in listed_saves()[0].problem
    assert saved.read_bytes() == spoiled


def test_a_save_that_has_been_through_notepad_opens(saved):
    saved.write_bytes(b"\xef\xbb\xbf" + saved.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert read_save(saved).game.state.up == (P, T)


def test_one_writer_at_a_time_and_a_kill_loses_nothing(saved):
    script = (
        "import sys; from pathlib import Path; from companion.games import GAMES, KINDS, resume\n"
        "from engine.threes.moves import Answer\n"
        "table = resume(Path(sys.argv[1])); table.play(Answer(by='Tony', spoken=True))\n"
        "table.file.keep_draft('half a tho'); print(flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", script, saved], stdin=-1, stdout=-1) as other:
        other.stdout.readline()
        with pytest.raises(SaveError, match="another Threes"):
            resume(saved)
        other.kill()
    assert [(each.path, each.resume_label[:30]) for each in listed_saves()] == [
        (saved, "Resume Douglas, Priya and Tony")
    ]
    resumed = resume(saved)
    assert (resumed.view().up, resumed.file.draft) == ((P,), "half a tho")


def test_on_a_full_disk_the_move_does_not_count_and_can_be_sent_again(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    played = table()
    before = played.file.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(SaveError, match="disk is full"):
            ask(played)
        with pytest.raises(SaveError, match="disk is full"):
            table()
    assert (played.view().round, played.file.path.read_bytes()) == (0, before)
    ask(played)
    assert [": round 1," in each.resume_label for each in listed_saves()] == [True]


def test_undo_takes_back_the_ai_moves_with_the_answer_before_them():
    played = table("333333")
    ask(played)
    aloud(played, D, P, T)
    played.play(m.Verdict(laughed=True, source="deck"))
    played.play(m.Ask(to=T, text="Why?", source="model"))
    played.undo()
    assert (played.view().up, played.view().counts(T)) == ((T,), (3,))


def test_overruling_a_verdict_is_logged_and_keeps_the_question_and_the_covers():
    played = table("333333")
    quiet_round(played)
    ask(played)
    played.play(m.Cover(by=T))
    played.overrule_verdict()
    seen = played.view()
    assert (seen.awaiting, seen.counts(D), seen.counts(T)) == ("answer", (2,), None)
    assert seen.story[-1].event.text == "Where were you?"
    assert read_save(played.file.path).game.entries[-2].events[0].overruled


def test_a_withdrawn_citation_gives_the_file_back():
    played = table()
    ask(played, D, "It says here that you juggle. Why?")
    played.withdraw_question()
    assert not any(isinstance(beat.event, Asked) for beat in played.view().story)
    assert (played.view().cited, played.withdrawn_questions()) == (set(), ("It says here that you juggle. Why?",))


def test_an_overruled_verdict_that_cannot_be_saved_changes_nothing():
    played = table("333333")
    quiet_round(played)
    before = played.view()
    played.file.path.unlink()
    with pytest.raises(SaveError, match="Could not write"):
        played.overrule_verdict()
    assert played.view() == before


def test_a_strike_takes_the_ai_lines_that_picked_it_up_and_undo_does_not_bring_it_back():
    played = table()
    ask(played)
    aloud(played, D, P)
    say(played, T, "I hid a purple lobster.")
    played.play(m.Verdict(laughed=False, text="A lobster?", source="deck"))
    played.play(m.Ask(to=T, text="Why purple?", source="model"), m.Cover(by=D))
    played.strike(4)
    assert played.view().awaiting == "ask"
    for _ in range(2):
        seen = played.view()
        assert ("lobster" in repr(seen), "purple" in repr(seen), seen.covered) == (False, False, {D})
        played.undo()
