// Before a game: names, seats, the table's choices, and how the last game ended.

import { $, button, chip, h, notice, paint, settle } from "./dom.js";
import { CHAIR, freeButtons, hasASay, invitation, seatRow, someoneElse } from "./seats.js";
import { caseFileButton } from "./story.js";

let shown = {}; // the place and the name that this phone had when it was last drawn

// Without `ask` it can only be read.
export function setting({ name, label, value, options, note, why_not }, ask) {
  const choose = (chosen) => ask({ do: "choose", name, value: chosen });
  const disabled = !ask || Boolean(why_not);
  if (!options.length) return h("label", {}, label, h("textarea", { name, value, disabled, rows: name === "avoid" ? 1 : 2, maxLength: 400, onchange: ({ target }) => choose(target.value) }));
  const control = options.length > 3 && options.some(([text]) => text.length > 6)
    ? h("select", { ariaLabel: label, disabled, onchange: ({ target }) => choose(target.value) }, options.map(([text, each]) => h("option", { value: each, selected: each === value }, text)))
    : options.map(([text, each]) => Object.assign(chip(text, each === value && !why_not, () => choose(each)), { disabled }));
  return [h("div", { className: "row choice" }, h("span", { className: "faint" }, label), control), (why_not || note) && h("small", {}, why_not || note)];
}

// Each is drawn on its own, so that another player's choice does not take a box from under someone's thumbs.
function showSettings(node, settings, ask) {
  paint(node, settings.map(({ name }) => name), () => settings.map(() => h("div", { className: "setting" })));
  settings.forEach((each, at) => node.children[at].querySelector("textarea:focus") || paint(node.children[at], [each, Boolean(ask)], () => setting(each, ask)));
}

function showGroups(settings, ask) {
  const names = [...new Set(settings.map(({ group }) => group))].filter(Boolean);
  paint($("groups"), names.length, () => names.map(() => h("details", {}, h("summary"), h("div"))));
  names.forEach((name, at) => {
    const [heading, node] = $("groups").children[at].children;
    heading.textContent = name;
    showSettings(node, settings.filter(({ group }) => group === name), ask);
  });
}

export function showLobby(state, ask, startAfresh) {
  const { room, you } = state;
  const typedName = () => $("name").value.trim();
  function sit(place) {
    if (typedName() || place === CHAIR) return ask({ do: "sit", place, name: typedName() });
    notice("Give your name first.");
    $("name").focus();
  }

  function actions(seat) {
    if (seat.place === you.place) return button("Stand up", () => ask({ do: "sit", place: null }));
    const chair = seat.place === CHAIR;
    if (seat.held !== "open") return freeButtons(seat, state, ask);
    return button(chair ? "Interrogate" : "Sit here", () => sit(seat.place), { className: you.place || chair ? "" : "main" });
  }

  const empty = room.seats.filter((seat) => seat.held === "open" && seat.place !== CHAIR);
  if (you.name !== shown.name && document.activeElement !== $("name")) $("name").value = you.name;
  $("name").onchange = () => typedName() && typedName() !== you.name && ask({ do: "rename", name: typedName() });
  $("sign-in").onsubmit = (event) => {
    event.preventDefault();
    if (!you.place && empty.length) sit(empty[0].place);
    $("name").blur();
  };
  paint($("last"), room.last, () => room.last && [h("h2", {}, "The last game"), h("p", {}, room.last.crime), h("p", { className: "faint" }, room.last.outcome), caseFileButton(ask)]);
  paint($("invitation"), [you.qr, room.code], () => you.host && invitation(state, ask));
  paint($("seats"), [room.seats, you.place], () => room.seats.map((seat) => seatRow(seat, actions(seat))));
  if ("place" in shown && you.place !== shown.place) settle($("lobby"));
  shown = you;
  showSettings($("choices"), room.settings.filter(({ group }) => !group), hasASay(you) ? ask : null);
  showGroups(hasASay(you) ? room.settings : [], ask);
  paint($("start"), [room.start, room.audience, empty.length, you], () => [
    hasASay(you)
      ? button(room.start, () => ask({ do: "start" }), { className: empty.length ? "wide" : "main wide" })
      : h("p", {}, "Take a seat, or stay as you are and bring the laughs."),
    h("p", { className: "faint" }, `${room.audience || "Nobody"} in the audience.`),
    you.place && !you.host && someoneElse(state, startAfresh),
  ]);
}
