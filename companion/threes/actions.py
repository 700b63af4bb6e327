"""What each seat in a game of Threes can do now, and why not if it cannot."""

from collections.abc import Iterator

from companion.session import actions as common
from companion.session.actions import Action, Field, Option, Pick, Seat, Words, option
from companion.session.room_state import RoomState
from companion.story.prose import counted, short_names
from companion.threes.coach.retakes import retake_points
from companion.threes.finale import actions as finale
from companion.threes.laughter import NO_PUNCHLINE, Laughter, is_the_speaker
from companion.threes.saved import SavedThrees
from engine.refusal import listed
from engine.terms import Role
from engine.text.implication import WAYS
from engine.text.plain import one_line
from engine.threes import events as e
from engine.threes.dice import bonds, turned
from engine.threes.rules.turns import waiting_for
from engine.threes.terms import Die
from engine.threes.view import View

_PHONES_STRIKE = 12  # lines
_NAME_WIDTH = 10
_OWN_LINE = "That was your own line. The laugh is for the others to give."
_NO_VERDICT = "A laugh can be taken back only until the next answer."


class SeatActions:
    """The actions of one seat at one moment."""

    def __init__(
        self, table: SavedThrees, seat: Seat, room: RoomState, laughter: Laughter, *, up: list[Seat], public: bool
    ) -> None:
        self._table, self._seat, self._room, self._laughter = table, seat, room, laughter
        self._own = table.view(seat)
        self._view = view = table.view() if public else self._own
        self._waiting = "Compare the two takes first." if view.retake_done else waiting_for(view.awaiting, view.up)
        self._free = seat in up and not view.retake_done

    def actions(self) -> list[Action]:
        seat, view = self._seat, self._view
        own = (
            self._suspects(seat)
            if isinstance(seat, str)
            else self._interrogators()
            if seat is Role.INTERROGATOR
            else self._retakes()
        )
        ending = () if view.retake_done else finale.shared_turns(view, leads=self._free and not view.up)
        return [*own, self._laugh(), *ending, *self._corrections()]

    def _suspects(self, me: str) -> Iterator[Action]:
        view = self._view
        awaiting = view.awaiting if self._free and me in view.up else None
        yield self._answer(me, awaiting == "answer")
        yield self._recall(me, awaiting == "answer")
        if awaiting == "shift":
            yield self._shift()
        elif awaiting == "finish_recall":
            yield self._finish_recall()
        elif awaiting == "side" and view.rolled_over:
            pair = view.rolled_over.by, view.rolled_over.on
            sides = [option(f"Back {ally}, and {foe} goes down", **{"with": ally}) for ally, foe in (pair, pair[::-1])]
            yield _choice("side", "It's up to you. Whose side are you on?", Pick(options=sides))
        elif awaiting == "testify" and view.sided:
            prompt = f"Testify against {view.others(view.sided.by, view.sided.ally)[0]}, at any length."
            words = Words(placeholder="Put the whole night together. Spare nothing.")
            yield Action(key="testify", title="Testify", prompt=prompt, fields=[words], due=True)
        yield from finale.own_turns(view, me, free=self._free)
        yield from self._endings(me)
        raised, covered = me in view.hands, me in view.covered
        yield Action(
            key="raise_hand",
            title="Lower my hand" if raised else "Raise a hand",
            why_not="" if me in view.may_raise_hand else "A hand can go up only while a round's answers are open.",
            help="claim the next answer",
            prompt="The first hand up answers next.",
            button=("Hand is up" if raised else "Raise hand") * (len(view.yet_to_answer) > 1),
            adds={"raised": not raised},
            send=None,
        )
        yield Action(
            key="cover",
            title="Uncover my dice" if covered else "Cover my dice",
            why_not=self._waiting if view.ended else "",
            help="hide them from the others; bonds still show",
            adds={"covered": not covered},
            send=None,
        )

    def _answer(self, me: str, up: bool) -> Action:
        view = self._view
        owed, forced = up and view.owes_implication, up and bool(view.forced_about)

        def charges(nobody: list[Option]) -> list[Option]:
            ways = [option(way.title(), implicates={"way": way}) for way in WAYS]
            accused = (
                option(
                    "Myself" if name == me else name,
                    Pick(prompt=f"What did that give {name}?", options=ways),
                    implicates={"target": name},
                )
                for name in (*view.others(me), me)
            )
            return [*nobody, *accused]

        nobody = [option("Nobody", implicates=None)]
        excused = [option("Nobody: I don't remember", implicates=None)] if view.bonded(me) else []
        placeholder = "Who had the Means, a Motive or the Opportunity?" if owed else "Speak to the Interrogator."
        eager = (f" {name} wants the last word." for name in view.up if name in view.ai_suspects)
        typed = charges([option("As it reads"), *nobody])
        return Action(
            key="answer",
            title="Answer",
            why_not=f"{me} must answer with a recollection." if forced else "" if up else self._waiting,
            prompt=f"Answer in {answer_length(view, me)}.{''.join(eager)}" if up else "",
            owes=_duty(view, me) if up else "",
            fields=[
                Words(placeholder=placeholder, live=True),
                Pick(
                    name="implicates",
                    prompt="Correct the implication",
                    options=typed,
                    start=0,
                    implicit=True,
                    only="typed",
                ),
                Pick(
                    prompt="Whom did that implicate?",
                    options=charges(excused if owed else nobody),
                    start=None if owed else 0,
                    only="aloud",
                ),
            ],
            due=up and not forced,
            ahead=not (up or view.ended or view.rolled_over),
        )

    def _recall(self, me: str, up: bool) -> Action:
        view = self._view
        about = f" about you and {view.forced_about}" if view.forced_about else ""
        dice = [option(_die_label(view, die), dice=[list(die)]) for die in view.may_recall.get(me, ())]
        fields: list[Field] = [
            Words(
                placeholder="I remember this time, when…", hint="Next you reroll two dice, which decide how it ends."
            ),
            Pick(prompt="Pick two dice to reroll.", options=dice, count=2),
        ]
        if self._table.header.real_dice and me not in view.already_rolled:
            faces = [option(f"{face} {'● ' * face}", rolled=[face]) for face in range(1, 7)]
            fields += [
                Pick(prompt=f"Roll the {which} of them. What came up?", options=faces) for which in ("first", "second")
            ]
        rule = "A recollection replaces an answer that owes no implication: one each a game, and one a round."
        return Action(
            key="recall",
            title="Tell a recollection",
            why_not="" if up and dice else rule if up else self._waiting,
            help="a story that rerolls two dice",
            button="Recollect ✦",
            prompt=f"Tell the first half of a story{about}, at any length.",
            fields=fields,
            send="Roll",
            due=up and bool(about),
        )

    def _shift(self) -> Action:
        view = self._own
        assert view.shift
        name, accuser = view.shift.die
        now = view.dice[name][accuser]
        if accuser in view.bonded(name):
            prompt = f"{accuser} betrayed your bond. Which way does your {now} go?"
        else:
            prompt = f"Your {now} can't step further from {accuser}, but it can wrap round."
        steps = {-1: "Down to", 0: "Stay on", 1: "Up to"}
        faces = [option(f"{steps.get(to - now, 'Wrap round to')} {to}", to=to) for to in view.shift.faces or ()]
        pick = Pick(options=faces, hint="That die is also a number of sentences you may say.")
        return _choice("shift", prompt, pick, private=name not in self._view.dice)

    def _finish_recall(self) -> Action:
        private = self._view.rolled is None
        view = self._own if private else self._view
        assert view.rolled

        def rest(hint: str) -> Words:
            prompt = "Finish the story, so that it explains the dice."
            return Words(prompt=prompt, placeholder="…and that's why…", hint=hint)

        options, short = [], short_names(view.suspects, _NAME_WIDTH)
        for swap, faces in ((False, view.rolled), (True, view.rolled[::-1])):
            landed = dict(zip(view.rolling, faces, strict=True))
            news = _bond_news(view, landed)
            places = ", ".join(f"{short[die.holder]}›{short[die.toward]} {face}" for die, face in landed.items())
            options.append(option(f"{'Swap' if swap else 'Keep'}: {places}. {news}", rest(news), swap=swap))
        rolled = f"You rolled {listed(view.rolled, 'and')}."
        field: Field = Pick(prompt=f"{rolled} Where do they land?", options=options, start=0)
        if len(set(view.rolled)) == 1:
            field = rest(f"Both dice came up {view.rolled[0]}. {news}")
        prompt = f"{rolled} Finish the story, so that it explains the dice."
        return Action(key="finish_recall", title="Finish", prompt=prompt, fields=[field], due=True, private=private)

    def _endings(self, me: str) -> Iterator[Action]:
        view = self._view
        rule = "That comes after the first question, while no die, story or verdict is pending."
        why_not = "" if view.may_break and not view.retake_done else rule
        yield Action(
            key="roll_over",
            title="Roll over",
            why_not=why_not,
            help="rat out a friend; the third picks a side",
            prompt="Rat out a friend. The third picks a side, and the game ends.",
            fields=[
                Pick(prompt="Whom do you roll over on?", options=[option(name, on=name) for name in view.others(me)])
            ],
            send="Roll over",
        )
        words = Words(prompt="Confess to what you two did, at any length.", placeholder="All right. It was us…")
        friends = [option(name, **{"with": name}) for name in view.others(me)]
        yield Action(
            key="confess",
            title="Confess",
            why_not=why_not,
            help="go down, and take one friend with you",
            prompt="Go down, and take one friend with you. This ends the game.",
            fields=[Pick(prompt="Who goes down with you?", options=friends), words],
            send="Confess",
        )

    def _interrogators(self) -> Iterator[Action]:
        view = self._view
        up = self._free and view.awaiting == "ask"

        def question(to: str) -> Option:
            kinds = [option("A plain question")]
            kinds += [option("“It says here that you…”", cites=True)] * (to not in view.cited)
            about = () if to in view.recalled else view.others(to)
            kinds += [option(f"“How well do you know {name}?”", forces=name) for name in about]
            placeholder = "Questions only. “It says here that you…” cites the file."
            words = Words(prompt=f"Ask {to} a question.", placeholder=placeholder, live=True)
            return option(
                to, words, Pick(prompt=f"What did you ask {to}?", options=kinds, start=0, only="aloud"), to=to
            )

        options, start = list(map(question, view.suspects)), view.suspects.index(in_turn(view)[0])
        yield Action(
            key="ask",
            title="Ask",
            why_not="" if up else self._waiting,
            prompt="Ask a question." if up else "",
            owes="You can arrest all three now." if up and view.may_arrest else "",
            fields=[Pick(name="to", prompt="To", options=options, start=start, implicit=True)],
            send="Ask",
            due=up,
            ahead=not (up or view.ended or view.rolled_over),
        )
        yield Action(
            key="arrest",
            title="Arrest all three",
            why_not="" if up and view.may_arrest else "An arrest comes between rounds, once all three are implicated.",
            help="close the case",
            button="Arrest",
            prompt="Arrest all three? This ends the game.",
            send="Cuff them",
            confirm=True,
            shared=True,
        )
        options = [option("No laugh", laughed=False), option("HA! All six dice drop", laughed=True)]
        if self._free and view.awaiting == "verdict":
            yield _choice("verdict", "Did that last answer make you laugh? Be honest.", Pick(options=options))

    def _laugh(self) -> Action:
        punchline = self._laughter.punchline
        if punchline is None or self._laughter.from_a_player:
            why_not = NO_PUNCHLINE
        else:
            why_not = _OWN_LINE * self._is_the_speaker
        return Action(
            key="laugh",
            title="Give the laugh",
            why_not=why_not,
            help="that last answer was funny",
            button="HA!",
            adds={"answer": punchline and punchline.entry},
            send=None,
            shared=True,
        )

    @property
    def _is_the_speaker(self) -> bool:
        punchline = self._laughter.punchline
        return bool(punchline and is_the_speaker(self._seat, punchline, self._view.people, self._room.remote))

    def _corrections(self) -> Iterator[Action]:
        table, seat, view = self._table, self._seat, self._view
        # Anyone may overrule the AI. A person in the chair answers to nobody.
        rules = table.header.interrogator == "ai" or seat is Role.INTERROGATOR
        chairs = "" if rules else "Only the Interrogator can do that."
        guessing = any(isinstance(beat.event, e.Guessed) and beat.event.source == "human" for beat in view.story)
        if self._room.hosted and (guessing or view.finale in ("guesses_shown", "crime_shown")):
            yield common.undo("The guessing has begun, so the ending stands.")
        elif entry := table.undoable:
            mover = e.mover(entry.events[0])
            why_not = chairs if not mover else "" if mover == seat else f"The last move was {mover}'s to undo."
            yield common.undo(why_not, common.as_shown(view.story, entry))
        else:
            yield common.undo("" if view.retake else "There is nothing to undo.")
        verdict = table.fresh_verdict
        laughed = bool(verdict and getattr(verdict.events[0], "laughed", False))
        yield Action(
            key="flip",
            title="Take the laugh back" if laughed else "Overrule the verdict",
            why_not=chairs if verdict and (laughed or table.header.interrogator == "human") else _NO_VERDICT,
            help="that wasn't funny" if laughed else "that was funny after all",
            prompt="That wasn't funny." if laughed else "That was funny after all.",
            send="Overrule",
            shared=True,
        )
        yield Action(
            key="another_question",
            title="Another question",
            why_not=chairs if table.fresh_question else "A question can be thrown out only before its first answer.",
            help="throw this one out",
            prompt="Throw this question out.",
            send="Throw it out",
            shared=True,
        )
        story = [beat for beat in self._view.story if not isinstance(beat.event, e.Reported)]
        yield common.strike(story, "Interrogator", None if seat is Role.TABLE else _PHONES_STRIKE)

    def _retakes(self) -> Iterator[Action]:
        view = self._view
        points = [] if view.retake or self._room.remote else retake_points(view)
        rounds = [option(f"Round {each.round}: {one_line(each.text)[:200]}", entry=each.entry) for each in points[::-1]]
        yield Action(
            key="retake",
            title="Retake a round",
            why_not="" if rounds else "A retake comes once you have spoken, one at a time, and with no phones seated.",
            help="play it again, and compare",
            prompt="Retake which round? You will compare the two takes, and keep either.",
            fields=[Pick(options=rounds)],
            shared=True,
        )
        if view.retake_done:
            takes = [
                option("Keep the first take, and all that followed it", take="first"),
                option("Keep the second take, and play on from there", take="second"),
            ]
            yield _choice("keep_take", "Which take do you keep?", Pick(options=takes), shared=True)


def in_turn(view: View) -> tuple[str, ...]:
    """The Suspects, from the one after whoever was last asked."""
    asked = next((beat.event.to for beat in reversed(view.story) if isinstance(beat.event, e.Asked)), None)
    after = view.suspects.index(asked) + 1 if asked else 0
    return view.suspects[after:] + view.suspects[:after]


def answer_length(view: View, name: str) -> str:
    counts = view.counts(name)
    if counts is None:
        return "as many sentences as one of the covered dice"
    return counted(counts[0], "sentence") if len(counts) == 1 else f"{listed(counts)} sentences"


def _choice(key: str, prompt: str, pick: Pick, **flags: bool) -> Action:
    return Action(key=key, title="Choose", prompt=prompt, fields=[pick], send=None, due=True).model_copy(update=flags)


def _duty(view: View, name: str) -> str:
    if view.owes_implication:
        return (
            "Implicate someone, or say “I don't remember” in that many sentences."
            if view.bonded(name)
            else "You must implicate someone."
        )
    return "Last answer: go for the laugh." if len(view.yet_to_answer) == 1 else ""


def _die_label(view: View, die: Die) -> str:
    face = f"now {view.dice[die.holder][die.toward]}" if die.holder in view.dice else "covered"
    return f"{die.holder}'s die toward {die.toward} ({face}{', a bond' * (die.toward in view.bonded(die.holder))})"


def _bond_news(view: View, landed: dict[Die, int]) -> str:
    if len(view.dice) < 3:
        return ""
    after = bonds(turned(view.dice, landed))
    news = [f"{a} and {b} bond." for a, b in after if (a, b) not in view.bonds]
    news += [f"{a} and {b} split." for a, b in view.bonds if (a, b) not in after]
    return " ".join(news) or "No bond changes."
