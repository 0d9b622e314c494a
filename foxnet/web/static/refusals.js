// The page's words for a refusal, from foxnet/text/page_causes.py.

import { CAUSES } from "./wording.js";

/** @param {import("./link.js").Reply} refusal */
export function explain({ value, fields }) {
  return CAUSES[`${value} ${fields.why}`] ?? CAUSES[value] ?? CAUSES.BUSY;
}
