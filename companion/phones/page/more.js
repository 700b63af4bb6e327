// The sheet behind the More button: the rules, the game so far, the seats, and the ways out.

import { button, confirm, h, sheet } from "./dom.js";
import { setting } from "./lobby.js";
import { askForName, hasASay, showSeats, someoneElse } from "./seats.js";

const headed = (rows) => rows.map(([heading, text]) => h("p", {}, h("b", { className: "primary" }, `${heading}${/[.?]$/.test(heading) ? "" : ":"} `), text));

export const showRules = (board) => sheet(h("h2", {}, "How to play"), headed(board.RULES));

export function showMore(state, { ask, startAfresh, board }, moves = []) {
  const { game, room, you } = state;
  async function notes() {
    const reply = await ask({ do: "notes" });
    if (reply?.ok) sheet(h("h2", {}, "The story so far"), reply.notes.length ? headed(reply.notes) : h("p", {}, "Nothing yet."));
  }
  const stop = () => confirm("Stop this game for everyone?", "Yes, stop it", () => ask({ do: "lobby", game: game.id }));
  const leave = () => confirm("Leave the game? Anyone can then take your seat.", "Yes, leave", () => ask({ do: "sit", place: null }));
  sheet(
    moves,
    h("div", { className: "row" },
      button("The rules", () => showRules(board)),
      button("The story so far", notes),
      hasASay(you) && button(you.host ? "Seats and room code" : "Seats", () => showSeats(state, ask)),
      button("Change my name", () => askForName(state, ask))),
    hasASay(you) && !game.finale && room.settings.map((each) => setting(each, ask)),
    !game.ended && (you.host || (you.place && room.may_stop)) && button("Stop this game", stop, { className: "link" }),
    you.place && button("Leave my seat", leave, { className: "link" }),
    !you.host && someoneElse(state, startAfresh),
  );
}
