// Fox and Hound's notes: both players' guesses with their answers, and my pencil marks on digits.

import { on } from "./actions.js";
import { $, button, el, fill, icon } from "./dom.js";
import { isMe } from "./model.js";
import { digits, marks, NEXT_PENCIL_MARK } from "./pieces.js";
import { tableGame } from "./play.js";
import { Stored } from "./storage.js";
import { moveOnItsWay } from "./sync.js";

/** @typedef {import("./model.js").Game} Game */
/** @typedef {{guess: string, answer: string}} Clue */

const PENCILLED_GAMES_KEPT = 40;
const ROUNDS_WITH_TIPS = 2;
/** @type {Record<string, string>} */
const PENCIL_NAMES = { out: "crossed out", in: "ringed" };
/** @type {Record<string, string>} the station tells nobody a dealt secret before the end */
const UNSEEN_SECRETS = { DEALT: "dealt, and shown at the end", PAPER: "on paper", SEAL: "sealed" };

const pencils = new Stored("pencil", /** @type {Record<number, Record<string, string>>} */ ({}));

/**
 * My guesses and my opponent's, as they stand. A guess that is being sent is among them.
 * @param {Game} game
 * @returns {Clue[][]}
 */
export function cluesOf(game) {
  /** @type {Clue[][]} */
  const [mine, theirs] = [[], []];
  for (const [verb, first, second, third, replay] of game.events.map((line) => line.split(" "))) {
    const count = Number((verb === "FOUL" ? third : second)?.slice(1));
    if (verb === "G")
      (isMe(third) ? mine : theirs).splice(count - 1, Infinity, { guess: first, answer: "" });
    if (verb === "R") (isMe(third) ? theirs : mine)[count - 1].answer = first;
    if (verb === "FOUL" && replay) (isMe(second) ? theirs : mine).length = count;
  }
  const [verb, guess] = moveOnItsWay(game).split(" ");
  if (verb === "G" && mine.length < Number(game.state.next) && game.state.due === "G") {
    mine.push({ guess, answer: "" });
  }
  return [mine, theirs];
}

/**
 * @param {Game} game
 * @param {string} ahead a guess that I am typing before its turn
 */
export function drawNotes(game, ahead) {
  const [notes, [mine, theirs]] = [$("#notes"), cluesOf(game)];
  const cell = (/** @type {Clue | undefined} */ clue, pencil = {}) =>
    el("td", {}, ...(clue ? [digits(clue.guess, pencil), " ", marks(clue.answer)] : []));
  const length = Math.max(mine.length + Number(Boolean(ahead)), theirs.length);
  const rows = Array.from({ length }, (_, n) => {
    const isAhead = ahead && n === mine.length;
    const own = isAhead ? el("td.ahead", {}, digits(ahead)) : cell(mine[n], pencilMarks(game));
    return el("tr", {}, el("th", { scope: "row" }, String(n + 1)), own, cell(theirs[n]));
  });
  const heads = ["#", "You", game.opponent].map((text) => el("th", { scope: "col" }, text));
  const head = el("thead", {}, el("tr", {}, ...heads));
  const before = notes.querySelector("table")?.textContent;
  const table = length > 0 && el("table.notes", {}, head, el("tbody", {}, ...rows));
  fill(notes, table, !game.end && length <= ROUNDS_WITH_TIPS && tip(game, length), mySecret(game));
  if (notes.querySelector("table")?.textContent !== before) {
    notes.scrollTop = length > ROUNDS_WITH_TIPS ? notes.scrollHeight : 0;
  }
}

/** @param {Game} game */
function mySecret({ state: { secret, mode = "" } }) {
  const shown = secret ? digits(secret) : UNSEEN_SECRETS[mode];
  return shown && el("p.my-secret", {}, "Your secret is ", shown);
}

/**
 * What a newcomer needs to know at this step. table.html has the words.
 * @param {Game} game
 * @param {number} rounds
 */
function tip({ state }, rounds) {
  const topic = { S: "secret", R: "answer" }[state.due ?? ""] ?? (rounds ? "pencil" : "marks");
  return $(`#tip-${topic}`, HTMLTemplateElement).content.cloneNode(true);
}

/**
 * My mark on each digit that has one: "in" or "out".
 * @param {Game} game
 */
export function pencilMarks({ id }) {
  return pencils.value[id] ?? {};
}

/**
 * The row of digits on which I make pencil marks.
 * @param {Game} game
 */
export function pencilRow(game) {
  const marked = pencilMarks(game);
  const buttons = [..."1234567890"].map((digit) =>
    button(digit, "pencil", digit, {
      class: marked[digit] || false,
      "aria-label": `${digit}, ${PENCIL_NAMES[marked[digit]] ?? "unmarked"}`,
      "data-repeats": "",
    }),
  );
  const group = { role: "group", "aria-label": "Pencil marks" };
  return el("div.pencil", group, icon("pencil"), ...buttons);
}

on("pencil", (digit) => {
  const game = tableGame();
  if (!game) return;
  const marked = pencilMarks(game);
  pencils.value = Object.fromEntries(Object.entries(pencils.value).slice(-PENCILLED_GAMES_KEPT));
  pencils.save({ [game.id]: { ...marked, [digit]: NEXT_PENCIL_MARK[marked[digit] ?? ""] } });
});
