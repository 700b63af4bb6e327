// The dice, the transcript and the reveal.

import { $, button, h, paint, styled } from "./dom.js";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
let revealed = null; // the game whose Crime this phone has asked to see
let following = true; // until the reader scrolls back

// The desk repeats the question only once it has scrolled out of the transcript.
const sight = new IntersectionObserver((seen) => $("room").classList.toggle("question-in-sight", seen.at(-1).intersectionRatio > 0.95), { threshold: 0.95 });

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

function follow() {
  if (following && !$("reveal")) $("story").scrollTop = $("story").scrollHeight;
}

export function showBoard(state, ask) {
  const { game, you, room } = state;
  const away = room.seats.map((seat) => seat.held === "away");
  paint($("dice"), [game.suspects, you.place, away], () =>
    game.suspects.map((each, seat) => suspect(each, seat, you.place === `${seat + 1}`, away[seat])));

  function reveal() {
    revealed = game.id;
    showBoard(state, ask);
    $("reveal").scrollIntoView();
  }

  const seen = game.ended && revealed === game.id;
  const hasASay = Boolean(you.place || you.host);
  paint($("story"), [game.story, game.ended, seen, hasASay], () => [
    game.story.map(({ parts, margin }) => h("p", { className: !parts.length ? "gap" : margin.trim() ? "asked" : margin && "aside", dir: "auto" }, styled(parts))),
    game.ended && !seen && button("Reveal the Crime", reveal, { className: "main wide" }),
    seen && ending(game.ended, game.suspects),
    seen && hasASay && button("Another game", () => ask({ do: "lobby" }), { className: "main wide" }),
  ]);
  follow();
  sight.disconnect();
  const question = [...$("story").querySelectorAll(".asked:has(.bold)")].at(-1);
  if (question) sight.observe(question);
}

for (const event of ["touchmove", "wheel", "keydown"]) $("story").addEventListener(event, () => (following = false), { passive: true });
$("story").onscroll = ({ target }) => (following ||= target.scrollHeight - target.scrollTop - target.clientHeight < 30);
new ResizeObserver(follow).observe($("story"));
