// Keeps the player logged in, from one tab at a time.
//
// The station gives a player one link, and a newer one replaces the older with nothing lost. So
// the tab that is in use takes the link, and the others draw from the model that it stores.

import { closeDialogs, toast } from "./dialogs.js";
import { redraw } from "./dom.js";
import { ask, DOWN, hear, socket } from "./link.js";
import { identity, isQuick, model, myName, preferences } from "./model.js";
import { explain } from "./refusals.js";
import { onWake } from "./socket.js";
import { forgetEverything, Stored } from "./storage.js";

/** @typedef {import("./link.js").Reply} Reply */
/** @typedef {"UP" | "DOWN" | "REPLACED" | "IDLE" | "KICKED" | "BANNED"} Status */

const PROBE_MS = 3000;
const HANDOVER_MS = 1000; // long enough for another tab, or a reloaded one, to take the link
/** @type {Status[]} the reasons of CLOSING after which the page does not call again by itself */
const FINAL = ["REPLACED", "IDLE", "KICKED", "BANNED"];
const TAB = Math.random().toString(36);

/** Which tab has the link or is calling, and how the link has been since when. */
export const holder = new Stored("holder", {
  tab: "",
  status: /** @type {Status} */ ("UP"),
  since: 0,
});

/** account.js sets `askName`, which resolves to whether somebody signed in. */
export const hooks = { askName: async (_why = "") => false };

/** @type {((isUp: boolean) => void)[]} */
const waiting = [];
/** @type {{name: string, proof: string, resolve: (reply: Reply) => void} | undefined} */
let attempt; // a login under way with what was typed, in place of the stored key
let isCalling = false; // this tab has the link, or is trying to get it
let isUp = false;

export function hasLink() {
  return isUp;
}

export function startSession() {
  const resume = () => !["REPLACED", "KICKED"].includes(holder.value.status) && takeLink();
  if (!document.hidden || !holder.value.tab) takeLink();
  addEventListener("focus", resume);
  addEventListener("pageshow", ({ persisted }) => persisted && resume());
  onWake(() => {
    if (socket.isOpen) ask("PING", PROBE_MS);
    else if (isCalling) socket.call();
    else if (!document.hidden) resume();
  });
  addEventListener("pagehide", () => {
    if (myName() && holder.value.tab === TAB) holder.save({ tab: "" });
    hangUp();
  });
}

/**
 * Get the link for this tab, asking for a name if there is none. Resolves to whether it is up.
 * While the station is out of reach that is false at once, unless `patient` waits for a new call.
 * @returns {Promise<boolean>}
 */
export async function signIn(patient = false) {
  if (!myName()) return hooks.askName();
  if (isUp) return true;
  const isDown = isCalling && holder.value.status === "DOWN";
  takeLink();
  if (isDown && !patient) return false;
  return new Promise((resolve) => waiting.push(resolve));
}

/**
 * Send a command of the player's, and show why it was refused.
 * @param {string} line
 */
export async function command(line) {
  const reply = (await signIn()) ? await ask(line) : DOWN;
  if (!reply.ok && myName()) toast(explain(reply));
  return reply;
}

/**
 * Log in on a new link with what somebody has typed. After a refusal the link stays open, since
 * a code that is sent by radio may yet let it in.
 * @param {string} name
 * @param {string} proof
 * @returns {Promise<Reply>}
 */
export function logIn(name, proof) {
  hangUp();
  return new Promise((resolve) => {
    attempt = { name, proof, resolve };
    socket.call();
  });
}

/** Give up logging in with what was typed, and go back to the stored key if there is one. */
export function giveUpLogin() {
  if (isUp) return;
  hangUp();
  takeLink();
}

export function signOut(closesDialogs = true) {
  hangUp();
  forgetEverything();
  toast(""); // it may quote a message
  if (closesDialogs) closeDialogs();
}

function takeLink() {
  if (!myName() || isCalling || attempt) return;
  isCalling = true;
  holder.save({ tab: TAB, status: holder.value.status === "DOWN" ? "DOWN" : "UP" });
  socket.call();
}

function hangUp() {
  attempt?.resolve(DOWN);
  attempt = undefined;
  isCalling = false;
  socket.stop();
  setIsUp(false);
}

/** @param {boolean} value */
function setIsUp(value) {
  isUp = value;
  for (const resolve of waiting.splice(0)) resolve(value);
  redraw();
}

/** @param {Status} status */
function report(status) {
  const { tab, status: before } = holder.load();
  if (myName() && tab === TAB && status !== before) {
    holder.save({ status, since: Date.now() });
  }
}

hear("open", async () => {
  const typed = attempt;
  const { name, proof } = typed ?? identity.value;
  ask("TERSE");
  ask("UTF8");
  const reply = await ask(`I ${name} ${proof}`);
  if (typed) typed.resolve(reply);
  else if (reply.fields.why === "banned") {
    hangUp();
    report("BANNED");
  } else if (reply.value === "LOGIN") {
    signOut();
    hooks.askName(`${name} has been signed out on this device.`);
  } else if (!reply.ok && reply !== DOWN) socket.callLater();
});

hear("HI", async ({ words: [, name], fields: { key } }) => {
  const hasKey = !attempt && identity.value.isKey;
  if (key || name !== myName()) forgetEverything(); // what is stored was somebody else's
  [attempt, isCalling] = [undefined, true];
  identity.value.name = name;
  if (key) identity.save({ proof: key, isKey: true });
  else if (!hasKey) ask("KEY");
  holder.save({ tab: TAB, status: "UP" });
  setIsUp(true);
});

hear("KEY", ({ words: [, key] }) => identity.save({ proof: key, isKey: true }));

hear("drop", () => {
  const wasUp = isUp;
  if (!(isCalling || attempt)) return;
  if (attempt || (holder.load().tab || TAB) !== TAB) return void queueMicrotask(hangUp);
  report("DOWN");
  if (wasUp || waiting.length) setIsUp(false);
});

hear("CLOSING", ({ words: [, reason] }) => {
  const status = FINAL.find((each) => each === reason);
  if (!status) return;
  // An idle player who wants notifications calls again, unless that would keep a quick offer open.
  if (reason === "IDLE" && preferences.value.notify && !model.value.offers.some(isQuick)) return;
  hangUp();
  setTimeout(() => isCalling || report(status), reason === "REPLACED" ? HANDOVER_MS : 0);
});

identity.onChange = () => {
  if (myName()) return;
  if (isCalling) signOut(); // this tab may have stored more since the other signed out
  toast("");
  closeDialogs();
};

// When the tab that had the link is closed, one of the others takes it.
holder.onChange = () => {
  const isVacant = () => !holder.value.tab && ["UP", "DOWN"].includes(holder.value.status);
  if (isVacant()) setTimeout(() => isVacant() && takeLink(), HANDOVER_MS * (1 + Math.random()));
};
