// The board of Threes: the dice, the reveal, and the rules in brief.

import { $, h, paint, styled } from "./dom.js";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const RULES = [
  ["The story", "You three did something terrible last night, and only the Interrogator knows what. Make up the rest as you answer. Nobody wins."],
  ["A round", "The Interrogator asks one of you. That Suspect answers first, and then the other two. Speak to the Interrogator, and say something new."],
  ["Your dice", "If they show 2 and 5, answer in two sentences or in five. Even “I don't remember” must fit the count."],
  ["Implicate someone", "From round 2, one answer in each round must point at a Suspect. If nobody else has, the last to answer must. The accused's die moves a step away from yours."],
  ["Means", "They could do it. “Tony had the key.”"],
  ["Motive", "They wanted to. “Tony owed him money.”"],
  ["Opportunity", "They had the chance. “Tony was gone for an hour.”"],
  ["Bonds", "When your die for a friend matches theirs for you, you have a bond. You may repeat each other, and say “I don't remember” instead of implicating."],
  ["Laughs", "If a round's last answer gets a laugh, all six dice drop by one. Tap HA! when someone else's gets you."],
  ["Recollections ✦", "Once a game, answer with half a story, reroll any two dice, and finish the story so that it explains them."],
  ["Endings", "Roll over on a friend, or confess: both are under More. Once all three are implicated, the Interrogator can arrest you. Hold three bonds through a round after three recollections, and you all walk."],
  ["The finale", "The jailed get last words. Then everyone guesses the Crime."],
];

function die({ toward, short, face, bond }) {
  const pips = face ? Array.from({ length: 9 }, (_, at) => h("i", { className: PIPS[face].includes(at) ? "pip" : "" })) : "?";
  const label = `${face ?? "Covered"} toward ${toward}${bond ? ", a bond" : ""}`;
  return h("div", { className: bond ? "held bond" : "held", role: "img", ariaLabel: label },
    h("div", { className: face ? "die" : "die unseen" }, pips),
    h("small", {}, `${bond ? "=" : "›"}${short}`));
}

function suspect(each, seat, mine, held) {
  const tags = [each.jailed && "JAILED", each.hand && "hand up", each.covered && "covered", { away: "away", open: "free seat", "stand-in": "AI" }[held]];
  return h("div", { className: `suspect suspect-${seat}${mine ? " mine" : ""}${each.up ? " up" : ""}` },
    h("p", { className: "name", title: each.name }, h("b", {}, each.short), !each.recalled && h("span", {}, "✦")),
    h("div", {}, each.dice.map(die)),
    h("small", { className: "tags" }, tags.filter(Boolean).join(" · ")));
}

export function ending({ ended: { crime, credits, report, honours }, suspects }) {
  const ink = (name) => `suspect-${suspects.findIndex((each) => each.name === name)}`;
  return h("article", { id: "reveal" },
    h("h2", {}, "The Crime"),
    h("p", { className: "crime" }, crime),
    credits.map((parts) => h("p", {}, styled(parts))),
    h("h2", {}, "The closing report"),
    (report || "It is being typed…").split("\n").map((text) => h("p", {}, text)),
    honours.map(({ by, parts }, place) =>
      h("p", {}, h("b", { className: ink(by) }, place ? `${by}'s best: ` : `★ Line of the night, ${by}: `), "“", styled(parts), "”")));
}

export function showBoard({ game, you, room }) {
  const held = room.playing === game.id ? room.seats.map((seat) => seat.held) : [];
  paint($("board"), [game.suspects, you.name, you.place, held], () =>
    game.suspects.map((each, seat) => suspect(each, seat, you.place && each.name === you.name, held[seat])));
}
