// Who plays in this window: signing in, coming back, and carrying the name elsewhere.

import { $, button, confirm, fill, on, onSubmit, sentence, showDialog, toast } from "./dom.js";
import { ask, connect, disconnect, hear } from "./link.js";
import { setReader } from "./pages.js";
import { ROOT } from "./root.js";
import { recall, remember } from "./storage.js";

/** @typedef {{name: string, proof: string, isKey: boolean}} Identity */

const signInDialog = $("#sign-in", HTMLDialogElement);
const accountDialog = $("#account", HTMLDialogElement);
const nameInput = $("#sign-in [name=name]", HTMLInputElement);
const proofInput = $("#sign-in [name=proof]", HTMLInputElement);

/** @type {Identity | null} */
let identity = recall("localStorage", "identity");
/** @type {Identity} */
let claim;
let stays = false; // this window signs in again whenever its link comes back
let isSignedIn = false;
/** @type {Promise<import("./link.js").Reply> | undefined} */
let comingBack;

export function myName() {
  return identity?.name ?? "";
}

/** A new window on a game's page only watches, and leaves the name to the one that plays. */
export function startSession() {
  const [, name, key] = location.hash.match(/^#(\w+)\.(\w+)$/) ?? [];
  drawSession();
  if (name) {
    history.replaceState(null, "", location.pathname);
    askName(name, key);
  } else if (identity && (recall("sessionStorage", "stays") ?? location.pathname === `${ROOT}/`)) {
    signIn();
  }
}

/** Says whether somebody is signed in now. It asks for a name if it must. */
export async function signIn() {
  if (isSignedIn) return true;
  if (!identity) return askName();
  setStays(true);
  if (await connect()) await comingBack;
  return isSignedIn;
}

/**
 * Send a command of the player's, and show why it was refused.
 * @param {string} line
 */
export async function command(line) {
  const reply = await ask(line);
  if (!reply.ok) toast(sentence(reply.hint));
  return reply;
}

/** @param {Identity} who */
function logIn(who) {
  claim = who;
  return ask(`I ${who.name} ${who.proof}`);
}

function askName(name = myName(), proof = "", needsProof = Boolean(proof)) {
  nameInput.value = name;
  proofInput.value = proof;
  showProof(needsProof);
  return showDialog(signInDialog);
}

/** @param {boolean} shown */
function showProof(shown) {
  $("#proof").hidden = !shown;
  $("#has-proof").hidden = shown;
  if (shown) proofInput.focus();
}

/** @param {boolean} value */
function setStays(value) {
  stays = value;
  remember("sessionStorage", "stays", value);
}

/** @param {import("./dom.js").Child[]} banner */
function drawSession(...banner) {
  $("#me").textContent =
    isSignedIn || stays ? myName() : identity ? `Play as ${myName()}` : "Sign in";
  $("#me").classList.toggle("name", isSignedIn || stays);
  $("#desk").hidden = !(isSignedIn || stays);
  $("#banner").hidden = !banner.length;
  fill($("#banner"), ...banner);
  setReader(myName());
}

/** @param {import("./dom.js").Child[]} banner */
function leave(...banner) {
  setStays(false);
  disconnect();
  drawSession(...banner);
  dispatchEvent(new Event("leave"));
}

hear("open", async () => {
  if (!(stays && identity)) return;
  comingBack = logIn(identity);
  const { ok, value, hint } = await comingBack;
  if (ok || value === "DOWN") return;
  leave(sentence(hint.split(". Type")[0]), value !== "LOGIN" && button("Try again", "account"));
  if (value === "LOGIN") askName(myName(), "", true);
});

hear("HI", ({ words: [, name], fields: { key } }) => {
  identity = key ? { name, proof: key, isKey: true } : { ...claim, name };
  remember("localStorage", "identity", identity);
  isSignedIn = true;
  setStays(true);
  drawSession();
});

hear("drop", () => {
  isSignedIn = false;
  if (stays) drawSession("The connection is down, and is being made again. Your games are kept.");
});

hear("CLOSING", ({ words: [, reason], hint }) => {
  const again = button("Play here", "account", "", "primary");
  if (reason === "STOP" || !stays) return;
  if (reason === "REPLACED") leave("You have signed in somewhere else.", again);
  else if (reason === "IDLE") leave("You have been away for a while.", again);
  else leave(sentence(hint || "the station is full"), reason !== "BANNED" && again);
});

signInDialog.addEventListener("close", () => stays || disconnect());
$("#has-proof").addEventListener("click", () => showProof(true));

onSubmit(signInDialog, async ({ name, proof }) => {
  if (/[\s;]/.test(name)) return "a name is one word, of letters and digits";
  await connect();
  const { ok, value, hint } = await logIn({ name, proof, isKey: /^[A-Z\d]{8}$/.test(proof) });
  if (ok) return;
  if (value !== "LOGIN" || !hint.includes(". Type")) return hint;
  showProof(true);
  return `${hint.split(". Type")[0].replace("wrong", "that is wrong")}. Give its key or password, or pick another name`;
});

on("account", () => {
  if (!(isSignedIn && identity)) return signIn();
  const { name, proof, isKey } = identity;
  const link = $("#account-name", HTMLAnchorElement);
  link.href = `${ROOT}/player/${name}`;
  link.textContent = name;
  $("#by-key").hidden = !isKey;
  $("#by-password").hidden = isKey;
  $("#key").textContent = isKey ? proof : "";
  $("#carry", HTMLInputElement).value = isKey ? `${location.origin}${ROOT}/#${name}.${proof}` : "";
  $("#account [name=password]", HTMLInputElement).value = "";
  return showDialog(accountDialog);
});

onSubmit(accountDialog, async ({ password }) => {
  const { ok, hint } = await ask(`PASS ${password}`);
  if (!ok) return hint;
  if (identity && !identity.isKey) identity.proof = password;
  remember("localStorage", "identity", identity);
  toast("Your name is kept, and your rating counts on the ladder.");
});

on("sign-out", async () => {
  accountDialog.close();
  if (
    !(await confirm("Sign out? To come back to a game takes your key or password.", "Sign out"))
  ) {
    return;
  }
  identity = null;
  remember("localStorage", "identity", null);
  leave();
});
