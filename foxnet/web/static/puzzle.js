// The puzzle of the day: my clues, a grid for pencil marks, and my tries.

import { on } from "./actions.js";
import { $, button, el, fill, redraw } from "./dom.js";
import { ask, hear } from "./link.js";
import { myName } from "./model.js";
import { shownPath } from "./pages.js";
import { answerTo, digits, marks, NEXT_PENCIL_MARK } from "./pieces.js";
import { explain } from "./refusals.js";
import { hasLink, signIn } from "./session.js";
import { Stored } from "./storage.js";

const DIGITS = [..."0123456789"];
const PLACES = ["1st", "2nd", "3rd", "4th", "5th"];
const OPEN = "·";

/** `pencil` has "in" or "out" for a digit, as `7`, or for a digit in a place, as `7 1st`. */
const paper = new Stored("puzzle", {
  clues: /** @type {string[][]} */ ([]),
  streak: /** @type {Record<string, string>} */ ({}),
  pencil: /** @type {Record<string, string>} */ ({}),
  tried: "",
});

let askedFor = ""; // the name for which the clues were asked, on this visit
let isTrying = false;
let refusal = "";

/** @param {Element} sheet */
export function draw(sheet) {
  if (hasLink() && shownPath().match(/^\/puzzle\/?$/) && askedFor !== myName()) fetchClues();
  if (!(myName() && paper.value.clues.length)) {
    const invitation = myName() ? "Get my clues" : "Sign in for your clues";
    fill(sheet, button(invitation, "clues", "", { class: "primary" }), complaint());
  } else fill(sheet, el("div.card.top", {}, clueList(), attempt()), complaint(), grid());
}

async function fetchClues() {
  askedFor = myName();
  const reply = await ask("PUZZLE");
  const clues = reply.lines.flatMap(({ words }) =>
    words[0] === "CLUE" ? [words.slice(1, 3)] : [],
  );
  refusal = reply.ok ? "" : explain(reply);
  const isNew = reply.ok && String(clues) !== String(paper.value.clues);
  paper.save(isNew ? { clues, pencil: {}, tried: "" } : {});
}

function clueList() {
  const pencil = Object.fromEntries(DIGITS.map((digit) => [digit, digitMark(digit)]));
  const rows = paper.value.clues.map(([guess, answer]) =>
    el("li", {}, digits(guess, pencil), marks(answer)),
  );
  return el("ul.clues", {}, ...rows);
}

function attempt() {
  const { days, left, solved } = paper.value.streak;
  if (solved === "yes" || left === "0") {
    const verdict = el("b", {}, solved === "yes" ? "Solved!" : "No tries left");
    const answer = paper.value.tried && !misfit() && digits(paper.value.tried);
    const streak = el("small", {}, `Days in a row: ${days}`);
    return el(
      "div.done",
      { role: "status" },
      verdict,
      answer,
      streak,
      el("small", {}, "Next: 0:00 UTC"),
    );
  }
  const field = el("input.name", {
    name: "number",
    "aria-label": "Your solution",
    placeholder: isGridFull() ? pencilled() : OPEN.repeat(PLACES.length),
    inputmode: "numeric",
    pattern: "[0-9]{5}",
    maxlength: 5,
    title: "Five digits",
    required: !isGridFull(),
  });
  const tries = el("small", {}, `Tries left: ${left}`);
  return el("form", { autocomplete: "off" }, field, el("button.primary", {}, "Try it"), tries);
}

/** The number that is chosen in the grid, with a dot for each open place. */
function pencilled() {
  return PLACES.map((it) => DIGITS.find((d) => mark(`${d} ${it}`) === "in") ?? OPEN).join("");
}

function isGridFull() {
  return !pencilled().includes(OPEN);
}

/** The guess of a clue that the latest try does not fit, if any. */
function misfit() {
  const { clues, tried } = paper.value;
  return clues.find(([guess, answer]) => tried && answerTo(guess, tried) !== answer)?.[0];
}

/** Why the station refused, or else why the latest try was wrong. */
function complaint() {
  const [guess, { tried }] = [misfit(), paper.value];
  const why = guess
    ? [`Not ${tried}: then ${guess} would get `, marks(answerTo(guess, tried))]
    : [];
  return el("p.refusal", { role: "alert" }, ...(refusal ? [refusal] : why));
}

/** @param {string} box */
function mark(box) {
  return paper.value.pencil[box] ?? "";
}

/** @param {string} digit which is in, if it has been given a place */
function digitMark(digit) {
  return mark(digit) || (PLACES.some((place) => mark(`${digit} ${place}`) === "in") ? "in" : "");
}

/**
 * Whether a box is out because its digit is, or because its row or its column has a tick.
 * @param {string} digit
 * @param {string} place
 */
function isExcluded(digit, place) {
  const rivals = [...DIGITS.map((d) => `${d} ${place}`), ...PLACES.map((it) => `${digit} ${it}`)];
  return mark(digit) === "out" || rivals.some((box) => mark(box) === "in");
}

function grid() {
  /** @type {(digit: string, place?: string) => HTMLElement} */
  const cell = (digit, place) => {
    const box = place ? `${digit} ${place}` : digit;
    const shown = place
      ? mark(box) || (isExcluded(digit, place) ? "excluded" : "")
      : digitMark(digit);
    const attributes = { class: shown, "aria-label": `${box}: ${shown || "open"}` };
    return el("td", {}, button(digit, "mark", box, { ...attributes, "data-repeats": true }));
  };
  const rows = [undefined, ...PLACES].map((place) =>
    el("tr", {}, el("th", { scope: "row" }, place ?? "In?"), ...DIGITS.map((d) => cell(d, place))),
  );
  return el(
    "div.marking",
    {},
    el("table", { "aria-label": "Pencil marks" }, el("tbody", {}, ...rows)),
    el("small", {}, "Tap to cross out, again to choose."),
    button("Clear", "unmark", "", { class: "plain small" }),
  );
}

on("clues", async () => {
  askedFor = "";
  await signIn();
  redraw();
});

on("mark", (box) => {
  paper.save({ pencil: { ...paper.value.pencil, [box]: NEXT_PENCIL_MARK[mark(box)] } });
  if (isGridFull()) $("#puzzle form", HTMLFormElement)?.reset(); // so that the grid's number shows
});
on("unmark", () => paper.save({ pencil: {} }));

hear("STREAK", ({ words: [, days], fields }) => paper.save({ streak: { days, ...fields } }));

addEventListener("visit", () => {
  [askedFor, refusal] = ["", ""];
});

document.addEventListener("submit", async (event) => {
  const form = $("#puzzle form", HTMLFormElement);
  if (event.target !== form) return;
  event.preventDefault();
  const number = String(new FormData(form).get("number")) || pencilled();
  if (isTrying || paper.value.tried === number) return; // a repeat would cost a try
  if (askedFor !== myName()) return void signIn(); // the stored clues may be an earlier day's
  isTrying = true;
  await signIn();
  const reply = await ask(`PUZZLE ${number}`);
  [isTrying, refusal] = [false, reply.ok ? "" : explain(reply)];
  paper.save(reply.ok ? { tried: number } : {});
});
