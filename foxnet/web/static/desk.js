// Beside every page: my games, offers and challenges, and the messages.

import { $, button, el, fill, sentence, toast } from "./dom.js";
import { coalesced, hear, list } from "./link.js";
import { markTitle } from "./pages.js";
import { ROOT } from "./root.js";
import { command, myName } from "./session.js";
import { setTimes } from "./time.js";
import { TITLES, termsInWords } from "./words.js";

/** @typedef {import("./link.js").Line} Line */

const MOST_MESSAGES = 200;

const log = $("#log");
const audience = $("#audience", HTMLSelectElement);
const words = $("#words", HTMLInputElement);

/** @type {Line[]} */
let games = [];
/** @type {Line[]} */
let offers = [];
/** @type {Set<string>} */
const correspondents = new Set();
let table = 0; // at which I sit or watch

/** @param {number} id */
export function isMine(id) {
  return games.some(({ words }) => Number(words[1]) === id);
}

/** @param {number} id */
export function setTable(id) {
  if (id === table) return;
  table = id;
  drawAudience(id ? "SAY" : "CQ");
  drawList();
}

export const refreshGames = coalesced(async () => {
  games = await list("GAMES", "MINE");
  drawList();
});

export const refreshOffers = coalesced(async () => {
  const open = await list("LIST", "OPEN");
  offers = open.filter(({ words, fields }) => [words[3], fields.vs].includes(myName()));
  drawList();
});

/**
 * Add to the messages. One that may be out of sight is shown for a moment too.
 * @param {string} text
 */
export function post(text, from = "", isUrgent = true) {
  log.append(el(from ? "p" : "p.note", {}, from && el("b", {}, `${from} `), text));
  if (log.children.length > MOST_MESSAGES) log.firstChild?.remove();
  log.scrollTop = log.scrollHeight;
  if (isUrgent && log.getBoundingClientRect().bottom > innerHeight) {
    toast(from ? `${from}: ${text}` : text);
  }
}

function drawList() {
  const isChallenged = offers.some(({ fields }) => fields.vs === myName());
  const isDue = games.some(({ words }) => words[4] !== "-");
  markTitle(isDue ? "● Your step · " : isChallenged ? "● Challenge · " : "");
  const rows = el("ul", {}, ...offers.map(offerRow), ...games.map(gameRow));
  setTimes(rows);
  $("#waiting").hidden = !rows.children.length;
  fill($("#mine"), ...rows.children);
}

/** @param {Line} line */
function gameRow({ words: [, id, game, opponent, due, seconds] }) {
  const clock = Number(seconds) > 0 && el("span.clock", { "data-seconds": seconds });
  const link = el("a", { href: `${ROOT}/game/${id}` }, "v ", el("span.name", {}, opponent));
  return el(
    "li",
    {},
    el("div", {}, link, el("small", {}, `${TITLES[game]} · game ${id}`)),
    due === "-" ? el("small", {}, "their step") : el("span.tag.air", {}, "your step ", clock),
  );
}

/** @param {Line} line */
function offerRow({ words: [, id, game, maker], fields }) {
  const isMaker = maker === myName();
  const title = isMaker ? `Waiting for ${fields.vs ?? "anybody"}` : `${maker} challenges you`;
  const begins = (fields.first === "me") === isMaker ? "you begin" : "they begin";
  const about = `${TITLES[game]} · ${termsInWords(fields)} · ${begins}`;
  return el(
    "li.offer",
    {},
    el("div", {}, el("b", {}, title), el("small", {}, about)),
    el(
      "div.buttons",
      {},
      !isMaker && button("Accept", "sit", id, "primary"),
      button(isMaker ? "Withdraw" : "Decline", "cancel", id),
    ),
  );
}

function drawAudience(chosen = audience.value) {
  const options = [
    ...(table ? [["SAY", "Table"]] : []),
    ["CQ", "Everybody"],
    ...[...correspondents].map((name) => [`TELL ${name}`, name]),
  ];
  fill(audience, ...options.map(([value, label]) => el("option", { value }, label)));
  audience.value = chosen || "CQ";
}

/** @param {string} name to whom a message is about to be written */
export function address(name) {
  correspondents.add(name);
  drawAudience(`TELL ${name}`);
  words.focus();
}

hear("HI", () => drawAudience());
hear("HI GAME GO END", () => refreshGames());
hear("HI GAME OFFER GONE", () => refreshOffers());
hear("OFFER", ({ words }) => toast(`${words[3]} challenges you to ${TITLES[words[2]]}.`));
hear("GONE", ({ words }) => {
  const offer = offers.find((each) => each.words[1] === words[1]);
  const other = offer?.words[3] === myName() ? offer.fields.vs : offer?.words[3];
  post(other ? `The challenge with ${other} is off.` : "Your offer has lapsed.");
});
hear("WANTS", ({ words }) => post(`${words[3]} offers ${TITLES[words[2]]}.`, "", false));
hear("UNSENT", ({ words }) => post(`${words[1]} is on the air, and did not get that.`));
hear("SAY", ({ about, words, text }) => {
  post(text, about && about !== table ? `${words[1]}, in game ${about}` : words[1]);
});
hear("CQ", ({ words, text }) => post(text, `${words[1]} to all`));
hear(";", ({ hint }) => hint.startsWith("SYSOP: ") && post(hint.slice(7), "Sysop", false));
hear("TOLD", ({ words, text }) => {
  correspondents.add(words[1]);
  drawAudience();
  post(text, `${words[1]} to you`);
});

addEventListener("leave", () => {
  games = offers = [];
  drawList();
});

$("#chat").addEventListener("submit", async (event) => {
  event.preventDefault();
  const [to, text] = [audience.value, words.value.trim()];
  if (!text) return;
  words.value = "";
  const { ok, hint } = await command(`${to} ${text}`);
  if (!ok) words.value ||= text;
  else post(text, to === "SAY" ? "You" : `You to ${to.split(" ")[1] ?? "all"}`, false);
  if (ok && hint) post(sentence(hint.split(". ")[0]), "", false);
});
