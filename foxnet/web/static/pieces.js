// Fox and Hound's digits and marks, as parts.html draws them too.

import { el } from "./dom.js";

export const PLACES = 5;
/** @type {Record<string, string>} what a tap turns each pencil mark into */
export const NEXT_PENCIL_MARK = { "": "out", out: "in", in: "" };

/**
 * @param {string} number
 * @param {Record<string, string>} pencil a class for each digit that is marked
 */
export function digits(number, pencil = {}) {
  return el(
    "span.digits",
    {},
    ...[...number].map((d) => el("b", { class: pencil[d] || false }, d)),
  );
}

/** @param {string} answer empty while it is awaited */
export function marks(answer) {
  if (!/[FH]/.test(answer)) return el("span.marks", {}, el("b.none", {}, answer ? "none" : "…"));
  return el("span.marks", {}, ...[...answer].map((mark) => el(`b.${mark}`, {}, mark)));
}

/**
 * The true answer to a guess.
 * @param {string} guess
 * @param {string} secret
 */
export function answerTo(guess, secret) {
  const each = [...guess].map((d, place) =>
    secret[place] === d ? "F" : secret.includes(d) ? "H" : "",
  );
  return each.sort().join("") || "-";
}
