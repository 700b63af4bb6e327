// For those with no seat: the audience's laugh button, and the host's controls.

import { $, button, h, paint, sheet } from "./dom.js";
import { freeButton, invitation, judges, seatRow } from "./lobby.js";

const BETWEEN_LAUGHS_MS = 250;
let lastLaugh = 0;

export const tally = ({ game, laughs }) => (laughs ? `Was that funny? ${laughs.laughing} laughing, and it takes ${laughs.needed}.` : game.waiting);

export function showAudience(state, ask) {
  const { game, room, you, laughs } = state;
  $("audience").hidden = Boolean(you.place || you.host || game.ended);
  $("tally").textContent = tally(state);
  $("laugh").hidden = !room.laughs;
  $("laugh").className = laughs ? "counting" : "";
  $("laugh").onclick = () => {
    if (Date.now() - lastLaugh < BETWEEN_LAUGHS_MS) return;
    lastLaugh = Date.now();
    ask({ do: "laugh" });
  };
  const open = room.seats.filter((seat) => seat.held === "open");
  paint($("vacancies"), open, () =>
    open.map(({ place, name }) => button(`Take ${name || "the Interrogator"}'s seat`, () => ask({ do: "sit", place }))));

  const controls = () =>
    sheet(invitation(state), state.room.seats.map((seat) => seatRow(seat, freeButton(seat, ask), true)), room.laughs && judges(state.room, ask),
      button("Stop this game, and go back to the lobby", () => ask({ do: "lobby" })));
  $("host").hidden = !you.host;
  paint($("host"), tally(state), () => [h("p", {}, tally(state)), button("Seats and room code", controls, { className: "wide" })]);
}
