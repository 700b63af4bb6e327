// The board of Hell for Leather: the goal, the tokens, each character, and where the last throw landed.

import { $, h, paint, sheet } from "./dom.js";
import { target } from "./target.js";

export const RULES = [
  ["The chase", "You are on the run from the Adversary. Get through three Checkpoints, and then reach the Destination."],
  ["Your turn", "Say what your character does. Your Flaw and your Gripe are good material. Tap a character to read theirs."],
  ["Pips ●", "When someone else adds to the story, award them a Pip."],
  ["A Challenge", "Stake your Pips on something risky, and throw the d10 at the Target. Your Talent ✦ adds a Pip, once a Checkpoint."],
  ["A Hit", "Your Pips go into the Cup. Fill the Cup to clear the Checkpoint."],
  ["A Miss", "Take what it costs, or commit a felony and throw again."],
  ["The Heat", "It grows with every Challenge. If it collapses, someone gets hurt. Too many Traumas ✕, and you are out."],
];

const dots = ([count, of], className, mark = "●") =>
  of > 7 ? h("span", { className }, `${count}/${of}`) : [h("span", { className }, mark.repeat(count)), h("span", { className: "faint" }, "·".repeat(Math.max(0, of - count)))];

function showSheet(each) {
  const row = (label, text) => h("p", {}, h("b", { className: "faint" }, `${label} `), text);
  sheet(h("h2", {}, each.name), h("p", {}, each.context), row("Flaw", each.flaw), row("Talent", each.talent), row(`Gripe against ${each.against}`, each.gripe), row("Pips ●", each.pips.join(" of ")), row("Trauma ✕", each.trauma.join(" of ")), row("Felony Rank", `${each.rank}`));
}

function character(each, seat, mine) {
  const label = `${each.name}: ${each.out ? "out" : `${each.pips[0]} Pips, ${each.trauma[0]} Trauma`}`;
  return h("button", { type: "button", className: `suspect suspect-${seat}${mine ? " mine" : ""}${each.up ? " up" : ""}`, ariaLabel: label, onclick: () => showSheet(each) },
    h("b", {}, each.name),
    each.out ? h("small", { className: "error" }, "OUT") : h("small", {}, dots(each.pips, "success"), each.has_talent && " ✦"),
    h("small", {}, dots(each.trauma, "error", "✕")));
}

export function showBoard({ game, you }) {
  const { goal, cup, heat, violent, team, thrown } = game;
  paint($("board"), [goal, cup, heat, team, thrown, you], () =>
    h("div", { className: "run" },
      h("div", { className: "team" }, team.map((each, seat) => character(each, seat, you.place && each.name === you.name))),
      h("div", { className: "goal" },
        thrown && target({ circle: game.target.circle, heat: thrown.heat }, thrown),
        h("p", {},
          thrown ? h("b", { className: thrown.outcome === "hit" ? "success" : "error" }, `${thrown.by}: ${thrown.call}`) : goal,
          h("br"), "Cup ", dots(cup, "success"), "  Heat ", h("b", { className: violent ? "error" : "primary" }, `${heat}${violent ? ", violent" : ""}`)))));
}

export const ending = () => null;
