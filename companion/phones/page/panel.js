// A seat's controls. The host sends each action that is open; this fills one in, and sends it back.

import { $, button, chip, h, notice, paint, settle, sheet, styled } from "./dom.js";
import { Draft, toggle } from "./draft.js";
import { ticket } from "./connection.js";
import { flickPad } from "./target.js";
import { called, freeButtons, isAbsent } from "./seats.js";

const READ_AFTER_MS = 100;
const ALOUD = "Say it aloud. A few words here are optional.";

export class Panel {
  constructor(connection, ask, showMore) {
    Object.assign(this, { connection, ask, showMore, draft: null, action: null, refusal: null });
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

  show(state) {
    const { panel, game, you } = (this.state = state);
    $("panel").hidden = !panel;
    if (!panel) return (this.draft = this.action = null);
    if (this.draft?.seat !== `${game.id}/${you.place}`) this.draft = new Draft(game, you.place);
    if (this.refusal?.round !== game.round) this.refusal = null;
    this.redraw();
  }

  redraw() {
    const { draft, state: { panel, game } } = this;
    if (!draft) return;
    const usual = panel.actions.find((action) => action.due) ?? panel.actions.find((action) => action.ahead);
    this.giveBack(usual);
    const before = this.action;
    const action = (this.action = draft.choose(panel, usual, game.waiting || "The game is over."));
    if (action?.due && !(before?.due && before.key === action.key) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);

    this.box = action && draft.box(action, game.round);
    $("panel").className = usual?.due ? "due" : "";
    const asked = !draft.action || action.button ? game.question : null;
    paint($("question"), asked, () => asked?.text && [h("small", {}, `To ${asked.to}`), asked.text]);
    const prompt = (this.box?.number ? this.box.prompt : action?.prompt) || game.waiting;
    paint($("turn"), [prompt, action?.owes, action?.why_not, action?.ahead], () =>
      action?.why_not && !action.ahead
        ? h("b", { className: "error" }, `This cannot be sent now. ${action.why_not}`)
        : [prompt, action?.owes && h("b", { className: "primary" }, ` ${action.owes}`)]);
    const absent = usual?.due || !this.state.you.place ? [] : this.state.room.seats.filter((seat) => isAbsent(seat) && game.up.includes(seat.place));
    paint($("absent"), absent, () => absent.map((seat) => [h("span", {}, `${called(seat)} is not here.`), freeButtons(seat, this.state, this.ask)]));
    this.showBox();
    this.showPicks();
    this.showRefusal();
    this.showButtons(usual);
    draft.keep();
  }

  // The words of a move that was undone.
  giveBack(usual) {
    const { draft, state: { panel, game } } = this;
    if (!panel.taken_back || draft.mended === game.entry || draft.unanswered) return;
    const key = panel.actions.some((each) => each.key === panel.taken_back.action) ? panel.taken_back.action : usual?.key;
    Object.assign(draft, { mended: game.entry, action: key === usual?.key ? null : key, form: null });
    if (!draft.words[key]?.includes(panel.taken_back.text)) draft.add(key, panel.taken_back.text);
  }

  showBox() {
    const { action, draft, box: field } = this;
    const box = $("box");
    if (field) draft.boxed = field.key;
    const words = draft.words[draft.boxed] ?? "";
    // A choice that nobody asked for must not take the box from under someone's thumbs.
    const resumes = action?.key === draft.boxed || this.state.panel.actions.some(({ key, ahead }) => ahead && key === draft.boxed);
    box.hidden = !field && !(resumes && words && !draft.unanswered);
    if (!box.hidden) {
      // Setting the value while someone dictates would stop them.
      if (box.value !== words) box.value = words;
      box.placeholder = field?.spoken ? ALOUD : field && !action.ahead ? field.placeholder : "You can start on your next line.";
      box.rows = field?.spoken || field?.number || (action.ahead && !words) ? 1 : 3;
      box.inputMode = field?.number ? "numeric" : "text";
    }
    $("reading").hidden = !field?.live || field.spoken;
    if (!$("reading").hidden) this.reading ??= setTimeout(() => this.read(), READ_AFTER_MS);
  }

  async read() {
    this.reading = null;
    if (!this.draft || $("reading").hidden) return;
    const { move, picked } = this.draft.move(this.action, this.state.game.round);
    const asked = JSON.stringify([move, this.state.game.entry]);
    if (!picked || asked === this.lastRead) return;
    const excess = this.excess(move);
    const reading = excess ? [[excess, "$error"]] : (await this.connection.ask({ do: "read", move }))?.reading;
    if (!reading) return;
    this.lastRead = asked;
    paint($("reading"), reading, () => styled(reading));
  }

  excess({ text = "" }) {
    const over = [...text].length - this.state.panel.max_chars;
    return over > 0 && `That is ${over.toLocaleString()} characters over the limit. Cut it down.`;
  }

  showPicks() {
    const { action, draft, state: { game } } = this;
    const fields = action && !action.ahead ? draft.fields(action, game.round).filter(({ kind }) => kind !== "words") : [];
    const choose = (pick, at) => {
      toggle(pick, at);
      this.refusal = null;
      return action.send ? this.redraw() : this.send();
    };
    paint($("picks"), [draft.seat, game.round, action?.key, fields], () =>
      fields.map((pick) => {
        if (pick.kind === "throw") return flickPad(game.target, (aim) => this.send({ aim }));
        const options = pick.options.map(({ label }, at) => chip(label, Boolean(action.send) && pick.chosen.includes(at), () => choose(pick, at)));
        const tall = pick.options.some(({ label }) => label.length > 22);
        const row = h("div", { className: !action.send ? "row instant" : tall ? "row tall" : "row" }, options);
        if (pick.implicit && pick.only) return h("details", { open: pick.chosen[0] !== pick.start }, h("summary", {}, pick.prompt), row);
        return [pick.prompt && h("small", {}, pick.prompt), row];
      }));
  }

  showRefusal() {
    const { refusal } = this;
    const resend = (more) => () => this.send({ ...refusal.given, ...more });
    paint($("ways-out"), refusal, () => refusal && [
      h("p", { className: refusal.options ? "bold primary" : "bold error", role: "alert" }, refusal.reason),
      refusal.options && h("div", { className: "row" }, refusal.options.map(({ label, adds }) => chip(label, false, resend(adds)))),
      refusal.confirm && [
        h("small", {}, "Dictated it? Say how many sentences it really was."),
        h("div", { className: "row counts" }, [1, 2, 3, 4, 5, 6].map((count) => button(`${count}`, resend({ confirmed_count: count })))),
      ],
      refusal.overrulable && button("Overrule the referee", resend({ overrule: true }), { className: "link" }),
    ]);
  }

  showButtons(usual) {
    const { action, draft, state: { panel, game } } = this;
    const { picked, worded } = action ? draft.move(action, game.round) : {};
    const ready = Boolean(action && !action.why_not && picked && worded && !draft.unanswered);
    const flicked = action && draft.fields(action, game.round).some(({ kind }) => kind === "throw");
    const label = draft.unanswered ? "Sending…" : flicked ? null : this.box?.spoken && action.send === "Send" ? "Said it" : action?.send;
    const toHand = panel.actions.filter((each) => each.button && each !== action && (!draft.action || !each.send));
    // One that is a single choice, such as a Pip, takes one tap and leaves the turn alone.
    const [taps, others] = [true, false].map((wanted) => toHand.filter((each) => Boolean(!each.send && each.fields.length) === wanted));
    paint($("taps"), taps, () => taps.map(({ key, fields }) => fields[0].options.map(({ label, adds }) => button(label, () => this.play({ move: key, ...adds }), { className: "success" }))));
    paint($("buttons"), [label, ready, draft.action, usual?.due, others.map((each) => [each.button, each.adds]), Boolean(panel.crime), draft.seat], () => [
      draft.action ? button(usual?.due ? "‹ Your turn" : "‹ Back", () => this.open(null)) : button("More", () => this.more()),
      panel.crime && button("The Crime", () => this.crime()),
      others.map((each) => button(each.button, () => this.open(each), { className: each.key === "laugh" ? "laugh" : "" })),
      label && button(label, () => this.send(), { id: "send", className: "main", disabled: !ready }),
    ]);
  }

  open(action) {
    if (action && !action.send && !action.fields.length) return this.play({ move: action.key, ...action.adds });
    Object.assign(this.draft, { action: action?.key ?? null, form: null });
    if (action?.confirm) settle($("buttons"));
    this.refusal = null;
    this.redraw();
  }

  play(move) {
    this.ask({ do: "play", move: { ...move, after: this.state.game.entry } });
  }

  crime() {
    const { text, exhibits } = this.state.panel.crime;
    sheet(h("h2", {}, "For your eyes only"), h("p", { className: "crime" }, text), exhibits.length && h("p", {}, `Evidence to drop in: ${exhibits.join("; ")}.`));
  }

  more() {
    const { draft, state: { panel, game } } = this;
    const switchManner = () => {
      draft.aloud = !draft.aloud;
      this.open(null);
    };
    this.showMore([
      panel.actions.filter((each) => !each.ahead && !each.due).map((each) => button(each.title, () => this.open(each))),
      !game.ended && !game.finale && button(draft.aloud ? "Type my lines" : "Say my lines out loud", switchManner),
    ]);
  }

  send(more = {}) {
    const { action, draft, state: { game } } = this;
    if (draft.unanswered || !action || action.why_not) return;
    const move = { ...draft.move(action, game.round).move, ...more, after: game.entry };
    if (this.excess(move)) return notice(this.excess(move));
    draft.unanswered = { box: this.box?.key, words: move[this.box?.name], given: more, request: { do: "play", id: ticket(), game: game.id, move } };
    this.redraw();
    this.resend();
  }

  // Until the host answers, a move is kept, and sent again on each new connection. It counts once.
  async resend() {
    const { draft } = this;
    const sent = draft?.unanswered;
    const reply = sent && (await this.connection.ask(sent.request));
    if (!reply) return;
    draft.unanswered = null;
    this.refusal = reply.ok ? null : { ...reply, given: sent.given, round: this.state.game?.round };
    if (reply.ok) {
      if (draft.words[sent.box]?.trim() === sent.words) delete draft.words[sent.box];
      delete draft.picked[sent.request.move.move];
      draft.action = draft.form = null;
      if ($("notice").className !== "news") notice();
      if (this.state.game?.finale) settle($("buttons"));
    }
    this.redraw();
    if (!reply.ok) $("ways-out").scrollIntoView({ block: "nearest" });
  }
}
