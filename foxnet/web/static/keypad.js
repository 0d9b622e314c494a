// Fox and Hound's keypad, and the keyboard that stands in for it. What is keyed in is kept as a
// draft, and is sent only by the button or by Enter.

import { on } from "./actions.js";
import { $, button, el, fill, icon } from "./dom.js";
import { draft, isMe, isSecretKept, setDraft, stepOf } from "./model.js";
import { pencilMarks } from "./notes.js";
import { marks, PLACES } from "./pieces.js";
import { play, remark, tableGame } from "./play.js";
import { moveOnItsWay } from "./sync.js";

/** @typedef {import("./model.js").Game} Game */

/** @type {Record<string, string>} */
const SEND_LABELS = { S: "Set", G: "Guess", R: "Answer", ADMIT: "Correct", REVEAL: "Show" };

/**
 * The verb of the move that the keypad is for, or nothing. While I wait, it is for my next guess.
 * @param {Game} game
 */
export function keypadVerb(game) {
  const due = moveOnItsWay(game) ? "G" : (game.state.due ?? "G");
  if (due === "ADMIT") return isSecretKept(game) || game.terms.proof ? due : "";
  return game.end || !SEND_LABELS[due] ? "" : due;
}

/** @param {string} verb */
function takesMarks(verb) {
  return verb === "R" || verb === "ADMIT";
}

/**
 * The key of the keypad's draft. That of a guess lasts until the guess is made, and any other for
 * one step.
 * @param {Game} game
 * @param {string} verb
 */
export function draftKey(game, verb) {
  if (verb !== "G") return `${verb} ${stepOf(game)}`;
  const made = game.events.filter((line) => line.startsWith("G ") && isMe(line.split(" ")[3]));
  const isSending =
    moveOnItsWay(game).startsWith("G ") && made.at(-1)?.split(" ")[2] !== `#${game.state.next}`;
  return `G ${game.id}.${made.length + Number(isSending && game.state.due === "G")}`;
}

/**
 * The key of the draft in the field above the keypad: the number of an answer, or a seal's salt.
 * @param {Game} game
 */
export function choiceKey(game) {
  return `choice ${stepOf(game)}`;
}

/**
 * What I have typed of my next guess, while the keypad is showing something else.
 * @param {Game} game
 */
export function guessAhead(game) {
  return keypadVerb(game) === "G" || game.end ? "" : draft(draftKey(game, "G"));
}

/**
 * The move that has been keyed in whole, if one has. An empty entry is never taken for "none".
 * @param {Game} game
 */
function keyedMove(game) {
  const [verb, choice] = [keypadVerb(game), draft(choiceKey(game))];
  const text = draft(draftKey(game, verb));
  if (verb !== game.state.due || moveOnItsWay(game) || !text) return "";
  if (!takesMarks(verb)) return text.length === PLACES ? `${verb} ${text} ${choice}`.trim() : "";
  if (choice) return `ADMIT ${choice} ${text}`;
  return verb === "R" ? `R ${text}` : "";
}

/**
 * @param {import("./dom.js").Child} label
 * @param {string} value a digit or a mark; empty to erase
 * @param {import("./dom.js").Attributes} attributes
 */
function key(label, value, attributes) {
  return button(label, "key", value, { "data-repeats": "", tabindex: -1, ...attributes });
}

/**
 * @param {Game} game
 * @param {boolean} isDue
 */
export function drawKeypad(game, isDue) {
  const verb = keypadVerb(game);
  const [text, isMarks] = [verb && draft(draftKey(game, verb)), takesMarks(verb)];
  const pencil = verb === "G" ? pencilMarks(game) : {};
  const markKey = (/** @type {string[]} */ [mark, label]) =>
    key(label, mark, { class: label.toLowerCase(), "aria-label": label });
  const digitKey = (/** @type {string} */ digit) =>
    key(digit, digit, {
      class: pencil[digit] || false,
      "aria-disabled": (!verb || text.includes(digit)) && "true",
    });
  const keys = isMarks
    ? Object.entries({ F: "Fox", H: "Hound", "-": "None" }).map(markKey)
    : [..."1234567890"].map(digitKey);
  const erase = { class: "erase", "aria-label": "Erase", "aria-disabled": !verb && "true" };
  const slots = Array.from({ length: PLACES }, (_, n) =>
    el("b", {}, isMarks ? text[n] && marks(text[n]) : text[n]),
  );
  fill($("#entry"), ...(text === "-" ? [el("b", {}, "none")] : slots));
  fill($("#keys"), key(icon("erase"), "", erase), ...keys);
  $("#keys").className = isMarks ? "for-marks" : "";
  $("#send").textContent = SEND_LABELS[isMarks && draft(choiceKey(game)) ? "ADMIT" : verb || "G"];
  $("#send").setAttribute("aria-disabled", String(!(isDue && keyedMove(game))));
}

/**
 * Add a digit or a mark to its draft. A digit that is typed while an answer is due goes to my next
 * guess.
 * @param {string} value empty to erase the last
 */
function press(value) {
  const game = tableGame();
  const verb = game && keypadVerb(game);
  if (!game || !verb) return;
  const isDigit = /\d/.test(value);
  const name = draftKey(game, isDigit && takesMarks(verb) ? "G" : verb);
  const text = draft(name);
  if (!value) setDraft(name, text.slice(0, -1));
  else if (isDigit ? text.includes(value) : !takesMarks(verb)) return;
  else setDraft(name, value === "-" ? value : (text.replace("-", "") + value).slice(0, PLACES));
  remark(game, "");
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const game = tableGame();
  const isTaken = target instanceof Element && target.closest("input, select, dialog");
  if (game?.code !== "FH" || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Enter" && (target === $("#main") || target === document.body)) $("#send").click();
  else if (/^([\dfhn-]|Backspace)$/i.test(key)) {
    press(key === "Backspace" ? "" : key.toUpperCase().replace("N", "-"));
    $("#send").focus();
  } else return;
  event.preventDefault();
});

// No key takes the focus, so that Enter sends the move.
$("#keys").addEventListener("mousedown", (event) => {
  event.preventDefault();
  $("#main").focus({ preventScroll: true });
});

for (const kind of ["input", "change"]) {
  $("#choices").addEventListener(kind, ({ target }) => {
    const [game, { value }] = [tableGame(), /** @type {HTMLInputElement} */ (target)];
    if (game) setDraft(choiceKey(game), value.replace(/\W/g, ""));
  });
}

on("key", press);
on("send", () => {
  const game = tableGame();
  if (game && keyedMove(game)) play(keyedMove(game));
});
