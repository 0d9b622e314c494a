// Gets the player's attention: a bar over any page, the title, a sound and a notification.

import { on } from "./actions.js";
import { keepInFront, toast } from "./dialogs.js";
import { $, button, el, fill, icon, onRedraw } from "./dom.js";
import { items } from "./inbox.js";
import { attention, dismiss, preferences } from "./model.js";
import { shownGame, visit } from "./pages.js";
import { ROOT } from "./root.js";
import { hasLink, signIn } from "./session.js";
import { trouble } from "./status.js";

const CHIME_HZ = [660, 880];
const NOTE_S = 0.09;

/** @type {AudioContext | undefined} */
let audio;
let alerted = new Set(items().map(({ key }) => key));

export const canNotify = "Notification" in window && "serviceWorker" in navigator;

function chime() {
  if (!(audio && preferences.value.sound)) return;
  for (const [index, frequency] of CHIME_HZ.entries()) {
    const at = audio.currentTime + index * NOTE_S;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + 4 * NOTE_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 4 * NOTE_S);
  }
}

/** Register the service worker, since Android shows no notification without one. */
async function notifier() {
  const registration = await navigator.serviceWorker.register(`${ROOT}/static/app/worker.js`);
  while (!registration.active) await new Promise((resolve) => setTimeout(resolve, 100));
  return registration;
}

/** @param {import("./inbox.js").Item} item */
async function notify({ text, game }) {
  if (!(canNotify && preferences.value.notify && Notification.permission === "granted")) return;
  const [path, icon] = [
    game ? `/game/${game}` : "",
    $("link[rel=apple-touch-icon]", HTMLLinkElement).href,
  ];
  const options = { body: text, tag: `${ROOT} ${game || text}`, icon, data: { path, root: ROOT } };
  (await notifier()).showNotification($(".brand span").textContent ?? "", options);
}

/**
 * Draw the bar for the most urgent item that is not in sight.
 * @param {import("./inbox.js").Item[]} all
 */
function drawAlert(all) {
  const isListed = $("#inbox-lists").offsetParent; // the inbox is open, and shows them all
  const inSight = document.querySelector(".sheet[open]") ? 0 : shownGame();
  const elsewhere = all.filter(({ game }) => !isListed && (!game || game !== inSight));
  keepInFront($("#alert"), $(".masthead"));
  const urgent = elsewhere.find(
    ({ key, isUrgent }) => isUrgent && !attention.value.dismissed.includes(key),
  );
  const later =
    urgent && button(icon("close"), "later", urgent.key, { class: "bare", "aria-label": "Later" });
  fill($("#alert"), urgent && el("div", {}, el("b", {}, urgent.text), ...urgent.controls(), later));
}

/**
 * Sound a chime, and show a notification or a toast, for the items that are new.
 * @param {import("./inbox.js").Item[]} all
 */
function announce(all) {
  const news = hasLink() ? all.filter(({ key }) => !alerted.has(key)) : [];
  alerted = new Set(all.map(({ key }) => key));
  if (news.some(({ key, isUrgent }) => isUrgent || key.startsWith("step"))) chime();
  if (document.hidden) news.forEach(notify);
  else if (!$("#inbox", HTMLDialogElement).open) {
    const message = news.find(({ thread, isUrgent }) => thread && !isUrgent);
    if (message && !$("#table .chat").offsetParent) {
      toast(message.text.replace(/^(.{60}).{2,}/su, "$1…"), message.thread);
    }
  }
}

onRedraw(() => {
  const all = items();
  drawAlert(all);
  announce(all);

  const { text, cure } = trouble() ?? {};
  fill($("#banner"), text, cure);

  const isStep = all.some(({ key }) => key.startsWith("step"));
  const mark = isStep ? "● Your move · " : all.length ? `(${all.length}) ` : "";
  document.title = mark + $("#page").dataset.title;
});

// A browser lets a page make a sound only once it has been touched.
for (const kind of ["click", "keydown"]) {
  addEventListener(kind, () => {
    if (!preferences.value.sound) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {}); // there may be no loudspeaker
  });
}

if (canNotify) navigator.serviceWorker.onmessage = ({ data }) => data && visit(data);

on("later", dismiss);
on("resume", () => signIn());
on("sound", () => preferences.save({ sound: !preferences.value.sound }));
on("notify", async () => {
  const notify =
    !preferences.value.notify && (await Notification.requestPermission()) === "granted";
  if (!notify && !preferences.value.notify)
    toast("Your browser does not allow this site to notify you.");
  preferences.save({ notify });
});
