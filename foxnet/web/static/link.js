// Speaks the line protocol at /ws: pairs commands with replies, and passes events to listeners.
// See protocol/SPEC.md.

import { Socket } from "./socket.js";

/**
 * @typedef {object} Line
 * @property {number} about the id behind its `@`, or 0
 * @property {string[]} words
 * @property {Record<string, string>} fields its `name=value` words
 * @property {string} text of a message, or what follows the `;` of any other line
 */

/**
 * @typedef {object} Reply
 * @property {boolean} ok
 * @property {string} value of an OK, or the code of an E, or DOWN
 * @property {Record<string, string>} fields such as `why`, the cause of an E
 * @property {Line[]} lines that came with it
 */

const REPLY_MS = 20000;
const NOT_IN_A_LOG = ["GO", "TIME", "SAY", "AWAY", "BACK", "HINT"];

/** @type {Reply} */
export const DOWN = { ok: false, value: "DOWN", fields: {}, lines: [] };

/** @type {{isLog: boolean, resolve: (reply: Reply) => void}[]} */
const asked = [];
/** @type {{words: string[], listener: (line: Line) => void}[]} */
const listeners = [];

export const socket = new Socket("/ws", {
  open: () => emit(parse("open")),
  // The daemon sends a status line in one message with all that its command lists.
  message(text) {
    /** @type {Line[]} */
    let lines = [];
    let isLog = false;
    for (const line of text.split("\n").map(parse)) {
      const [first, value = ""] = line.words;
      if (first === "OK" || first === "E") {
        const question = asked.shift();
        [lines, isLog] = [[], first === "OK" && Boolean(question?.isLog)];
        question?.resolve({ ok: first === "OK", value, fields: line.fields, lines });
      } else if (!isLog) {
        lines.push(line);
        emit(line);
      } else if (line.about === (lines[0] ?? line).about && !NOT_IN_A_LOG.includes(first)) {
        lines.push(line); // a past event of the log, which no listener must take for news
      } else emit(line);
    }
  },
  drop() {
    for (const { resolve } of asked.splice(0)) resolve(DOWN);
    emit(parse("drop"));
  },
});

/**
 * Send a command. A link that does not answer in time is dead, and is replaced.
 * @param {string} command
 * @returns {Promise<Reply>}
 */
export async function ask(command, withinMs = REPLY_MS) {
  if (!socket.isOpen) return DOWN;
  socket.send(command);
  const isLog = /^(LOG|WATCH \d)/.test(command);
  const timer = setTimeout(() => socket.call(), withinMs);
  return new Promise((resolve) => asked.push({ isLog, resolve })).finally(() =>
    clearTimeout(timer),
  );
}

/**
 * Ask for a list page by page, and return its rows. Returns nothing if a page is refused.
 * @param {string} command
 * @param {string} word that begins a row
 * @returns {Promise<Line[] | undefined>}
 */
export async function list(command, word, lastPage = 30) {
  const rows = [];
  for (let page = 1; page <= lastPage; page++) {
    const { ok, lines } = await ask(`${command} ${page}`);
    if (!ok) return;
    const more = lines.filter((line) => line.words[0] === word);
    rows.push(...more);
    if (!more.length || !lines.some((line) => line.words[0] === "MORE")) break;
  }
  return rows;
}

/**
 * Listen to the station's events.
 * @param {string} words the first words of the lines that are wanted; or `open` or `drop`
 * @param {(line: Line) => void} listener
 */
export function hear(words, listener) {
  listeners.push({ words: words.split(" "), listener });
}

/** @param {Line} line */
function emit(line) {
  for (const { words, listener } of listeners) if (words.includes(line.words[0])) listener(line);
}

/**
 * @param {string} raw
 * @returns {Line}
 */
export function parse(raw) {
  const [, about = 0, rest] = raw.match(/^(?:@(\d+) )?(.*)/s) ?? [];
  const message = rest.match(/^((?:SAY|TOLD|CQ|LETTER \S+ \S+) \S+) (.*)/s);
  const [, head, text = ""] = message ?? rest.match(/^([^;]*)(?:; ?(.*))?/s) ?? [];
  const words = head.trim() ? head.trim().split(" ") : [";"];
  const pairs = words.filter((word) => word.includes("=")).map((word) => word.split(/=(.*)/));
  return { about: Number(about), words, fields: Object.fromEntries(pairs), text };
}
