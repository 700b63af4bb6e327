// For those with no seat: the audience's laugh button, and any seat that is free to take.

import { $, button, paint } from "./dom.js";
import { called } from "./seats.js";

let laughedAt = null;

export function showAudience({ game, room, you, panel }, ask, more) {
  const { punchline } = game;
  $("audience").hidden = Boolean(you.place || panel || game.ended);
  $("tally").textContent = punchline && !you.host ? `Was ${punchline.by} funny? ${punchline.laughing} laughing, and it takes ${punchline.needed}.` : game.waiting;
  $("laugh").hidden = !("punchline" in game) || Boolean(you.host || (game.finale && !punchline));
  $("laugh").disabled = !punchline;
  $("laugh").className = !punchline ? "" : laughedAt === `${game.id}/${punchline.answer}` ? "counted" : "counting";
  $("laugh").onclick = () => {
    if ($("laugh").className === "counted") return;
    [laughedAt, $("laugh").className] = [`${game.id}/${punchline.answer}`, "counted"];
    ask({ do: "laugh", answer: punchline.answer });
  };
  const open = room.seats.filter(({ place }) => you.may_take?.includes(place));
  paint($("vacancies"), [open, you.host], () => [
    open.map((seat) => button(`Take ${called(seat)}'s seat`, () => ask({ do: "sit", place: seat.place }))),
    button("More", more, { className: you.host ? "" : "link" }),
  ]);
}
