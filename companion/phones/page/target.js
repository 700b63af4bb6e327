// The Target, seen from above, and the flick that throws at it. Its board runs from -1 to 1, with the thrower at the bottom.

import { h, notice } from "./dom.js";

const LAST_MS = 120; // of a flick, which give its speed
const TO_THE_MIDDLE = 5; // boards a second
const SHORTEST = 0.08; // of the board

const within = (value) => Math.max(-1, Math.min(1, value));

function disc(className, radius) {
  const node = h("i", { className });
  node.style.width = node.style.height = `${100 * radius}%`;
  return node;
}

export function target({ circle, heat }, spot) {
  const die = h("i", { className: spot ? "d10 rolled" : "d10" });
  if (spot) Object.assign(die.style, { left: `${50 + 50 * spot.x}%`, top: `${50 - 50 * spot.y}%` });
  return h("div", { className: "target", role: "img", ariaLabel: "The Target" }, disc("ring", circle), disc("heat", heat), die);
}

// The direction of the flick aims it, and its speed says how far the die goes.
export function flickPad(sizes, thrown) {
  const pad = target(sizes);
  let path = [];
  function note(event) {
    const box = pad.getBoundingClientRect();
    path.push({ x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height, at: event.timeStamp });
  }
  pad.id = "flick";
  pad.onpointerdown = (event) => {
    pad.setPointerCapture(event.pointerId);
    path = [];
    note(event);
  };
  pad.onpointermove = (event) => path.length && note(event);
  pad.onpointercancel = () => (path = []);
  pad.onpointerup = (event) => {
    if (!path.length) return;
    note(event);
    const [first, last] = [path[0], path.at(-1)];
    const from = path.findLast(({ at }) => last.at - at >= LAST_MS) ?? first;
    path = [];
    if (first.y - last.y < SHORTEST) return notice("Flick up the board. The faster the flick, the further the die rolls.");
    const speed = (1000 * Math.max(0, from.y - last.y)) / Math.max(1, last.at - from.at);
    const distance = Math.min(2, speed / TO_THE_MIDDLE);
    const lean = (last.x - first.x) / (first.y - last.y);
    thrown({ x: within(2 * first.x - 1 + lean * distance), y: within(distance - 1) });
  };
  return [pad, h("small", {}, "Flick up, into the ring. Keep off the Heat in the middle.")];
}
