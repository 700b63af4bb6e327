// Before a game: names, seats and the table's few choices.

import { $, button, chip, h, notice, paint } from "./dom.js";

const HELD = { away: "away", ai: "AI", keyboard: "at the keyboard", open: "free", nobody: "empty" };

export function seatRow(seat, action, playing = false) {
  const chair = seat.place === "interrogator";
  return h("div", { className: "seat" },
    h("span", {},
      h("small", {}, seat.title),
      h("b", { className: chair ? "primary" : `suspect-${seat.place - 1}` }, seat.name),
      h("span", { className: "faint" }, ` ${chair && !seat.name && seat.held === "open" && !playing ? "the AI, unless you do" : HELD[seat.held] ?? ""}`)),
    action);
}

function setting({ name, label, value, options, note }, ask) {
  const choose = (chosen) => ask({ do: "choose", name, value: chosen });
  if (!options.length) return h("label", {}, label, h("textarea", { name, value, rows: 2, maxLength: 400, onchange: ({ target }) => choose(target.value) }));
  const control = options.length > 2 && options.some(([text]) => text.length > 6)
    ? h("select", { ariaLabel: label, onchange: ({ target }) => choose(target.value) }, options.map(([text, each]) => h("option", { value: each, selected: each === value }, text)))
    : options.map(([text, each]) => chip(text, each === value, () => choose(each)));
  return [h("div", { className: "row choice" }, h("span", { className: "faint" }, label), control), note && h("small", {}, note)];
}

export const judges = (room, ask) =>
  setting({ name: "audience_judges", label: "Laughs", value: room.audience_judges, options: [["Judge", false], ["Audience", true]] }, ask);

// Each group is drawn on its own, and not while someone is writing in it.
function showGroups(settings, ask) {
  const names = [...new Set(settings.map(({ group }) => group))].filter(Boolean);
  paint($("groups"), names.length, () => names.map(() => h("details", {}, h("summary"), h("div"))));
  names.forEach((name, at) => {
    const [heading, node] = $("groups").children[at].children;
    const own = settings.filter(({ group }) => group === name);
    heading.textContent = name;
    if (!node.querySelector("textarea:focus")) paint(node, own, () => own.map((each) => setting(each, ask)));
  });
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
  const hasASay = Boolean(you.place || you.host);
  const settings = room.settings.filter(({ group }) => !group);
  paint($("choices"), [settings, room.audience_judges, hasASay], () => hasASay && [settings.map((each) => setting(each, ask)), room.laughs && judges(room, ask)]);
  showGroups(hasASay ? room.settings : [], ask);
  paint($("start"), [room.start, room.audience, empty.length, you], () => {
    const watching = h("p", { className: "faint" }, `${room.audience || "Nobody"} in the audience.`);
    if (!hasASay) return [watching, h("p", {}, "Take a seat, or stay as you are and bring the laughs.")];
    return [
      button(room.start, () => ask({ do: "start" }), { className: empty.length ? "wide" : "main wide" }),
      watching,
      !you.host && button(`Not ${you.name || "you"}? Join as someone else`, startAfresh, { className: "link" }),
    ];
  });
}
