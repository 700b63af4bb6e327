// Before a game: names, seats and the table's few choices.

import { $, button, chip, h, notice, paint } from "./dom.js";

const HELD = { away: "away", ai: "AI", keyboard: "at the keyboard", open: "free", nobody: "empty" };
const CHOICES = [
  ["length", "Rounds", [["6", "short"], ["12", "standard"], ["20", "long"]]],
  ["aloud", "Lines", [["Typed", false], ["Out loud", true]]],
  ["audience_judges", "Laughs", [["Judge", false], ["Audience", true]]],
];

export function seatRow(seat, action, playing = false) {
  const chair = seat.place === "interrogator";
  return h("div", { className: "seat" },
    h("span", {},
      h("small", {}, chair ? "Interrogator" : `Suspect ${seat.place}`),
      h("b", { className: chair ? "primary" : `suspect-${seat.place - 1}` }, seat.name),
      h("span", { className: "faint" }, ` ${chair && !seat.name && seat.held === "open" && !playing ? "the AI, unless you do" : HELD[seat.held] ?? ""}`)),
    action);
}

export function choices(room, ask, names = CHOICES.map(([name]) => name)) {
  return CHOICES.filter(([name]) => names.includes(name)).map(([name, label, options]) =>
    h("div", { className: "row choice" }, h("span", { className: "faint" }, label),
      options.map(([text, value]) => chip(text, room[name] === value, () => ask({ do: "choose", [name]: value })))));
}

export const freeButton = (seat, ask) =>
  !["open", "ai"].includes(seat.held) && button("Free", () => ask({ do: "free", place: seat.place }), { ariaLabel: `Free ${seat.name || "the Interrogator"}'s seat` });

export const invitation = ({ you, room }) =>
  h("figure", {}, h("img", { src: you.qr, alt: "QR code for joining" }), h("figcaption", {}, "Room code ", h("b", {}, room.code)));

export function showLobby({ room, you }, ask, startAfresh) {
  function sit(place) {
    const name = $("name").value.trim();
    if (name || place === "interrogator") return ask({ do: "sit", place, name });
    notice("Give your name first.");
    $("name").focus();
  }

  function action(seat) {
    if (you.host) return freeButton(seat, ask);
    if (seat.place === you.place) return button("Stand up", () => ask({ do: "sit", place: null }));
    const chair = seat.place === "interrogator";
    return seat.held === "open" && button(chair ? "Interrogate" : "Sit here", () => sit(seat.place), { className: you.place || chair ? "" : "main" });
  }

  const empty = room.seats.filter((seat) => seat.held === "open" && seat.place !== "interrogator");
  $("sign-in").hidden = Boolean(you.host || you.place);
  if (!$("name").value && document.activeElement !== $("name")) $("name").value = you.name;
  $("sign-in").onsubmit = (event) => {
    event.preventDefault();
    if (empty.length) sit(empty[0].place);
  };
  paint($("seats"), [room.seats, you], () => [you.host && invitation({ you, room }), room.seats.map((seat) => seatRow(seat, action(seat)))]);
  paint($("house"), [room, you], () => {
    const watching = h("p", { className: "faint" }, `${room.audience || "Nobody"} in the audience.`);
    if (!you.place && !you.host) return [watching, h("p", {}, "Take a seat, or stay as you are and bring the laughs.")];
    const start = empty.length ? `Start, with ${empty.length} AI Suspect${empty.length > 1 ? "s" : ""}` : "Start the interrogation";
    return [
      choices(room, ask),
      button(start, () => ask({ do: "start" }), { className: empty.length ? "wide" : "main wide" }),
      watching,
      !you.host && button(`Not ${you.name || "you"}? Join as someone else`, startAfresh, { className: "link" }),
    ];
  });
}
