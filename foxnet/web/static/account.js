// My account: signing in and out, my ways in, and joining a callsign.

import { on } from "./actions.js";
import { canNotify } from "./alerts.js";
import { closeDialogs, confirm, onSubmit, showDialog, toast } from "./dialogs.js";
import { $, el, fill, onRedraw, redraw } from "./dom.js";
import { ask, DOWN, hear } from "./link.js";
import { identity, myName, preferences } from "./model.js";
import { explain } from "./refusals.js";
import { ROOT } from "./root.js";
import { command, giveUpLogin, hooks, logIn, signIn, signOut } from "./session.js";

const SHORTEST_PASSWORD = 8;
const COMMON = /^(passw[o0]rd|qwerty|letmein|iloveyou|foxnet|abcdef|0?12345|98765)/i;

const signInDialog = $("#sign-in", HTMLDialogElement);
const account = $("#account", HTMLDialogElement);
const password = $("#password", HTMLDialogElement);
const join = $("#join", HTMLDialogElement);
const leave = $("#leave", HTMLDialogElement);

/** @type {Record<string, string | undefined>} the fields of WAYS */
let ways = {};
let station = ""; // its callsign
let isKeyShown = false;
let meshCode = "";

/** @param {string} selector */
function input(selector) {
  return $(selector, HTMLInputElement);
}

/** Offer to sign in, if the page was opened by a link that ends in #NAME.KEY. */
export function acceptCarriedName() {
  const [, name, key] = location.hash.match(/^#(\w+)\.(\w+)$/) ?? [];
  if (!name) return;
  history.replaceState(null, "", location.pathname);
  if (!myName()) askName("", name, key);
  else if (name !== myName()) toast(`That link is for ${name}. Sign out, and open it again.`);
}

/** Show the sign-in dialog. Resolves to whether somebody signed in. */
async function askName(why = "", name = "", proof = "") {
  input("#sign-in [name=name]").value = name;
  input("#sign-in [name=proof]").value = proof;
  showProof(Boolean(proof));
  const isIn = await showDialog(signInDialog, why);
  if (!isIn) giveUpLogin();
  return isIn;
}

/** @param {boolean} isShown */
function showProof(isShown) {
  $("#proof").hidden = !isShown;
  $("#has-proof").hidden = isShown;
}

/**
 * Show the code that proves a callsign, until it has come by radio or the player gives up.
 * @param {string} callsign
 * @param {string} code
 */
function showCode(callsign, code) {
  for (const each of join.querySelectorAll(".callsign")) each.textContent = callsign.toUpperCase();
  $("#join .station").textContent = station === "-" ? "the station" : station;
  $("#code").textContent = `AIR ${code}`;
  return showDialog(join);
}

/**
 * What is wrong with a password, if anything.
 * @param {string} text
 */
function weakness(text) {
  if (text.length < SHORTEST_PASSWORD) return `Use ${SHORTEST_PASSWORD} characters or more.`;
  if (!/^[ -:<-~]+$/.test(text)) return "Use plain letters, digits and signs, and no semicolon.";
  const besidesName = text.toUpperCase().replace(myName(), "");
  const isCommon = COMMON.test(text) && text.length < 2 * SHORTEST_PASSWORD;
  if (isCommon || new Set(besidesName).size < 5) return "That is too easy to guess.";
}

/** Sign out, once the player is sure and has a way back in. */
async function askToSignOut() {
  const detail = "This browser forgets your key, and empties your inbox. Your games go on.";
  const isSure =
    ways.password === "yes" ? confirm("Sign out?", "Sign out", detail) : showDialog(leave);
  if (await isSure) signOut();
}

hooks.askName = askName;

hear("FOXNET", ({ words }) => {
  station = words[2];
});
hear("WAYS", ({ fields }) => {
  ways = fields;
  if (join.open && ways.air === "yes") {
    join.close("yes");
    toast(`${myName()} is now one player, on the air and here.`);
  }
  redraw();
});
hear("HI", () => (join.open || account.open) && ask("WAYS"));
hear("CLOSING", ({ words }) => words[1] === "REPLACED" && account.open && closeDialogs());

onSubmit(signInDialog, async ({ name, proof }) => {
  signInDialog.classList.remove("asking");
  if (/[\s;]/.test(name)) return "A name is one word, of letters and digits.";
  const reply = await logIn(name, proof);
  const { code, free, why = "" } = reply.fields;
  const isNewPlayer = reply.lines.some(({ words, fields }) => words[0] === "HI" && fields.key);
  if (proof && isNewPlayer) {
    signOut(false); // whoever gives a key or password means a name that exists
    return `No ${name.toUpperCase()} here has that key or password. Check the name.`;
  }
  if (reply.ok) return;
  if (code && (why !== "wrong" || (await confirm(explain(reply), "Use my radio")))) {
    return (await showCode(name, code)) ? undefined : "";
  }
  if (!["password", "taken", "wrong"].includes(why)) return explain(reply);
  showProof(true);
  input("#sign-in [name=proof]").select();
  signInDialog.classList.toggle("asking", why === "password");
  const cure =
    why === "wrong"
      ? "The sysop can help with a lost one."
      : "If it is yours, give its key or password.";
  return `${explain(reply)} ${cure}${free ? ` The name ${free} is free.` : ""}`;
});

onSubmit(password, async ({ current, fresh, again }) => {
  const fault = weakness(fresh) ?? (fresh === again ? "" : "The two are not the same.");
  if (fault) return fault;
  if (current) {
    // Only a link that has logged in with the password may change it.
    const reply = await logIn(myName(), current);
    giveUpLogin();
    if (!reply.ok)
      return reply.value === "LOGIN" ? "Your current password is wrong." : explain(reply);
  }
  const reply = (await signIn()) ? await ask(`PASS ${fresh}`) : DOWN;
  if (!reply.ok) return explain(reply);
  await ask("WAYS");
  toast(current ? "It is changed, and other devices are signed out." : "Your password is set.");
});

onRedraw(() => {
  const { name, proof, isKey } = identity.value;
  const key = isKey && (leave.open || (account.open && isKeyShown)) ? proof : "";
  const hasPassword = ways.password === "yes";
  const mayBeCallsign = /\d/.test(name);
  if (!name) ways = {};
  fill($("#me span"), name || "Sign in");
  $("#me").classList.toggle("name", Boolean(name));
  fill($("#account h2"), name && el("span.name", {}, name));
  $("#my-page").setAttribute("href", `${ROOT}/player/${name}/TCP`); // never a station's page
  fill(
    $("#keys-held"),
    Number(ways.keys) > 1
      ? `One for each sign-in: ${ways.keys} so far.`
      : "It proves your name. This browser keeps it.",
  );
  fill($("#has-password"), hasPassword ? "Set." : "None. Without one, a lost key is a lost name.");
  fill($("#account [data-do=password]"), hasPassword ? "Change" : "Set");
  fill(
    $("#has-callsign"),
    ways.air === "yes"
      ? "Joined: you are the same player on the air."
      : mayBeCallsign
        ? "Join it, to play on the air too."
        : "To play on the air too, your name must be one.",
  );
  fill(
    $("#has-nodes"),
    meshCode ? "Within an hour, send the station this from it: " : `${ways.mesh ?? 0} joined.`,
    meshCode && el("code", {}, `AIR ${name} ${meshCode}`),
  );
  $("#account [data-do=join]").hidden = ways.air === "yes" || !mayBeCallsign;
  $("#account [data-do=use-callsign]").hidden = mayBeCallsign;
  const [toggle, verb] = [$("#account [data-do=show-key]"), isKeyShown ? "Hide" : "Show"];
  fill(toggle, verb);
  toggle.setAttribute("aria-label", `${verb} the key`);
  $("#carrying").hidden = !key;
  for (const each of document.querySelectorAll("dialog code.key")) each.textContent = key;
  input("#carry").value = key && `${location.origin}${ROOT}/#${name}.${key}`;
  $("#account [data-do=sound]").setAttribute("aria-checked", String(preferences.value.sound));
  $("#account [data-do=notify]").setAttribute("aria-checked", String(preferences.value.notify));
  $("#account [data-do=notify]").hidden = !canNotify;
  $("#cannot-notify").hidden = canNotify;
});

for (const dialog of [signInDialog, password]) {
  dialog.addEventListener("close", () => dialog.querySelector("form")?.reset());
}
input("#carry").addEventListener("focus", () => input("#carry").select());

on("has-proof", () => {
  showProof(true);
  input("#sign-in [name=proof]").focus();
});
on("account", async () => {
  if (!myName()) return askName();
  if (await signIn()) await ask("WAYS");
  isKeyShown = false;
  meshCode = "";
  showDialog(account);
});
on("show-key", () => {
  isKeyShown = !isKeyShown;
  redraw();
});
on("password", async () => {
  $("#current").hidden = input("#current input").disabled = ways.password !== "yes";
  input("#password [name=name]").value = myName(); // for a password manager
  if ((await showDialog(password)) && leave.open) signOut();
});
on("join", async () => {
  const { ok, value } = await command("AIR");
  if (ok && value) showCode(myName(), value);
});
on("add-node", async () => {
  const { ok, value } = await command("AIR MESH");
  meshCode = (ok && value) || "";
  redraw();
});
on("sign-out-others", async () => {
  const detail = "Their keys and any mesh nodes stop working, and this browser gets a new one.";
  if (!(await confirm("Sign other devices out?", "Sign them out", detail))) return;
  if ((await command("KEY NEW")).ok) toast("Only this browser has a key now.");
  ask("WAYS");
});
on("sign-out", askToSignOut);
on("use-callsign", async () => {
  const detail = `A name can't be changed, so you sign out and then give your callsign. ${myName()} keeps its games and rating.`;
  if (!(await confirm("Play under your callsign?", "Go on", detail))) return;
  await askToSignOut();
  if (!myName()) askName();
});
