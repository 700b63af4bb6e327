// A seat's desk. The host sends a form for each move that is open; this fills one in, and sends it back.

import { $, button, chip, h, notice, paint, sheet, styled } from "./dom.js";
import { Draft, toggle } from "./draft.js";
import { ticket } from "./connection.js";
import { choices } from "./lobby.js";
import { tally } from "./audience.js";

const READ_AFTER_MS = 100;
const ALOUD = "Say it aloud. A few words here are optional.";

export class Desk {
  constructor(line, ask) {
    Object.assign(this, { line, ask, draft: null, form: null, refusal: null });
    // Dictation and autocorrect press no keys, but they do raise "input".
    $("box").oninput = () => {
      this.draft.words[this.draft.boxed] = $("box").value;
      this.refusal = null;
      this.redraw();
    };
    $("box").onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || !matchMedia("(pointer: fine)").matches) return;
      event.preventDefault();
      $("send")?.click();
    };
  }

  show(state, startAfresh) {
    const { desk, game, you } = state;
    Object.assign(this, { state, startAfresh });
    $("desk").hidden = !desk;
    if (!desk) return (this.draft = null);
    if (this.draft?.seat !== `${game.id}/${you.place}`) this.draft = new Draft(game, you.place);
    if (this.refusal?.round !== game.round) this.refusal = null;
    this.redraw();
  }

  redraw() {
    const { draft, state: { desk, game } } = this;
    if (!draft) return;
    const usual = desk.forms.find((form) => form.due) ?? desk.forms.find((form) => !form.open);
    if (!desk.forms.some((form) => form.key === draft.form)) draft.form = null;
    const before = this.form;
    const form = (this.form = desk.forms.find((each) => each.key === draft.form) ?? usual);
    if (form?.due && !(before?.due && before.key === form.key) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
    this.giveBack();

    $("desk").className = usual?.due ? "due" : "";
    const asked = !draft.form || draft.form === "recall" ? game.question : null;
    paint($("question"), asked, () => asked?.text && [h("small", {}, `To ${asked.to}`), asked.text]);
    const prompt = form?.prompt || tally(this.state);
    paint($("turn"), [prompt, form?.owes], () => [prompt, form?.owes && h("b", { className: "primary" }, ` ${form.owes}`)]);
    this.showBox();
    this.showPicks();
    this.showRefusal();
    this.showButtons(usual);
    draft.keep();
  }

  // The words of a move that was undone.
  giveBack() {
    const { draft, form, state: { desk, game } } = this;
    if (!desk.taken_back || draft.mended === game.entry) return;
    const key = desk.forms.some((each) => each.key === desk.taken_back.form) ? desk.taken_back.form : form?.key;
    draft.mended = game.entry;
    if (!draft.words[key]?.includes(desk.taken_back.text)) draft.add(key, desk.taken_back.text);
  }

  showBox() {
    const { form, draft } = this;
    const box = $("box");
    const writing = Boolean(form) && form.box !== null;
    if (writing) draft.carry(this.state.desk.forms, form.key);
    const words = draft.words[draft.boxed] ?? "";
    // A choice that nobody asked for must not take the box from under someone's thumbs.
    box.hidden = !writing && !(form && words && !draft.form && !draft.unanswered);
    if (!box.hidden) {
      // Setting the value while someone dictates would stop them.
      if (box.value !== words) box.value = words;
      box.placeholder = draft.aloud ? ALOUD : form.open && writing ? form.box : "You can start on your next line.";
      box.rows = draft.aloud ? 1 : 3;
    }
    $("reading").hidden = box.hidden || draft.aloud || !["answer", "ask"].includes(form.key);
    if (!$("reading").hidden) this.reading ??= setTimeout(() => this.read(), READ_AFTER_MS);
  }

  async read() {
    this.reading = null;
    if (!this.draft || $("reading").hidden) return;
    const { move, whole } = this.draft.move(this.form, this.state.game.round);
    const asked = JSON.stringify([move, this.state.game.entry]);
    if (!whole || asked === this.lastRead) return;
    const excess = this.excess(move);
    const reading = excess ? [[excess, "$error"]] : (await this.line.ask({ do: "read", move }))?.reading;
    if (!reading) return;
    this.lastRead = asked;
    paint($("reading"), reading, () => styled(reading));
  }

  excess({ text = "" }) {
    const over = [...text].length - this.state.desk.max_chars;
    return over > 0 && `That is ${over.toLocaleString()} characters over the limit. Cut it down.`;
  }

  showPicks() {
    const { form, draft } = this;
    const picks = form ? draft.picks(form, this.state.game.round).filter(() => form.open) : [];
    const choose = (pick, at) => {
      toggle(pick, at);
      this.refusal = null;
      return form.send ? this.redraw() : this.send();
    };
    paint($("picks"), [draft.seat, this.state.game.round, form?.key, picks], () =>
      picks.map((pick) => {
        const options = pick.options.map(({ label }, at) => chip(label, Boolean(form.send) && pick.chosen.includes(at), () => choose(pick, at)));
        const tall = pick.options.some(({ label }) => label.length > 22);
        const row = h("div", { className: !form.send ? "row instant" : tall ? "row tall" : "row" }, options);
        if (pick.folded) return h("details", { open: pick.chosen[0] !== pick.start }, h("summary", {}, pick.label), row);
        return [pick.label && h("small", {}, pick.label), row];
      }));
  }

  showRefusal() {
    const { refusal } = this;
    const resend = (more) => () => this.send(more);
    paint($("ways-out"), refusal, () => refusal && [
      h("p", { className: "bold error", role: "alert" }, refusal.reason),
      refusal.confirm && [
        h("small", {}, "Dictated it? Say how many sentences it really was."),
        h("div", { className: "row counts" }, [1, 2, 3, 4, 5, 6].map((count) => button(`${count}`, resend({ confirmed_count: count })))),
      ],
      refusal.overrulable && button("Overrule the referee", resend({ overrule: true }), { className: "link" }),
    ]);
  }

  showButtons(usual) {
    const { form, draft, state: { desk, game } } = this;
    const { move, whole } = form ? draft.move(form, game.round) : {};
    const ready = Boolean(form?.open && whole && !draft.unanswered && (form.box === null || move.text || draft.aloud));
    const story = desk.forms.find((each) => each.key === "recall" && each !== form && !draft.form);
    const play = (fields) => () => this.ask({ do: "play", move: fields });
    const label = draft.unanswered ? "Sending…" : draft.aloud && form?.send === "Send" ? "Said it" : form?.send;
    paint($("buttons"), [label, ready, draft.form, usual?.due, Boolean(story), desk.hand, Boolean(desk.crime), draft.seat], () => [
      draft.form ? button(usual?.due ? "‹ Your turn" : "‹ Back", () => this.open(null)) : button("More", () => this.more()),
      desk.crime && button("The Crime", () => this.crime()),
      !draft.form && typeof desk.hand === "boolean" && chip(desk.hand ? "Hand is up" : "Raise hand", desk.hand, play({ move: "raise_hand", raised: !desk.hand })),
      story && button(story.title, () => this.open("recall")),
      form?.send && button(label, () => this.send(), { id: "send", className: "main", disabled: !ready }),
    ]);
  }

  open(key) {
    this.draft.form = key;
    this.refusal = null;
    this.redraw();
  }

  crime() {
    const { text, exhibits } = this.state.desk.crime;
    sheet(h("h2", {}, "For your eyes only"), h("p", { className: "crime" }, text), exhibits.length && h("p", {}, `Evidence to drop in: ${exhibits.join("; ")}.`));
  }

  more() {
    const { draft, ask, state: { desk, game, room, you } } = this;
    const switchManner = () => {
      draft.aloud = !draft.aloud;
      this.open(null);
    };
    const cover = () => ask({ do: "play", move: { move: "cover", covered: !desk.covered } });
    sheet(
      "covered" in desk && button(desk.covered ? "Uncover my dice" : "Cover my dice", cover),
      desk.forms.filter((form) => form.open && !form.due).map((form) => button(form.title, () => this.open(form.key))),
      !game.ended && button(draft.aloud ? "Type my lines" : "Say my lines out loud", switchManner),
      choices(room, ask, ["audience_judges"]),
      room.may_leave && button("Back to the lobby", () => ask({ do: "lobby" })),
      button("Give up my seat", () => ask({ do: "sit", place: null }), { className: "link" }),
      button(`Not ${you.name || "you"}? Join as someone else`, this.startAfresh, { className: "link" }),
    );
  }

  send(more = {}) {
    const { form, draft, state: { game } } = this;
    if (draft.unanswered || !form) return;
    const move = { ...draft.move(form, game.round).move, ...more, after: game.entry };
    if (this.excess(move)) return notice(this.excess(move));
    draft.unanswered = { form: form.key, request: { do: "play", id: ticket(), game: game.id, move } };
    this.redraw();
    this.resend();
  }

  // Until the host answers, a move is kept, and sent again on each new connection. It counts once.
  async resend() {
    const { draft } = this;
    const sent = draft?.unanswered;
    const reply = sent && (await this.line.ask(sent.request));
    if (!reply) return;
    draft.unanswered = null;
    this.refusal = reply.ok ? null : { ...reply, round: this.state.game?.round };
    if (reply.ok) {
      if (draft.words[sent.form]?.trim() === sent.request.move.text) delete draft.words[sent.form];
      delete draft.picked[sent.form];
      draft.form = null;
      notice();
    }
    this.redraw();
    if (!reply.ok) $("ways-out").scrollIntoView({ block: "nearest" });
  }
}
