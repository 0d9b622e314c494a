// What both games do at the table: which game is on the screen, and making a move in it.

import { on } from "./actions.js";
import { confirm } from "./dialogs.js";
import { button, el, icon, redraw } from "./dom.js";
import { dismiss, drawOffer, model, stepOf } from "./model.js";
import { shownGame } from "./pages.js";
import { explain } from "./refusals.js";
import { move } from "./sync.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./model.js").Game} Game */

/**
 * @typedef {object} Step what a game's module wants shown around its field
 * @property {string} [prompt]
 * @property {Child} [about]
 * @property {boolean} [isNeeded] `about` is needed for the move, so no news may replace it
 * @property {Child[]} choices
 * @property {Child[]} tools the same ones all through a game, so that none moves
 * @property {Child[]} [badges] for the first and the second seat
 */

/** @type {Record<string, [string, string, string?]>} the moves that are asked about first */
const QUESTIONS = {
  RESIGN: ["Resign this game?", "Resign"],
  DRAW: ["Offer a draw?", "Offer it", "The offer stands until their next move."],
  FOUL: ["Call a foul?", "Call it", "You claim that one of their answers was wrong."],
  ADMIT: ["Admit the foul?", "Admit it", "Their guesses since then are replayed."],
  DENY: ["Deny the foul?", "Deny it", "If they insist, whoever is wrong loses."],
  CONCEDE: ["Concede?", "Concede", "They get a free guess for each that you have made."],
  INSIST: ["Insist on the foul?", "Insist", "Whoever is wrong loses the game."],
  PROVE: ["Was that answer wrong?", "It was", "If it was right, you lose."],
};

let lingering = 0; // a game that has ended in sight: its table stays until I leave it
let note = { step: "", text: "", isRefusal: false }; // the remark under the prompt

/** The game whose table is on the screen. */
export function tableGame() {
  const game = model.value.games[shownGame()];
  if (game && !game.end) lingering = game.id;
  return game?.id === lingering ? game : undefined;
}

/**
 * Make a move at the table that is on the screen.
 * @param {string} line
 */
export async function play(line, game = tableGame()) {
  const question = QUESTIONS[line.split(" ")[0]];
  if (game && (!question || (await confirm(...question)))) await send(game, line);
}

/**
 * @param {Game} game
 * @param {string} line
 */
async function send(game, line) {
  remark(game, "");
  const refusal = await move(game, line);
  if (refusal) remark(game, explain(refusal), true);
}

/**
 * Say something under the prompt, for the rest of this step.
 * @param {Game} game
 * @param {string} text
 */
export function remark(game, text, isRefusal = false) {
  note = { step: stepOf(game), text, isRefusal };
  redraw();
}

/**
 * The remark that was made in this step, if any.
 * @param {Game} game
 */
export function remarkOn(game) {
  return (
    note.step === stepOf(game) && note.text && el(note.isRefusal ? "b.refusal" : "b", {}, note.text)
  );
}

/**
 * A button for the row of tools.
 * @param {string} label
 * @param {string} picture the name of an icon
 * @param {string} action
 * @param {import("./dom.js").Attributes} attributes
 */
export function tool(label, picture, action, value = "", isEnabled = true, attributes = {}) {
  const all = { "aria-disabled": !isEnabled && "true", ...attributes };
  return button([icon(picture), el("span", {}, label)], action, value, all);
}

addEventListener("visit", () => {
  lingering = 0;
});

/** @param {string | number} id */
async function acceptDraw(id) {
  const game = model.value.games[Number(id)];
  if (game && (await confirm(`Agree a draw with ${game.opponent}?`, "Agree"))) send(game, "DRAW");
}

on("move", (line) => play(line));
on("accept-draw", acceptDraw);
// The protocol has no refusal, so this only hides the offer. My next move ends it.
on("decline-draw", (id) => dismiss(drawOffer(model.value.games[Number(id)])));
on("draw", (id) => (tableGame()?.state.draw ? acceptDraw(id) : play("DRAW")));
