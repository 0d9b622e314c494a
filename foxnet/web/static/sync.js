// Keeps the model's games and offers as the station has them, and sends moves.
//
// An event is only a reason to ask for its game's LOG and STATE. So one that is missed, repeated or
// out of date does no harm, and coming back after an hour is like hearing of one move.

import { redraw } from "./dom.js";
import { ask, DOWN, hear, list } from "./link.js";
import { isMe, isQuick, model, myName, notice, reviewPath, stepOf } from "./model.js";
import { publicSeat, shownGame } from "./pages.js";
import { hasLink, holder, signIn } from "./session.js";
import { EVENTS, NUMBERED, TITLES } from "./wording.js";
import { verdict } from "./words.js";

/** @typedef {import("./model.js").Game} Game */
/** @typedef {import("./link.js").Line} Line */

const ENDED_GAMES_KEPT = 10;
const EVENT_VERBS = Object.keys(EVENTS).map((key) => key.split(" ")[0]);
const OFFERS = 0; // in place of a game's id

/** @type {Map<number, Promise<void>>} */
const refreshing = new Map();
/** @type {Set<number>} */
const stale = new Set();
/** @type {Map<number, string>} */
const sending = new Map();
let table = 0; // the game to which a line without `@` belongs
let isSeated = false;

/** The game at whose table the station has me, as a player or a watcher. */
export function currentTable() {
  return hasLink() ? table : 0;
}

/**
 * The move of mine that has not reached the model yet, if any.
 * @param {Game} game
 */
export function moveOnItsWay({ id }) {
  return sending.get(id) ?? "";
}

/**
 * Make a move that was chosen while looking at `game`. It waits for the link and outlasts a drop,
 * but is not sent once the game has moved on. Resolves to the refusal, if there is one.
 * @param {Game} game
 * @param {string} line
 */
export async function move(game, line) {
  const { id, state } = game;
  if (sending.has(id)) return;
  const numbered = NUMBERED.includes(line.split(" ")[0]) ? `${line} #${state.next}` : line;
  const isStep = !/^(RESIGN|DRAW|AUTO)/.test(line);
  let reply;
  sending.set(id, line);
  redraw();
  do {
    reply = DOWN;
    if (!(await signIn(true))) continue;
    await refreshing.get(id);
    const now = model.value.games[id];
    if (!now || now.end || (isStep && stepOf(now) !== stepOf(game))) break;
    reply = await ask(`@${id} ${numbered}`);
  } while (reply === DOWN && myName() && holder.value.status === "DOWN");
  await refresh(id);
  sending.delete(id);
  redraw();
  return reply.ok || reply === DOWN ? undefined : reply;
}

/** Leave my table or offer without ending it, so that I can play or watch another game. */
export function park() {
  isSeated = false;
  return ask("PARK");
}

/**
 * Fetch a game again, or my offers. If an event comes meanwhile, it is fetched once more.
 * @param {number} id
 * @returns {Promise<void>}
 */
export function refresh(id = OFFERS) {
  stale.add(id);
  const run = async () => {
    await undefined; // so that all the lines of one message lead to one fetch
    while (stale.delete(id)) await (id === OFFERS ? fetchOffers() : fetchGame(id));
    refreshing.delete(id);
    followScreen();
    noteNamesake();
  };
  if (!refreshing.has(id)) refreshing.set(id, run());
  return refreshing.get(id) ?? Promise.resolve();
}

/** Every open offer, and the challenges of mine and to me. */
export async function allOffers() {
  return (await list("LIST", "OPEN"))?.map(({ words: [, id, code, maker], fields }) => {
    const { vs: target = "", ...terms } = fields;
    return { id: Number(id), code, maker, target, terms };
  });
}

async function fetchOffers() {
  const all = await allOffers();
  if (all) model.save({ offers: all.filter(({ maker, target }) => isMe(maker) || isMe(target)) });
}

/** @param {number} id */
async function fetchGame(id) {
  const [log, status] = await Promise.all([ask(`LOG ${id}`), ask(`@${id} STATE`)]);
  if (stale.has(id) || !myName()) return;
  const { games } = model.value;
  const state = status.lines.find(({ words }) => words[0] === "STATE")?.fields;
  const isOver = log.lines.at(-1)?.words[0] === "END";
  if (status.value === "UNKNOWN") delete games[id];
  else if (log.ok && (state || isOver)) {
    const [old, game] = [games[id], gameFrom(log.lines, state ?? {})];
    if (old) game.opponent = old.opponent;
    if (old && stepOf(old) === stepOf(game)) game.since = old.since;
    if (game.end && !old?.end) {
      const text = `${TITLES[game.code]} with ${game.opponent}: ${verdict(game)}`;
      notice(text, reviewPath(id), id !== shownGame() || document.hidden);
    }
    games[id] = game;
  }
  const ended = Object.values(games).filter((game) => game.end);
  for (const old of ended.sort((a, b) => b.at - a.at).slice(ENDED_GAMES_KEPT)) delete games[old.id];
  model.save();
}

/**
 * @param {Line[]} log
 * @param {import("./model.js").State} state
 * @returns {Game}
 */
function gameFrom([{ words, fields: terms }, ...rest], state) {
  const [, id, code, ...names] = words.slice(0, 5);
  const events = rest.map((line) => line.words.join(" "));
  const end = (events.at(-1)?.startsWith("END") && events.pop()) || "";
  const [opponent, at] = [names[isMe(names[0]) ? 1 : 0], Date.now()];
  return { id: Number(id), code, names, opponent, terms, events, end, state, at, since: at };
}

/**
 * Have the station seat me at the game that is on the screen, or count me as its watcher.
 * No move depends on that, but a tournament's clocks do, and who hears whom.
 */
function followScreen() {
  const id = shownGame();
  const game = model.value.games[id];
  if (!hasLink() || refreshing.has(id)) return;
  if (model.value.watching && (model.value.watching !== id || game)) {
    ask("WATCH");
    model.save({ watching: 0 });
    if (!isSeated) table = 0;
  }
  if (game && !game.end && !(isSeated && table === id) && !document.hidden) {
    ask(`SIT ${id}`).then(() => refresh(id));
    [table, isSeated] = [id, true];
  } else if (id && !game && model.value.watching !== id) {
    model.save({ watching: id });
    park();
    watch(id);
  }
}

/** Learn that my opponent is a namesake, so that a message to them does not go to the station. */
function noteNamesake() {
  const game = model.value.games[shownGame()];
  if (!(game && hasLink())) return;
  const seat = game.names.findIndex((name) => !isMe(name));
  const label = publicSeat(game.id, seat)?.querySelector(".name")?.textContent;
  if (!label?.endsWith("/TCP") || label === game.opponent) return;
  game.opponent = label;
  model.save();
}

/** @param {number} id of a game that is not known to be mine */
async function watch(id) {
  const { ok, lines, fields } = await ask(`WATCH ${id}`);
  if (ok && lines.at(-1)?.words[0] !== "END") table = id;
  else if (fields.why === "watch_own") refresh(id);
}

hear("HI", async () => {
  [table, isSeated] = [0, false];
  model.save({ watching: 0 });
  for (const game of Object.values(model.value.games)) if (!game.end) refresh(game.id);
  for (const { words } of (await list("GAMES", "MINE")) ?? []) {
    if (!model.value.games[Number(words[1])]) refresh(Number(words[1]));
  }
  refresh(OFFERS);
});

hear("GAME", ({ about, words: [, id] }) => {
  const offer = model.value.offers.find((each) => each.id === Number(id));
  if (!about) [table, isSeated] = [Number(id), true];
  refresh(Number(id)).then(() => {
    if (offer && isMe(offer.maker) && isQuick(offer)) {
      dispatchEvent(new CustomEvent("taken", { detail: offer.id }));
    }
  });
  if (model.value.offers.length || refreshing.has(OFFERS)) refresh(OFFERS);
});

hear(`GO ${EVENT_VERBS.join(" ")} AWAY BACK TIME CALLED END`, async (line) => {
  const id = line.about || table;
  if (id && (id !== model.value.watching || model.value.games[id])) refresh(id);
  else if (!id && line.words[0] === "END") {
    const [game] = (await ask("LOG")).lines; // it ended while I was away
    if (game) refresh(game.about);
  }
});

hear("OFFER", () => refresh(OFFERS));
hear("GONE", ({ words: [, id] }) => {
  const offer = model.value.offers.find((each) => each.id === Number(id));
  if (offer && isMe(offer.target)) notice(`The challenge from ${offer.maker} is off.`);
  else if (offer?.target) notice(`${offer.target} did not take your challenge.`);
  else if (offer) notice("Your offer has lapsed.");
  refresh(OFFERS);
});

addEventListener("feed", noteNamesake);
addEventListener("visit", followScreen);
document.addEventListener("visibilitychange", followScreen);

// No event says that the opponent has picked a secret or sat down, but the game's page changes.
addEventListener("feed", () => {
  const { id, state } = model.value.games[shownGame()] ?? {};
  const isQuiet = state && (state.called || `${state.step1} ${state.step2}`.includes("S:"));
  if (isQuiet && hasLink()) refresh(id);
});
