// The transcript, and the way on once the game is over.

import { $, button, h, paint, styled } from "./dom.js";

let following = true; // until the reader scrolls back
// The panel repeats the question only once it has scrolled out of the transcript.
const sight = new IntersectionObserver((seen) => $("room").classList.toggle("question-in-sight", seen.at(-1).intersectionRatio > 0.95), { threshold: 0.95 });

function follow() {
  if (following && !$("reveal")) $("story").scrollTop = $("story").scrollHeight;
}

export function showStory(state, ask, board) {
  const { game, you } = state;
  const closing = game.ended && board.closing(state, () => showStory(state, ask, board));
  const hasASay = Boolean(you.place || you.host);
  paint($("story"), [game.story, game.ended, closing?.done, hasASay], () => [
    game.story.map(({ parts, margin }) => h("p", { className: !parts.length ? "gap" : margin.trim() ? "asked" : margin && "aside", dir: "auto" }, styled(parts))),
    closing?.nodes(),
    closing?.done && hasASay && button("Another game", () => ask({ do: "lobby" }), { className: "main wide" }),
  ]);
  follow();
  sight.disconnect();
  const question = [...$("story").querySelectorAll(".asked:has(.bold)")].at(-1);
  if (question) sight.observe(question);
}

for (const event of ["touchmove", "wheel", "keydown"]) $("story").addEventListener(event, () => (following = false), { passive: true });
$("story").onscroll = ({ target }) => (following ||= target.scrollHeight - target.scrollTop - target.clientHeight < 30);
new ResizeObserver(follow).observe($("story"));
