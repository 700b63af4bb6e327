// Who sits where, and the ways in which a seat or a name changes: in the lobby, and during a game.

import { button, confirm, h, sheet } from "./dom.js";

const HELD = { away: "away", ai: "AI", "stand-in": "the AI, for now", keyboard: "at the keyboard", open: "free", nobody: "empty" };
export const CHAIR = "interrogator";
export const hasASay = (you) => Boolean(you.place || you.host);
export const isAbsent = ({ held }) => ["away", "open", "nobody"].includes(held);
export const called = ({ name }) => name || "the Interrogator";

export function seatRow(seat, actions, playing = false) {
  const chair = seat.place === CHAIR;
  return h("div", { className: "seat" },
    h("span", {},
      h("small", {}, seat.title),
      h("b", { className: chair ? "primary" : `suspect-${seat.place - 1}` }, seat.name),
      h("span", { className: "faint" }, ` ${chair && !seat.name && seat.held === "open" && !playing ? "the AI, unless you do" : HELD[seat.held] ?? ""}`)),
    actions);
}

// The host can free any seat, and a player one that nobody is in.
export function freeButtons(seat, { you, room }, ask) {
  if (!(you.host || (you.place && isAbsent(seat))) || seat.place === you.place || seat.held === "ai") return [];
  const ways = [
    !["open", "stand-in"].includes(seat.held) && ["Free", `Free ${called(seat)}'s seat`, "free"],
    room.playing && seat.held !== "stand-in" && ["To the AI", `Hand ${called(seat)}'s seat to the AI`, "hand_to_the_ai"],
  ];
  return ways.filter(Boolean).map(([label, ariaLabel, how]) =>
    button(label, () => confirm(`${ariaLabel}?`, "Yes, do it", () => ask({ do: how, place: seat.place })), { ariaLabel }));
}

export const invitation = ({ you, room }, ask) =>
  h("figure", {},
    h("img", { src: you.qr, alt: "QR code for joining" }),
    h("figcaption", {}, you.urls[0], h("br"), "Room code ", h("b", {}, room.code)),
    you.urls.length > 1 && button(`Use ${you.urls[1]}`, () => ask({ do: "next_address" }), { className: "link" }));

export function showSeats(state, ask) {
  sheet(state.you.host ? invitation(state, ask) : h("h2", {}, `Room code ${state.room.code}`),
    state.room.seats.map((seat) => seatRow(seat, freeButtons(seat, state, ask), true)));
}

export function askForName({ you }, ask) {
  const box = h("input", { value: you.name, maxLength: 40, ariaLabel: "New name" });
  const onsubmit = (event) => {
    event.preventDefault();
    event.target.closest("dialog").close();
    ask({ do: "rename", name: box.value.trim() });
  };
  sheet(h("form", { onsubmit }, h("label", {}, "Your name", box), h("button", { className: "main wide" }, "Rename")));
}

export const someoneElse = ({ you }, startAfresh) =>
  button(`Not ${you.name || "you"}? Join as someone else`,
    () => (you.place ? confirm("Give up this seat, and join as someone else?", "Yes, give it up", startAfresh) : startAfresh()),
    { className: "link" });
