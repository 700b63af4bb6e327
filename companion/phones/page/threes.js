// The board of Threes: the dice, and the reveal.

import { $, button, h, paint } from "./dom.js";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
let revealed = null; // the game whose Crime this phone has asked to see


function die({ toward, face, bond }) {
  const pips = face ? Array.from({ length: 9 }, (_, at) => h("i", { className: PIPS[face].includes(at) ? "pip" : "" })) : "?";
  const label = `${face ?? "Covered"} toward ${toward}${bond ? ", a bond" : ""}`;
  return h("div", { className: bond ? "held bond" : "held", role: "img", ariaLabel: label },
    h("div", { className: face ? "die" : "die unseen" }, pips),
    h("small", {}, `${bond ? "=" : "›"}${toward}`));
}

function suspect(each, seat, mine, away) {
  const tags = [each.jailed && "JAILED", each.hand && "hand up", each.covered && "covered", away && "away"];
  return h("div", { className: `suspect suspect-${seat}${mine ? " mine" : ""}${each.up ? " up" : ""}` },
    h("b", {}, `${each.name}${each.recalled ? "" : " ✦"}`),
    h("div", {}, each.dice.map(die)),
    h("small", { className: "tags" }, tags.filter(Boolean).join(" · ")));
}

function ending({ crime, report, honours }, suspects) {
  const ink = (name) => `suspect-${suspects.findIndex((each) => each.name === name)}`;
  return h("article", { id: "reveal" },
    h("h2", {}, "The Crime"),
    h("p", { className: "crime" }, crime),
    h("h2", {}, "The closing report"),
    (report || "It is being typed…").split("\n").map((text) => h("p", {}, text)),
    honours.map(({ by, text }, place) =>
      h("p", {}, h("b", { className: ink(by) }, place ? `${by}'s best: ` : `★ Line of the night, ${by}: `), `“${text}”`)));
}

export function showBoard({ game, you, room }) {
  const away = room.seats.map((seat) => seat.held === "away");
  paint($("board"), [game.suspects, you.place, away], () =>
    game.suspects.map((each, seat) => suspect(each, seat, you.place === `${seat + 1}`, away[seat])));
}

// What follows the transcript, and whether the game has been seen to its end.
export function closing({ game }, redraw) {
  if (revealed === game.id) return { done: true, nodes: () => ending(game.ended, game.suspects) };
  function reveal() {
    revealed = game.id;
    redraw();
    $("reveal").scrollIntoView();
  }
  return { done: false, nodes: () => button("Reveal the Crime", reveal, { className: "main wide" }) };
}
