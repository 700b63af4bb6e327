"""The interrogation room: the dice and the evidence beside the transcript, and the keys that only Threes has."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from companion.speech.dictation import Dictation
from companion.story.prose import Paragraph
from companion.threes.actions import in_turn
from companion.threes.coach import first_game
from companion.threes.finale.reveal import guesses
from companion.threes.laughter import needed
from companion.threes.narration import progress
from companion.threes.readings import as_options, likeliest_charges
from companion.threes.session import ThreesSession
from engine.refusal import listed
from engine.terms import Role
from engine.text.plain import MAX_CHARS
from tui.play.screen import GameScreen
from tui.play.steps import Choose, Next, Step, Submission
from tui.screens.palette import Command
from tui.threes.case import CaseScreen
from tui.threes.ending import EndingPages
from tui.threes.side_panel import SidePanel
from tui.widgets.key_bar import KeyBar
from tui.widgets.model_status import ModelStatus
from tui.widgets.transcript import Transcript

_ASKING = "That is for a human Interrogator, on their turn."
_ENDED = "That comes once the Crime has been revealed."


class RoomScreen(GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+l", "laugh", "HA!", priority=True),
        Binding("f2,ctrl+t", "correct", "Implication", priority=True),
        Binding("ctrl+g,f5", "hint", "Hint", priority=True),
        Binding("ctrl+r", "recall", "Recollect", priority=True),
        Binding("ctrl+n", "take('another_question')", "Re-ask", priority=True),
        Binding("ctrl+n", "take('skip')", "Skip", priority=True),
        Binding("ctrl+o", "overrule", "Overrule", priority=True),
        Binding("ctrl+l", "take('flip')", "Flip", priority=True),
        Binding("f3", "case", "Case", show=False),
        Binding("f4", "secrets", "Cover or peek", show=False),
        Binding("f9", "app.lobby", "Phones"),
    ]
    own_commands = (
        Command("ending", "Read the ending", "the Crime, the guesses and the closing report", _ENDED),
        Command("cite", "Cite the file", "state one fact about each Suspect", _ASKING),
        Command("force", "Force a recollection", "ask how well one knows another", _ASKING),
        Command(
            "correct",
            "Correct the implication",
            "whom this answer accuses, and how (F2)",
            "That is for a typed answer.",
        ),
        Command("secrets", "Cover or peek", "hide your dice, or look at a secret (F4)", "The game is over."),
        Command("overrule", "Overrule the referee", "let a refused line stand (Ctrl+O)", "It has refused no line."),
        Command("debrief", "Debrief", "the coach's notes on your lines", _ENDED),
        Command("case", "Read the case so far", "the story, the evidence and the scores (F3)"),
    )

    def __init__(self, session: ThreesSession, dictation: Dictation) -> None:
        super().__init__(session, dictation, aloud=session.table.header.aloud)
        self.session, self.table = session, session.table
        self._side = SidePanel(session.view)
        self._ending = EndingPages(self, session)
        self._shown: object = None
        self._pinned: list[Content] = []
        self._revealed = self._graded

    def compose(self) -> ComposeResult:
        with Horizontal(id="bar"):
            yield Static(id="round")
            if self.table.header.uses_a_model:
                yield ModelStatus(self.session.models, "Lines" if self.table.header.characters else "Questions")
        yield Static(id="pinned")
        with Horizontal(id="room"):
            yield Transcript()
            yield self._side
        yield self.panel
        yield KeyBar()

    @property
    def step(self) -> Step:
        view, session = self.session.view, self.session
        if self.keyboard.detour:
            return super().step
        if view.retake_done:
            options = [("Compare the two takes", self._ending.compare)]
            return Choose(title="Retake", prompt="That was the second take.", options=options)
        if session.over:
            options = [("Read the ending", self._ending.reveal)]
            return Choose(title="Case closed", prompt="Now you know what you did.", options=options)
        if session.judge == "audience":
            audience = session.room.audience
            tally = f"{len(session.laughter.spectators & audience)} so far, and it takes {needed(audience)}."
            return Step(title="Audience", prompt="Was that funny? Laugh now.", hint=tally)
        if session.judge == "table":
            return Step(title="Table", prompt="Was that funny? Ctrl+L says so, until the next answer.")
        return super().step

    def show(self) -> None:
        view, header = self.session.view, self.table.header
        if (shown := (view.head, view.suspects)) != self._shown:
            self._shown = shown
            self.query_one("#round", Static).update(
                Content.assemble(("THREES  ", "bold $primary"), progress(view, header))
            )
            self._side.show(view)
            guiding = header.guided and not self.session.turns.turn and view.retake is None
            self.panel.coach(first_game.advice(view) if guiding else None)
        self._side.triangle.show(view, self.step.who)
        super().show()
        self._pin()
        if self._graded != self._revealed and not self.keyboard.detour:
            self._revealed = self._graded
            if self.session.over:
                self.call_later(self._ending.reveal)

    def _pin(self) -> None:
        """Keeps the scene and the question in sight, when answers have pushed them out of the transcript."""
        view, transcript = self.session.view, self.query_one(Transcript)
        rows = [Content.styled(view.scene, "italic")] * self._pins_the_scene
        asked = [at for at, each in enumerate(transcript.paragraphs) if each.margin[0].strip()]
        if view.yet_to_answer and asked and not transcript.has_room_from(asked[-1]):
            rows.append(Content.assemble(*transcript.paragraphs[asked[-1]].parts))
        if rows != self._pinned:
            self._pinned, pinned = rows, self.query_one("#pinned", Static)
            pinned.display = bool(rows)
            pinned.update(Content("\n").join(rows))

    def paragraphs(self) -> list[Paragraph]:
        return super().paragraphs()[self._pins_the_scene :]

    @property
    def _pins_the_scene(self) -> bool:
        """Or the AI's first lines would scroll it away before anyone had read it."""
        view = self.session.view
        return view.round < 2 and bool(view.scene and view.ai_suspects and view.people) and not self.session.under_way

    @property
    def _graded(self) -> object:
        return guesses(self.session.view) if self.session.over else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        keyboard, view = self.keyboard, self.session.view
        seat, due = keyboard.due or (None, None)
        answering = bool(due and due.key == "answer" and not keyboard.detour)
        match action:
            case "correct":
                return answering and not keyboard.aloud
            case "recall":
                return answering and seat in dict(keyboard.offers("recall"))
            case "overrule":
                return keyboard.overrulable is not None
            case "take" if parameters == ("flip",) and keyboard.overrulable:
                return False  # the footer has room for one of them
            case "laugh":
                return bool(keyboard.offers("verdict") or keyboard.offers("laugh"))
            case "cite" | "force":
                return bool(keyboard.offers("ask"))
            case "hint" if view.ended:
                return False
            case "secrets":
                return bool(self._secrets())
            case "ending" | "debrief":
                return self.session.over and bool(view.people or action == "ending")
        return super().check_action(action, parameters)

    def action_correct(self) -> None:
        charges = likeliest_charges(self.session.view, str(self.step.who), self.panel.composer.text[:MAX_CHARS])
        self.follow(self.keyboard.correct("implicates", as_options(charges)))

    def action_recall(self) -> None:
        self.follow(self.keyboard.begin("recall", self.step.who))

    def action_laugh(self) -> None:
        if self.keyboard.offers("verdict"):
            self.follow(Submission(Role.INTERROGATOR, {"move": "verdict", "laughed": True}))
        else:
            self.action_take("laugh")

    def action_overrule(self) -> None:
        if refused := self.keyboard.overrulable:
            self.follow(refused._replace(fields=refused.fields | {"overrule": True}))

    def action_secrets(self) -> None:
        prompt = "Covered dice are hidden from the others. Bonds still show."
        self.follow(Choose(prompt=prompt, options=self._secrets()))

    def action_cite(self) -> None:
        self.panel.composer.put(f"It says here that you {self.panel.composer.text}")

    def action_force(self) -> None:
        def ask(about: str) -> None:
            self.keyboard.preset("to", to)
            self.panel.composer.put(f"{self.panel.composer.text} How well do you know {about}?".lstrip())

        view, presets = self.session.view, self.keyboard.presets
        to = presets["to"].adds["to"] if "to" in presets else in_turn(view)[0]
        options = [(name, partial(ask, name)) for name in view.others(to)]
        self.follow(Choose(prompt=f"Ask {to} about whom?", options=options))

    def action_case(self) -> None:
        self.app.push_screen(CaseScreen(self.session.view, self.table.header, self.session.notes()))

    def action_hint(self) -> None:
        self.panel.coach(self.session.hint(self.step.who))

    def action_ending(self) -> None:
        self._ending.reveal()

    def action_debrief(self) -> None:
        self._ending.debrief()

    def _secrets(self) -> list[tuple[str, Callable[[], Next]]]:
        def shown(title: str, secret: str, hint: str = "") -> Choose:
            return Choose(title=title, prompt=secret, hint=hint, options=[("Hide it again", lambda: None)])

        keyboard, session = self.keyboard, self.session
        options: list[tuple[str, Callable[[], Next]]] = []
        if Role.INTERROGATOR in dict(keyboard.actions) and (crime := session.secrets(Role.INTERROGATOR).get("crime")):
            read = partial(shown, "The Crime", crime["text"], f"Evidence to drop in: {'; '.join(crime['exhibits'])}.")
            options.append(("Interrogator: read the Crime (Suspects, look away)", read))
        covers = keyboard.offers("cover")
        options += [(f"{seat}: {action.title}", partial(keyboard.begin, "cover", seat)) for seat, action in covers]
        for name in (str(seat) for seat, _ in covers if session.sees_more(seat)):
            held = listed((f"{face} toward {other}" for other, face in self.table.view(name).dice[name].items()), "and")
            options.append((f"{name}: Peek at my dice (others, look away)", partial(shown, name, f"You hold {held}.")))
        return options
