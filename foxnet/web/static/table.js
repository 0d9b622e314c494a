// The game at which I sit. Any event is a reason to ask for STATE, from which all is drawn.

import { isMine, post, refreshGames, setTable } from "./desk.js";
import { $, button, confirm, el, fill, on, sentence, toast } from "./dom.js";
import * as foxhound from "./foxhound.js";
import * as foxy from "./foxy.js";
import { ask, coalesced, hear } from "./link.js";
import { shownGame, visit } from "./pages.js";
import { ROOT } from "./root.js";
import { command, myName } from "./session.js";
import { recall, remember } from "./storage.js";
import { duration, setTimes } from "./time.js";
import { DOING, narrate, TITLES, termsInWords, verdict } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {Record<string, string | undefined>} State the fields of STATE */
/** @typedef {{id: number, code: string, terms: Record<string, string>, verdict?: string}} Game */
/** @typedef {{prompt: string, about?: string, figure?: Child, choices?: Child[]}} Step */

const SECRET_POLL_MS = 3000; // no event tells that the other has sat down, or picked a secret

/** @type {Game | null} */
let game = null;
/** @type {State | null} */
let state = null;
let stateSince = 0;
let remark = ""; // on the latest event, or a hint. It stays until my next move
let suggestion = "";
let isMoving = false;
let isArriving = false; // what comes now is what coming back brings
let hasArrived = false;
let pollTimer = 0;
let newest = { id: "", opponent: "", isCalled: false }; // of my games that began without me

const refresh = coalesced(async () => {
  const asked = game;
  if (!asked || asked.verdict) return;
  const { ok, value, lines } = await ask(`@${asked.id} STATE`);
  if (game !== asked) return;
  const fields = lines.find((line) => line.words[0] === "STATE")?.fields;
  if (ok && fields) {
    if (fields.due !== state?.due || fields.next !== state?.next) endStep();
    [state, stateSince] = [fields, Date.now()];
    clearTimeout(pollTimer);
    if (`${state.step1} ${state.step2}`.includes("S:") || state.called) {
      pollTimer = setTimeout(refresh, SECRET_POLL_MS);
    }
  } else if (value === "TURN") setGame({ ...asked, verdict: "The game is over" });
  else if (value === "UNKNOWN") setGame(null);
  draw();
});

/** @param {Game | null} next */
function setGame(next) {
  if (next?.id !== game?.id) {
    [state, remark] = [null, ""];
    endStep();
    for (const each of [foxhound, foxy]) each.begin(next?.id ?? 0, move, draw);
  }
  game = next;
  remember("sessionStorage", "game", game);
  setTable(game?.id ?? 0);
}

function endStep() {
  suggestion = "";
  $("#refusal").textContent = "";
}

/**
 * A move names its game and its number, so that it can't count twice or land elsewhere (19.3).
 * @param {string} line
 */
async function move(line) {
  if (isMoving || !game) return false;
  isMoving = true;
  const ordinal = /^[GRT] /.test(line) ? ` #${state?.next}` : "";
  const before = remark;
  const { ok, hint } = await ask(`@${game.id} ${line}${ordinal}`);
  if (ok && remark === before) remark = sentence(hint.match(/answer #.*|the house .*/)?.[0] ?? "");
  $("#refusal").textContent = ok
    ? ""
    : sentence(hint.replace(/[:,] like .*|\. Answer again.*/, ""));
  await Promise.all([refresh(), refreshGames()]);
  isMoving = false;
  return ok;
}

function draw() {
  const isShown = game !== null && game.id === shownGame();
  const isPlaying = isShown && !game?.verdict && state !== null;
  $("#page").hidden = isPlaying;
  $("#table").hidden = !isPlaying;
  $("#verdict").hidden = !(isShown && game?.verdict);
  document.body.classList.toggle("at-table", isPlaying);
  if (game?.verdict) {
    const lobby = el("a.button", { href: `${ROOT}/` }, "Front page");
    const buttons = el("div.buttons", {}, button("Rematch", "again", "", "primary"), lobby);
    fill($("#verdict"), el("h2", {}, game.verdict), buttons);
  } else if (game && state && isPlaying) drawTable(game, state);
}

/**
 * @param {Game} game
 * @param {State} state
 */
function drawTable({ id, code, terms }, state) {
  fill($("#table-title"), TITLES[code]);
  fill($("#table-terms"), `Game ${id} · ${termsInWords(terms)}`);
  $("#table-body").className = `table playing ${code}`;
  const seats = el("div", {}, seat(state, 1), seat(state, 2));
  setTimes(seats, stateSince);
  fill($("#seats"), ...seats.children);

  const opponent = (state.me === state.first ? state.second : state.first) ?? "";
  const step = (code === "FH" ? foxhound : foxy).draw(state, terms, opponent);
  $("#step").classList.toggle("due", Boolean(state.due));
  fill($("#prompt"), step?.prompt ?? `Waiting for ${opponent}`);
  fill($("#about"), remark && el("b", {}, `${remark} `), step?.about, step?.figure);
  const playHint = suggestion && button("Play the hint", "move", suggestion);
  fill($("#choices"), ...(step?.choices ?? []), playHint);

  const isOffered = state.draw === opponent;
  const drawLabel = isOffered ? "Accept the draw" : "Offer a draw";
  const auto = { TYPED: ["Answer for me", "AUTO"], AUTO: ["Let me answer", "AUTO OFF"] };
  const [autoLabel, autoLine] =
    state.mode === "TYPED" || state.mode === "AUTO" ? auto[state.mode] : [];
  const mayUndo = terms.level && state.due === "T" && state.trail;
  fill(
    $("#actions"),
    terms.hints === "on" && button("Hint", "hint"),
    mayUndo && button("Take back", "move", "UNDO"),
    autoLabel && button(autoLabel, "move", autoLine),
    state.draw === state.me && el("small", {}, "You have offered a draw."),
    !terms.level &&
      state.draw !== state.me &&
      button(drawLabel, "move", "DRAW", isOffered ? "primary" : ""),
    button("Resign", "resign"),
  );
}

/**
 * @param {State} state
 * @param {number} number 1 or 2
 */
function seat(state, number) {
  const name = (number === 1 ? state.first : state.second) ?? "";
  const [verb, seconds] = state[`step${number}`]?.split(":") ?? [];
  const isAway = state.away?.split(",").includes(name);
  const absence = isAway ? "away" : state.called?.split(",").includes(name) && "is being called";
  const doing = absence || (verb ? (DOING[verb] ?? "settles the foul") : "waits");
  const isStopped = isAway || Boolean(state.called);
  const mine = verb ? "your step" : "you";
  const [colour, left] = [state.yellow === name ? "yellow" : "blue", state[`left${number}`]];
  return el(
    verb ? "div.seat.due" : "div.seat",
    {},
    left &&
      el(`i.tube.${colour}`, { role: "img", "aria-label": `${colour}, ${left} stones left` }, left),
    el("span.name", {}, name),
    el("small", {}, name === state.me ? mine : doing),
    Number(seconds) > 0 &&
      el("span.clock", { role: "timer", "data-seconds": seconds, "data-stopped": isStopped }),
  );
}

/** Looking at a game of mine seats me there. Looking at another's lets me talk to its watchers. */
async function followPage() {
  const id = shownGame();
  draw();
  if (!id || id === game?.id) return;
  if (isMine(id)) ask(`SIT ${id}`);
  else if (!game || game.verdict) {
    const { ok, lines } = await ask(`WATCH ${id}`);
    if (ok && !lines.some((line) => line.words[0] === "END")) setTable(id);
  }
}

/** @param {import("./link.js").Line} line */
function isHere({ about }) {
  return game !== null && (!about || about === game.id);
}

hear("HI", async () => {
  isArriving = true;
  setGame(game ?? recall("sessionStorage", "game"));
  await Promise.all([refresh(), refreshGames()]);
  isArriving = false;
  hasArrived = true;
  followPage();
});

hear("GAME", ({ about, words: [, id, code, first, second], fields }) => {
  if (!about) {
    setGame({ id: Number(id), code, terms: fields });
    refresh();
    if (!isArriving || (!hasArrived && location.pathname === `${ROOT}/`))
      visit(`${ROOT}/game/${id}`);
  } else if (first === myName() || second === myName()) {
    if (about === shownGame()) return; // it answers my WATCH of an old game
    newest = { id, opponent: first === myName() ? second : first, isCalled: false };
    queueMicrotask(offerSeat.bind(null, newest)); // any CALLED is in the same message
  }
});

hear("CALLED", async ({ words: [, tournament, seconds] }) => {
  const { id, opponent } = newest;
  newest.isCalled = true;
  if (!Number(seconds)) return;
  const call = `Tournament ${tournament} calls you to play ${opponent}.`;
  const wait = `The clocks start in ${duration(Number(seconds))}, or when both sit.`;
  if (await confirm(`${call} ${wait}`, "Sit down")) command(`SIT ${id}`);
});

/**
 * To sit down may start a tournament's clocks, so there it is left to the player.
 * @param {typeof newest} begun
 */
function offerSeat({ id, opponent, isCalled }) {
  if (isCalled || (game && !game.verdict)) post(`Your game with ${opponent} has begun.`);
  else ask(`SIT ${id}`);
}

hear("GO G R FOUL SECRET SHOWN P D T SWAP UNDO DRAW AWAY BACK TIME", (line) => {
  if (!isHere(line) || game?.verdict) return;
  const text = narrate(line, myName());
  if (text && !isArriving) post(text, "", false);
  remark = text || remark;
  refresh();
});

hear("END", (line) => {
  const text = verdict(line.words, myName());
  if (game && isHere(line)) setGame({ ...game, verdict: text });
  if (isHere(line) && game?.id === shownGame()) scrollTo(0, 0);
  else if (!line.about || isMine(line.about) || isArriving) {
    post(`${line.about ? `Game ${line.about}` : "Your game"} is over. ${text}.`);
  }
  draw();
});

addEventListener("visit", followPage);
addEventListener("leave", () => {
  setGame(null);
  draw();
});

on("move", move);
on("resign", async () => {
  const id = game?.id;
  if (await confirm("Resign this game?", "Resign")) command(`@${id} RESIGN`);
});
on("hint", async () => {
  const { ok, hint, lines } = await ask(`@${game?.id} HINT`);
  const line = lines.find(({ words }) => words[0] === "HINT");
  if (!ok || !line) return toast(sentence(hint));
  const words = line.words.slice(1).filter((word) => word !== "WIN" && word !== "LOSS");
  const named = (game?.code === "FH" ? foxhound : foxy).suggest(words);
  suggestion = "PT".includes(words[0]) ? "" : words.join(" "); // those are shown on the board
  remark = `Hint: ${named}. ${sentence(line.hint)}`;
  draw();
});
