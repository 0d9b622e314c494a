// Keeps the model's messages, and sends what the player writes.

import { hear, list } from "./link.js";
import { attention, EVERYBODY, model, myName, notice } from "./model.js";
import { command } from "./session.js";
import { currentTable } from "./sync.js";

export const SYSOP = "Sysop"; // a thread of its own: no player's name has small letters

const MOST_MESSAGES = 300;
const LETTER_PAGES = 5;
const JUST_NOW_S = 5;

/**
 * Send a message, and keep it in its thread. Resolves to whether the station took it.
 * @param {string} address
 * @param {string} text
 */
export async function write(address, text) {
  const line = commandFor(address);
  if (!line) {
    keep(address, "", "Nobody is at that table now.");
    return false;
  }
  const { ok, lines } = await command(`${line} ${text}`);
  if (ok) keep(address, myName(), text);
  for (const { words } of lines.filter((each) => each.words[0] === "UNSENT")) {
    keep(address, "", `${words[1]} is on the air, and did not get that.`);
  }
  return ok;
}

/**
 * The command that reaches an address. There is none for a game that I have stopped watching.
 * @param {string} address
 */
function commandFor(address) {
  const [id, game] = [Number(address), model.value.games[Number(address)]];
  if (address === EVERYBODY) return "CQ";
  if (!/^\d+$/.test(address)) return `TELL ${address}`;
  if (game && !game.end) return `@${id} SAY`;
  return currentTable() === id ? "SAY" : game && `TELL ${game.opponent}`;
}

/**
 * The thread of an address. What is said at my table goes in the thread with that opponent.
 * @param {string} address a name, a game's id, or EVERYBODY
 */
export function threadOf(address) {
  return (/^\d+$/.test(address) && model.value.games[Number(address)]?.opponent) || address;
}

/**
 * @param {string} address
 * @param {string} from
 * @param {string} text
 * @param {number} [letter]
 */
function keep(address, from, text, letter) {
  const message = { thread: threadOf(address), from, text, at: Date.now(), letter };
  model.save({ messages: [...model.value.messages.slice(-MOST_MESSAGES), message] });
}

/** @type {typeof keep} */
function receive(address, from, text, letter) {
  keep(address, from, text, letter);
  attention.save({ unread: [...new Set([...attention.value.unread, threadOf(address)])] });
}

/**
 * Merge in the letters that the station keeps. Each replaces its TOLD, which may have come twice.
 * This also brings the messages that were read on another device.
 * @param {number} pages
 */
async function fetchLetters(pages) {
  const letters = (await list("MAIL", "LETTER", pages)) ?? [];
  let { messages } = model.value;
  for (const { words, text } of letters.reverse()) {
    const [letter, from, age] = [Number(words[1]), words[2], Number(words[3])];
    const told = messages.find((it) => it.letter === 0 && it.from === from && it.text === text);
    if (messages.some((each) => each.letter === letter)) continue;
    const at = told && age < JUST_NOW_S ? told.at : Date.now() - 1000 * age;
    messages = [
      ...messages.filter((each) => each !== told),
      { thread: from, from, text, at, letter },
    ];
  }
  const isRepeat = (/** @type {import("./model.js").Message} */ { letter, from, text }) =>
    letter === 0 && letters.some((line) => line.words[2] === from && line.text === text);
  messages = messages.filter((each) => !isRepeat(each)).sort((a, b) => a.at - b.at);
  if (letters.length) model.save({ messages: messages.slice(-MOST_MESSAGES) });
}

hear("HI", () => fetchLetters(LETTER_PAGES));
hear("TOLD", ({ words, text }) => {
  receive(words[1], words[1], text, 0);
  fetchLetters(1); // which also tells the station that it has arrived
});
hear("SAY", ({ about, words, text }) => receive(String(about || currentTable()), words[1], text));
hear("CQ", ({ words, text }) => receive(EVERYBODY, words[1], text));
hear(";", ({ text }) => text.startsWith("SYSOP: ") && receive(SYSOP, SYSOP, text.slice(7)));

hear("TOUR", ({ words: [, id, , , phase], fields }) => {
  const title = fields.name?.replaceAll("_", " ") ?? `Tournament ${id}`;
  notice(`${title} ${phase === "OVER" ? "is over" : "has started"}.`, `/tour/${id}`);
});
hear("ENTRY", ({ words: [, id, name, way] }) => {
  const text = `${name} ${way === "IN" ? "has entered" : "is out of"} tournament ${id}.`;
  notice(text, `/tour/${id}`, name === myName());
});
