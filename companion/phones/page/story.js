// The transcript, and the way on once the game is over.

import { $, button, h, paint, settle, styled } from "./dom.js";
import { hasASay } from "./seats.js";

const NEAR_THE_END = 40; // pixels
const story = $("story");
let following = true; // the reader is at the end
let top = 0;
let shown = {};
// The panel repeats the question only once it has scrolled out of the transcript.
const sight = new IntersectionObserver((seen) => $("room").classList.toggle("question-in-sight", seen.at(-1).intersectionRatio > 0.95), { threshold: 0.95 });

function follow() {
  if (!following || $("reveal")) return;
  story.scrollTop = story.scrollHeight;
  top = story.scrollTop;
}

export function caseFileButton(ask, game) {
  return button("Save the case file", async () => {
    const reply = await ask({ do: "case_file", game });
    if (reply?.ok) h("a", { href: URL.createObjectURL(new Blob([reply.html], { type: "text/html" })), download: reply.name }).click();
  });
}

function waysOn({ game, room, you }, ask) {
  const left = room.playing !== game.id;
  const label = room.playing && left ? "A new game has begun. Join it" : hasASay(you) ? "Play again" : left && "Back to the lobby";
  return h("div", { id: "ways-on" }, label && button(label, () => ask({ do: "lobby", game: game.id }), { className: "main" }), caseFileButton(ask, game.id));
}

export function showStory(state, ask, board) {
  const { game, room, you } = state;
  if (shown.id !== game.id) following = true;
  paint($("pages"), game.id, () => []);
  while ($("pages").children.length > game.pages) $("pages").lastChild.remove();
  for (let number = 0; number < game.pages; number++) {
    const page = state[`story${number}`];
    paint($("pages").children[number] ?? $("pages").appendChild(h("div")), page, () =>
      page.map(({ parts, margin }) => h("p", { className: !parts.length ? "gap" : margin.trim() ? "asked" : margin && "aside", dir: "auto" }, styled(parts))));
  }
  const ready = game.ended && game.ended.report !== "";
  paint($("ending"), [game.ended, room.playing, hasASay(you)], () => game.ended && [board.ending(game), ready && waysOn(state, ask)]);
  const lines = JSON.stringify([game.pages, state[`story${game.pages - 1}`]]);
  if (game.ended && !(shown.ended && shown.id === game.id)) {
    following = true;
    $("reveal")?.scrollIntoView();
    settle($("ending"));
  }
  $("new-lines").hidden = following || Boolean(game.ended) || ($("new-lines").hidden && lines === shown.lines);
  shown = { id: game.id, ended: Boolean(game.ended), lines };
  follow();
  sight.disconnect();
  const question = [...story.querySelectorAll(".asked:has(.bold)")].at(-1);
  if (question) sight.observe(question);
}

// Only scrolling back stops it following, and reaching the end starts it again.
story.onscroll = () => {
  const atTheEnd = story.scrollHeight - story.scrollTop - story.clientHeight < NEAR_THE_END;
  following = atTheEnd || (following && story.scrollTop >= top);
  top = story.scrollTop;
  if (following) $("new-lines").hidden = true;
};
$("new-lines").onclick = () => {
  following = $("new-lines").hidden = true;
  follow();
};
new ResizeObserver(follow).observe(story);
