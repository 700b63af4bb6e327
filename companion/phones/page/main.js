// Joins the room, and shows whichever of the room code, the lobby and the game is due.

import * as leather from "./leather.js";
import { showStory } from "./story.js";
import * as threes from "./threes.js";
import { Panel } from "./panel.js";
import { showMore, showRules } from "./more.js";
import { $, notice } from "./dom.js";
import { Connection } from "./connection.js";
import { showLobby } from "./lobby.js";
import { keep, recall } from "./storage.js";
import { showAudience } from "./audience.js";

const BOARDS = { threes, leather };
const CRAMPED = 480; // pixels of height, as with the keyboard up

let state = {};
let token = recall("token");
let code = "";
let shownGame;

const connection = new Connection({ onOpen: join, onState, onLost });
const panel = new Panel(connection, ask, more);

function readLink() {
  const given = location.hash.slice(1);
  if (given.startsWith("host=")) token = given.slice(5);
  else if (given) code = given;
  history.replaceState(null, "", location.pathname);
}

async function join() {
  $("offline").hidden = true;
  for (const proof of [token && { token }, code && { code }].filter(Boolean)) {
    const reply = await connection.ask({ do: "join", reading: recall("reading"), ...proof });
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
  const [id, news] = sections.room?.news ?? [];
  if (state.room && id && id !== state.room.news[0]) {
    const unseated = state.you.place && sections.you && !sections.you.place;
    notice(`${news}${unseated ? " You are in the audience." : ""}`, { news: true });
  }
  Object.assign(state, sections);
  if (recall("reading") !== (state.game?.id ?? "")) keep("reading", state.game?.id ?? "");
  show();
}

function onLost(reason) {
  $("offline").textContent = reason ? `${reason} Reload to use this one.` : "Looking for the host… Your words are safe.";
  $("offline").hidden = !state.room && !reason && connection.tries < 2;
}

async function ask(request) {
  const reply = await connection.ask(request);
  if (!reply?.ok || $("notice").className !== "news") notice(reply ? reply.reason : "The host is not answering. Try again in a moment.");
  return reply;
}

async function startAfresh() {
  const reply = await ask({ do: "leave" });
  if (!reply?.ok) return;
  [token, state] = [reply.token, {}];
  connection.drop();
}

function more(moves) {
  showMore(state, { ask, startAfresh, board: BOARDS[state.game.kind] }, moves);
}

function show() {
  const { room, you, game } = state;
  $("join").hidden = Boolean(room);
  $("lobby").hidden = !room || Boolean(game);
  $("room").hidden = !game;
  $("progress").textContent = game?.progress ?? (room ? `Room ${room.code}` : "");
  $("me").textContent = !you ? "" : you.place === "interrogator" ? "Interrogator" : you.place ? you.name : you.host ? "Host" : "Audience";
  $("me").className = Number(you?.place) ? `suspect-${room.seats.findIndex(({ name }) => name === you.name)}` : "";
  $("rules").hidden = !room;
  if (game) {
    panel.show(state);
    showAudience(state, ask, () => more());
    BOARDS[game.kind].showBoard(state);
    showStory(state, ask, BOARDS[game.kind]);
  } else if (room) {
    showLobby(state, ask, startAfresh);
  }
  if (game?.id !== shownGame) {
    $("sheet").close();
    $("lobby").scrollTop = 0;
  }
  shownGame = game?.id;
}

// Safari shrinks only the visual viewport for its keyboard.
function fitTheScreen() {
  const { height, scale } = visualViewport;
  document.body.style.height = scale > 1.01 ? "" : `${height}px`;
  document.body.classList.toggle("cramped", height * scale < CRAMPED);
  if (scale <= 1.01) scrollTo(0, 0);
}

visualViewport.onresize = fitTheScreen;
fitTheScreen();
$("rules").onclick = () => showRules(BOARDS[state.game?.kind ?? state.room.game]);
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
