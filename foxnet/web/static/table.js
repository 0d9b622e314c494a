// The table of the game whose page is shown, if it is mine. The game's own module draws the field.

import { on } from "./actions.js";
import { drawChat } from "./chat.js";
import { keepInFront, showDialog } from "./dialogs.js";
import { $, button, el, fill, onRedraw, redraw } from "./dom.js";
import * as foxhound from "./foxhound.js";
import * as foxy from "./foxy.js";
import { ask, DOWN } from "./link.js";
import { attention, drawOffer, isMe, model, reviewPath } from "./model.js";
import { publicSeat, publicTournament, shownGame } from "./pages.js";
import { remark, remarkOn, tableGame, tool } from "./play.js";
import { explain } from "./refusals.js";
import { ROOT } from "./root.js";
import { signIn } from "./session.js";
import { clockOf, trouble } from "./status.js";
import { moveOnItsWay } from "./sync.js";
import { clock } from "./time.js";
import { DOING, NUMBERED, TITLES } from "./wording.js";
import { caption, termsInWords, verdict } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./model.js").Game} Game */

/** @type {Record<string, Pick<typeof foxy, "draw" | "suggest">>} */
const GAMES = { FH: foxhound, FOXY: foxy };
const ROUTINE = [...NUMBERED, "P", "D", "DRAW"]; // the events that are no news
const SETTLE_MS = 350;

let settleTimer = 0;

/**
 * A player's name, clock and state. The link and the change of rating are those of the public page.
 * @param {Game} game
 * @param {number} seat 0 or 1
 * @param {Child} badge
 */
function player(game, seat, badge) {
  const { id, names, state, terms, end } = game;
  const [name, verb] = [names[seat], state[`step${seat + 1}`]?.split(":")[0]];
  const isIn = (/** @type {string} */ field) => state[field]?.split(",").includes(name);
  const activity = verb ? (isMe(name) ? "to move" : DOING[verb]) : isMe(name) ? "you" : "waits";
  const status = isIn("away") ? "away" : isIn("called") ? "called" : activity;
  const copy = (/** @type {string} */ selector) =>
    publicSeat(id, seat)?.querySelector(selector)?.cloneNode(true);
  const step = Number(terms.step);
  return el(
    `div.player.${verb ? "due" : ""}`,
    {},
    badge,
    copy(".name") ?? el("span.name", {}, name),
    el("small", {}, end ? copy(".score") : status),
    clockOf(game, seat) || (step > 0 && !end && clock(step, 0, 0)),
  );
}

/**
 * What the field does not show: why a clock stands, or else the events since my last step.
 * @param {Game} game
 */
function news(game) {
  const { state, events, opponent, names } = game;
  const seat = names.findIndex((name) => !isMe(name));
  if (state.called) return `The clocks wait a while for ${opponent} to come to this game.`;
  if (state.away?.split(",").includes(names[seat]) && !state.due) {
    const held = state[`pause${seat + 1}`] ? " Their clock stands for a while." : "";
    return `${opponent} has lost the connection.${held}`;
  }
  const isRoutine = (/** @type {string} */ line) => ROUTINE.includes(line.split(" ")[0]);
  const isMyStep = (/** @type {string} */ line) =>
    NUMBERED.includes(line.split(" ")[0]) && !line.startsWith("R ") && line.split(" ").some(isMe);
  const since = events.slice(events.map(isMyStep).lastIndexOf(true) + 1);
  const latest = since.filter((line) => !isRoutine(line)).at(-1);
  if (latest) return el("span", {}, caption(latest), foxhound.correction(game, latest));
  const offer = events
    .map((line) => line.startsWith("DRAW ") && isMe(line.slice(5)))
    .lastIndexOf(true);
  const reply = events.findIndex((line, n) => n > offer && !line.split(" ").some(isMe));
  const isDeclined = offer >= 0 && !state.draw && reply >= events.length - since.length;
  return isDeclined ? `${opponent} declines the draw, and plays on.` : undefined;
}

/**
 * The button that leads from a finished game back to its tournament, if it is a tournament's.
 * @param {Game} game
 */
function tournamentButton({ id }) {
  const href = publicTournament(id);
  return href && el("a.button.primary", { href }, "Tournament");
}

/**
 * The button that offers, withdraws or accepts a rematch.
 * @param {Game} game
 */
function rematchButton({ id, code, opponent }) {
  const offer = model.value.offers.find(
    (each) => each.code === code && [each.maker, each.target].includes(opponent),
  );
  if (!offer) return button("Rematch", "again", id, { class: "primary" });
  if (isMe(offer.maker)) return button("Withdraw rematch", "cancel", offer.id);
  return button("Accept rematch", "accept", offer.id, { class: "primary" });
}

/**
 * Ignore taps on the choices for a moment after they change: such a tap was meant for the old ones.
 * @param {Game} game
 */
function settleChoices({ id, end, state: { due = "" } }) {
  const [choices, kind] = [$("#choices"), `${id} ${end || (NUMBERED.includes(due) ? "" : due)}`];
  if (choices.dataset.kind === kind) return;
  choices.dataset.kind = kind;
  choices.classList.add("settling");
  clearTimeout(settleTimer);
  settleTimer = setTimeout(() => choices.classList.remove("settling"), SETTLE_MS);
}

/** @param {Game} game */
function drawTable(game) {
  const { id, code, terms, state, opponent, end } = game;
  const isSending = Boolean(moveOnItsWay(game));
  const isDue = Boolean(state.due) && !isSending;
  for (const part of document.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-for") !== code);
  }
  const step = GAMES[code].draw(game, isDue);
  const problem = trouble();
  $("#table").className = `${code}${isDue ? " due" : ""}${end ? " over" : ""}`;
  $("#table").dataset.game = String(id);
  fill($("#table h1"), TITLES[code], " ", el("small", {}, `Game ${id} · ${termsInWords(terms)}`));
  const seats = isMe(game.names[0]) ? [0, 1] : [1, 0];
  fill($("#players"), ...seats.map((seat) => player(game, seat, step.badges?.[seat])));

  const waiting = isSending ? "Sending…" : `Waiting for ${opponent}`;
  fill($("#prompt"), end ? verdict(game) : problem ? "Not connected" : (step.prompt ?? waiting));
  const about = end || step.isNeeded ? step.about : (news(game) ?? step.about);
  fill($("#about"), problem?.text ?? (remarkOn(game) || about));

  const review = el("a.button", { href: ROOT + reviewPath(id) }, "Review");
  const choices = end ? [review, tournamentButton(game) || rematchButton(game)] : step.choices;
  fill($("#choices"), ...(problem?.cure ? [problem.cure] : choices));

  settleChoices(game);

  const offer = drawOffer(game);
  const [accept, decline] = [
    button("Accept", "accept-draw", id),
    button("Decline", "decline-draw", id),
  ];
  fill(
    $("#draw-offer"),
    offer && el("div", {}, el("b", {}, `${opponent} offers a draw`), accept, decline),
  );

  const hasOffered = isMe(state.draw ?? "-");
  const isUnread = attention.value.unread.includes(opponent);
  fill(
    $("#tools"),
    terms.hints === "on" && tool("Hint", "hint", "hint", "", isDue),
    ...step.tools,
    !terms.level &&
      tool(hasOffered ? "Offered" : "Draw", "draw", "draw", String(id), !end && !hasOffered),
    tool("Resign", "resign", "move", "RESIGN", !end),
    !terms.level &&
      tool("Chat", "chat", "thread", String(id), true, { class: isUnread && "unread" }),
    tool("Rules", "rules", "rules"),
  );
  $("#table .chat").hidden = Boolean(terms.level);
  drawChat($("#table .chat"), String(id));
}

onRedraw(() => {
  const [game, mine] = [tableGame(), model.value.games[shownGame()]];
  const hadFocus = $("#table").contains(document.activeElement);
  $("#page").hidden = Boolean(game);
  $("#table").hidden = !game;
  keepInFront($("#toast"), game ? $("#table") : document.body);
  document.body.classList.toggle("at-table", Boolean(game));
  $("#verdict").hidden = !(mine && !game);
  fill($("#verdict"), ...(mine && !game ? [el("b", {}, verdict(mine)), rematchButton(mine)] : []));
  if (game) drawTable(game);
  else for (const each of document.querySelectorAll("#table [data-drawn]")) each.replaceChildren();
  if (hadFocus && document.activeElement === document.body)
    $("#main").focus({ preventScroll: true });
});

addEventListener("resize", redraw); // the chat may have come into sight

on("rules", () => showDialog($("#rules", HTMLDialogElement)));
on("hint", async () => {
  const game = tableGame();
  if (!game) return;
  remark(game, "The house is thinking…");
  const reply = (await signIn()) ? await ask(`@${game.id} HINT`) : DOWN;
  const words = reply.lines.find((line) => line.words[0] === "HINT")?.words.slice(1);
  if (!words) return remark(game, explain(reply), true);
  const outlook = { WIN: " It wins.", LOSS: " Even so, perfect play beats you." }[
    words.at(-1) ?? ""
  ];
  const advice = GAMES[game.code].suggest(game, outlook ? words.slice(0, -1) : words);
  remark(game, `Hint: ${advice}.${outlook ?? ""}`);
});
