// Joins the room, and shows whichever of the room code, the lobby and the game is due.

import * as leather from "./leather.js";
import { showStory } from "./story.js";
import * as threes from "./threes.js";
import { Panel } from "./panel.js";
import { $, notice } from "./dom.js";
import { Connection } from "./connection.js";
import { showLobby } from "./lobby.js";
import { keep, recall } from "./storage.js";
import { showAudience } from "./audience.js";

const BOARDS = { threes, leather };

let state = {};
let token = recall("token");
let code = "";

const connection = new Connection({ onOpen: join, onState, onLost });
const panel = new Panel(connection, ask);

function readLink() {
  const given = location.hash.slice(1);
  if (given.startsWith("host=")) token = given.slice(5);
  else if (given) code = given;
  history.replaceState(null, "", location.pathname);
}

async function join() {
  $("offline").hidden = true;
  for (const proof of [token && { token }, code && { code }].filter(Boolean)) {
    const reply = await connection.ask({ do: "join", ...proof });
    if (!reply) return;
    notice(reply.reason);
    if (proof.code || reply.ok) code = "";
    if (reply.ok) {
      keep("token", (token = reply.token));
      return panel.resend();
    }
    if (proof.token) token = null;
  }
  state = {};
  show();
}

function onState(sections) {
  if (state.you?.place && sections.you && !sections.you.place && state.game && sections.game !== null) {
    notice("You have left your seat, or the host has freed it. You are in the audience.");
  }
  Object.assign(state, sections);
  show();
}

function onLost(reason) {
  $("offline").textContent = reason ? `${reason} Reload to use this one.` : "Looking for the host… Your words are safe.";
  $("offline").hidden = !state.room && !reason && connection.tries < 2;
}

async function ask(request) {
  const reply = await connection.ask(request);
  notice(reply ? reply.reason : "The host is not answering. Try again in a moment.");
}

function startAfresh() {
  [token, code, state] = [null, state.room.code, {}];
  connection.drop();
}

function show() {
  const { room, you, game } = state;
  $("join").hidden = Boolean(room);
  $("lobby").hidden = !room || Boolean(game);
  $("room").hidden = !game;
  $("progress").textContent = game?.progress ?? (room ? `Room ${room.code}` : "");
  $("me").textContent = !you ? "" : you.host ? "Host" : you.place === "interrogator" ? "Interrogator" : you.place ? you.name : "Audience";
  $("me").className = Number(you?.place) ? `suspect-${room.seats.findIndex(({ name }) => name === you.name)}` : "";
  if (game) {
    panel.show(state, startAfresh);
    showAudience(state, ask);
    BOARDS[room.game].showBoard(state);
    showStory(state, ask, BOARDS[room.game]);
  } else if (room) {
    $("sheet").close();
    showLobby(state, ask, startAfresh);
  }
}

$("join").onsubmit = (event) => {
  event.preventDefault();
  code = $("code").value;
  join();
};
$("notice").onclick = () => notice();
addEventListener("hashchange", () => {
  readLink();
  connection.drop();
});
readLink();
