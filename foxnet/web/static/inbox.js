// What waits for the player: its count on every page, the inbox, and the list on the front page.

import { on } from "./actions.js";
import { drawChat, nameOf } from "./chat.js";
import { showDialog } from "./dialogs.js";
import { $, button, el, fill, icon, onRedraw } from "./dom.js";
import { SYSOP, threadOf } from "./mail.js";
import * as my from "./model.js";
import { shownGame, shownPath, visit } from "./pages.js";
import { ROOT } from "./root.js";
import { signIn } from "./session.js";
import { clockOf } from "./status.js";
import { when } from "./time.js";
import { TITLES } from "./wording.js";
import { termsInWords } from "./words.js";

/**
 * @typedef {object} Item something that stays until it is dealt with
 * @property {string} key changes when there is news
 * @property {string} text
 * @property {number} game its id, if it is about one
 * @property {string} [thread] of a message
 * @property {boolean} isUrgent time is running, so it is shown on top of any page
 * @property {() => import("./dom.js").Child[]} controls
 */

const { model, attention } = my;
const dialog = $("#inbox", HTMLDialogElement);

let thread = ""; // the thread that is open in the inbox, if any

/** @returns {Item[]} all that waits for me, the most pressing first */
export function items() {
  const { offers, messages, notices } = model.value;
  const steps = my.gamesWaiting().map((game) => ({
    key: `step ${my.stepOf(game)}`,
    text: my.isCalled(game)
      ? `The tournament calls you to play ${game.opponent}`
      : `Your move with ${game.opponent}`,
    game: game.id,
    isUrgent: my.isCalled(game) || my.isQuick(game),
    controls: () => [clockOf(game), link(`/game/${game.id}`, "Go", "a.button.primary")],
  }));
  const challenges = offers
    .filter(({ target }) => my.isMe(target))
    .map((offer) => ({
      key: `offer ${offer.id}`,
      text: `${offer.maker} challenges you`,
      game: 0,
      isUrgent: my.isQuick(offer) || offer.terms.step === "0",
      controls: () => [button("See it", "inbox", "", { class: "primary" })],
    }));
  const quiet = { game: 0, isUrgent: false, controls: () => [] };
  const draws = my.gamesInPlay().filter(my.drawOffer);
  const unread = attention.value.unread.map((name) => {
    const { from, text } = messages.filter((each) => each.thread === name).at(-1) ?? {};
    const read = () => [button("Read", "thread", name, { class: "primary" })];
    const words = { key: `message ${name} ${text}`, text: `${from}: ${text}` };
    return { ...words, game: 0, thread: name, isUrgent: name === SYSOP, controls: read };
  });
  return [
    ...steps,
    ...challenges,
    ...draws.map((game) => ({
      ...quiet,
      key: my.drawOffer(game),
      text: `${game.opponent} offers a draw`,
      game: game.id,
    })),
    ...unread,
    ...notices
      .filter(({ at }) => at > attention.value.noticesReadAt)
      .map(({ text, at }) => ({ ...quiet, key: `notice ${at}`, text })),
  ];
}

/**
 * @param {string} path
 * @param {import("./dom.js").Child | import("./dom.js").Child[]} label
 */
function link(path, label, tag = "a") {
  return el(tag, { href: ROOT + path }, ...[label].flat());
}

/**
 * @param {string} title
 * @param {string} about
 */
function caption(title, about) {
  return el("span.caption", {}, el("b", {}, title), " ", el("small", {}, about));
}

/** @param {import("./model.js").Game} game */
function gameRow(game) {
  const { id, code, opponent, terms, state } = game;
  const status = my.isCalled(game) ? "Called" : state.due ? "Your move" : "";
  const about = `${TITLES[code]} · ${termsInWords(terms)}`;
  const tag = status
    ? el("span.tag.due", {}, status, " ", clockOf(game))
    : el("small", {}, "Waiting");
  return el(
    "li",
    {},
    link(`/game/${id}`, [icon(code), caption(opponent, about), " ", tag], "a.row"),
    my.drawOffer(game) &&
      el(
        "div.buttons",
        {},
        el("b", {}, "Offers a draw"),
        button("Accept", "accept-draw", id, { "aria-label": "Accept the draw" }),
        button("Decline", "decline-draw", id),
      ),
  );
}

/** @param {import("./model.js").Offer} offer */
function offerRow({ id, code, maker, target, terms }) {
  const isMine = my.isMe(maker);
  const title = isMine ? `Waiting for ${target || "an opponent"}` : `${maker} challenges you`;
  const begins = (terms.first === "me") === isMine ? "you begin" : "they begin";
  const about = `${TITLES[code]} · ${termsInWords(terms)} · ${begins}${terms.hints === "on" ? "" : " · rated"}`;
  return el(
    "li.offer",
    {},
    el("div.row", {}, icon(code), caption(title, about)),
    el(
      "div.buttons",
      {},
      !isMine && button("Accept", "accept", id, { class: "primary" }),
      button(isMine ? "Withdraw" : "Decline", "cancel", id),
    ),
  );
}

/** @param {string} name */
function threadRow(name) {
  const last = model.value.messages.filter((each) => each.thread === name).at(-1);
  const isUnread = attention.value.unread.includes(name);
  const invitation = name === my.EVERYBODY ? "Write to all who are here" : "";
  const about = last ? (my.isMe(last.from) ? "You: " : "") + last.text : invitation;
  const tag = isUnread ? el("span.tag.due", {}, "New") : last && el("small", {}, when(last.at));
  const label = [icon("chat"), caption(nameOf(name), about), " ", tag];
  return el("li", {}, button(label, "thread", name, { class: "row" }));
}

/** @param {import("./model.js").Notice} notice */
function noticeRow({ text, path, at }) {
  const isNew = at > attention.value.noticesReadAt;
  const parts = [
    el("span.caption", {}, text),
    " ",
    el(isNew ? "span.tag.due" : "small", {}, when(at)),
  ];
  return el("li", {}, path ? link(path, parts, "a.row") : el("div.row", {}, ...parts));
}

/**
 * @param {string} title
 * @param {Element[]} rows
 */
function section(title, rows) {
  return rows.length > 0 && el("section", {}, el("h3", {}, title), el("ul.list", {}, ...rows));
}

function offerAndGameRows() {
  return [...model.value.offers.map(offerRow), ...my.gamesInPlay().map(gameRow)];
}

function drawInbox() {
  const { messages, notices, watching } = model.value;
  const latestFirst = messages.map((each) => each.thread).reverse();
  const watched = watching && document.querySelector("#page [data-live]") ? [String(watching)] : [];
  const threads = new Set([...watched, ...latestFirst, my.EVERYBODY]);
  $("#inbox-title").textContent = thread ? nameOf(thread) : "Inbox";
  $("#inbox-back").hidden = $("#inbox .chat").hidden = !thread;
  $("#inbox-lists").hidden = Boolean(thread);
  if (thread) return drawChat($("#inbox .chat"), thread);
  fill(
    $("#inbox-lists"),
    section("Games and offers", offerAndGameRows()) || el("p.empty", {}, "No game waits for you."),
    section("Messages", [...threads].map(threadRow)),
    section("Earlier", notices.map(noticeRow).reverse()),
  );
}

onRedraw(() => {
  if (dialog.open) drawInbox();
  else fill($("#inbox-lists"));
  if (!dialog.open) drawChat($("#inbox .chat"), "");
  const count = items().filter(({ game }) => !game || game !== shownGame()).length;
  const rows = shownPath() === "/" ? offerAndGameRows() : [];
  $("#open-inbox").hidden = !my.myName();
  $("#open-inbox").setAttribute("aria-label", count ? `Inbox, ${count} waiting` : "Inbox");
  fill($("#open-inbox .badge"), count > 0 && String(count));
  const shown = model.value.games[shownGame()];
  $("#next").hidden = !nextGame() || Boolean(shown?.state.due && my.isQuick(shown));
  fill($("#next"), shown ? "Other game" : "Your game");
  $("#mine").hidden = !rows.length;
  fill($("#mine ul"), ...rows);
});

function nextGame() {
  const waiting = my.gamesWaiting();
  const after = waiting.slice(waiting.findIndex(({ id }) => id === shownGame()) + 1);
  return [...after, ...waiting].find(({ id }) => id !== shownGame());
}

/** @param {string} name of a thread, or empty for the lists */
async function open(name) {
  if (!my.myName() && !(await signIn())) return;
  const hasNews = attention.value.unread.includes(threadOf(name));
  thread = name;
  showDialog(dialog);
  drawInbox();
  const isTouched = matchMedia("(pointer: coarse)").matches; // a keyboard would hide the thread
  $(name && !(isTouched && hasNews) ? "#inbox .chat input" : "#inbox-title").focus();
}

dialog.addEventListener("close", () => {
  const at = model.value.notices.at(-1)?.at ?? 0;
  if (!thread && at > attention.value.noticesReadAt) attention.save({ noticesReadAt: at });
});

on("inbox", () => open(""));
on("thread", open);
on("next", () => visit(`/game/${nextGame()?.id ?? shownGame()}`));
