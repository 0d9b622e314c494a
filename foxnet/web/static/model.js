// All that the page knows of its player. Every view draws from here, in every tab.
//
// `model` is what the station has said. sync.js and mail.js write it, in the tab that has the
// link. `drafts` is what the player has typed or tapped and not yet sent.

import { Stored } from "./storage.js";

/** @typedef {Record<string, string>} Terms as in GAME */
/** @typedef {Record<string, string | undefined>} State the fields of STATE */

/**
 * @typedef {object} Game
 * @property {number} id
 * @property {string} code such as FH
 * @property {string[]} names of the first and the second seat
 * @property {string} opponent their name, with /TCP once they are known to be a namesake
 * @property {Terms} terms
 * @property {string[]} events the lines of its LOG, between GAME and END
 * @property {string} end its END line, once it is over
 * @property {State} state empty once it is over
 * @property {number} at when the seconds in `state` were true
 * @property {number} since when its step began
 */

/** @typedef {{id: number, code: string, maker: string, target: string, terms: Terms}} Offer */

/**
 * @typedef {object} Message
 * @property {string} thread a player's name, the id of a game that I watched, or EVERYBODY
 * @property {string} from empty for a remark of the page's own
 * @property {string} text
 * @property {number} at
 * @property {number} [letter] its id, if the station keeps it too; 0 until that is known
 */

/** @typedef {{text: string, path: string, at: number}} Notice something that has happened */

export const EVERYBODY = "*";

/** `proof` is a key. Version 1.1 stored passwords too: the first login swaps one for a key. */
export const identity = new Stored("identity", { name: "", proof: "", isKey: false });

export const model = new Stored("model", {
  games: /** @type {Record<number, Game>} */ ({}),
  offers: /** @type {Offer[]} */ ([]),
  messages: /** @type {Message[]} */ ([]),
  notices: /** @type {Notice[]} */ ([]),
  watching: 0,
});

/** What the player has yet to read, and which alerts and draw offers they have dismissed. */
export const attention = new Stored("attention", {
  unread: /** @type {string[]} */ ([]),
  dismissed: /** @type {string[]} */ ([]),
  noticesReadAt: 0,
});

export const preferences = new Stored("preferences", { sound: true, notify: false });

const drafts = new Stored("drafts", /** @type {Record<string, string>} */ ({}));

const MOST_DRAFTS = 100;
const MOST_DISMISSED = 50;
const MOST_NOTICES = 50;

export function myName() {
  return identity.value.name;
}

/** @param {string} name as the station gives it, where a namesake's ends in /TCP */
export function isMe(name) {
  return name.split("/")[0] === myName();
}

/**
 * The path of a game's review, which opens at a move of mine.
 * @param {number} id
 */
export function reviewPath(id) {
  return `/game/${id}?for=${myName()}`;
}

/** @param {string} key names the step or the thread, so that a draft turns up in no other */
export function draft(key) {
  return drafts.value[key] ?? "";
}

/**
 * @param {string} key
 * @param {string} text
 */
export function setDraft(key, text) {
  const others = Object.entries(drafts.value).filter(([each]) => each !== key);
  drafts.value = Object.fromEntries(others.slice(-MOST_DRAFTS));
  drafts.save(text ? { [key]: text } : {});
}

/**
 * Keep a line about something that has happened.
 * @param {string} text
 */
export function notice(text, path = "", isNews = true) {
  const { notices } = model.value;
  const at = Math.max(Date.now(), (notices.at(-1)?.at ?? 0) + 1);
  if (!isNews && !notices.some((each) => each.at > attention.value.noticesReadAt)) {
    attention.save({ noticesReadAt: at });
  }
  model.save({ notices: [...notices.slice(-MOST_NOTICES), { text, path, at }] });
}

/** @param {string} key */
export function dismiss(key) {
  attention.save({ dismissed: [...attention.value.dismissed.slice(-MOST_DISMISSED), key] });
}

/**
 * A name for the step at which a game stands. It changes whenever a move that was chosen for the
 * step must no longer be sent, and so not when the opponent offers a draw or keeps a secret.
 * @param {Game} game
 */
export function stepOf({ id, events, state }) {
  return `${id}.${events.filter((line) => !/^(DRAW|SECRET)/.test(line)).length}.${state.due ?? ""}`;
}

/** @param {Game} game */
export function isCalled({ state }) {
  return Boolean(state.called?.split(",").some(isMe));
}

/**
 * Whether I keep my secret from the station, on paper or under a seal.
 * @param {Game} game
 */
export function isSecretKept({ state }) {
  return state.mode === "PAPER" || state.mode === "SEAL";
}

/**
 * Whether a step of a game or an offer is lost in under an hour.
 * @param {{terms: Terms}} game
 */
export function isQuick({ terms }) {
  return Number(terms.step) > 0 && Number(terms.step) < 3600;
}

/**
 * The key of the opponent's offer of a draw, unless there is none or I have declined it.
 * @param {Game} game
 */
export function drawOffer({ id, events, state }) {
  const key = `draw ${id}.${events.filter((line) => line.startsWith("DRAW")).length}`;
  return state.draw && !isMe(state.draw) && !attention.value.dismissed.includes(key) ? key : "";
}

/** My games in play: those that wait for me first, by how soon they would be lost. */
export function gamesInPlay() {
  const rank = (/** @type {Game} */ game) => {
    const seconds = Number(game.state.seconds);
    if (isCalled(game)) return 0;
    if (!game.state.due) return 4e15 + game.id;
    return seconds ? game.at + 1000 * seconds : 2e15 + game.since;
  };
  return Object.values(model.value.games)
    .filter((game) => !game.end)
    .sort((a, b) => rank(a) - rank(b));
}

export function gamesWaiting() {
  return gamesInPlay().filter((game) => game.state.due || isCalled(game));
}
