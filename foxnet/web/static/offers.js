// Starting a game: against the house, by an offer or a challenge, or by accepting one.

import { on } from "./actions.js";
import { confirm, onSubmit, showDialog, toast } from "./dialogs.js";
import { $ } from "./dom.js";
import { ask, DOWN } from "./link.js";
import { isMe, isQuick, model, myName } from "./model.js";
import { shownGame, shownPath, visit } from "./pages.js";
import { explain } from "./refusals.js";
import { command, signIn } from "./session.js";
import { allOffers, park, refresh } from "./sync.js";

/** @typedef {import("./link.js").Reply} Reply */

const dialog = $("#terms", HTMLDialogElement);

let isForTournament = false; // whether the form holds one, or else starts a game

/** @param {string} name */
function field(name) {
  return $(`#terms [name=${name}]`, HTMLInputElement);
}

/**
 * Send a command that begins a game or makes an offer, and go to the game if it has begun.
 * An offer is parked, so that the station does not move me to its table when it is taken.
 * @param {string} line
 */
async function propose(line) {
  if (!(await signIn())) return DOWN;
  park();
  const reply = await ask(line);
  const id = Number(reply.value);
  if (reply.ok && reply.lines.some(({ about, words }) => words[0] === "GAME" && !about)) {
    await refresh(id);
    visit(`/game/${id}`);
  } else {
    park();
    await refresh();
    if (reply.ok && !model.value.offers.some((offer) => offer.id === id)) {
      await refresh(id); // it was taken before it could be listed
      const game = model.value.games[id];
      if (game && isQuick(game)) dispatchEvent(new CustomEvent("taken", { detail: id }));
    }
  }
  return reply;
}

/** @param {string} line */
async function proposeOrToast(line) {
  const reply = await propose(line);
  if (!reply.ok && myName()) toast(explain(reply));
}

/**
 * Whether to go on with an offer. The station would pair it with any open offer of the same terms,
 * whoever is to begin, so the player is asked if that would overrule their choice.
 * @param {string} game
 * @param {Record<string, string>} chosen
 */
async function agreesOnFirst(game, { first, vs = "", ...chosen }) {
  const terms = { away: "600", proof: undefined, ...chosen };
  const like = (await allOffers())?.find(
    (offer) =>
      offer.code === game &&
      (vs ? offer.maker === vs.toUpperCase() && isMe(offer.target) : !offer.target) &&
      !isMe(offer.maker) &&
      Object.entries(terms).every(([name, value]) => offer.terms[name] === value),
  );
  if (!like || like.terms.first !== first) return true;
  const detail = `In that offer ${first === "me" ? "they begin" : "you begin"}.`;
  return confirm(`${like.maker} offers this game already`, "Accept it", detail);
}

/** Hide and disable the terms that do not apply, which leaves them out of the form's values. */
function showTermsThatApply() {
  const against = isForTournament ? "TOUR" : field("against").value;
  const applies = {
    against: !isForTournament,
    vs: against === "name",
    level: against === "BOT",
    title: isForTournament,
    enters: isForTournament,
    first: !isForTournament,
    hints: against !== "BOT",
    fouls: field("game").value === "FH",
  };
  for (const [name, isShown] of Object.entries(applies)) {
    $(`[data-term=${name}]`).hidden = field(name).disabled = !isShown;
  }
  $("#terms-title").textContent = isForTournament ? "Hold a tournament" : "New game";
  $("#propose").textContent =
    { BOT: "Play", name: "Challenge", TOUR: "Open it" }[against] ?? "Offer";
}

/** @param {Record<string, string>} values */
async function chooseTerms(values, forTournament = false) {
  if (!(await signIn()) && !myName()) return;
  isForTournament = forTournament;
  for (const [name, value] of Object.entries(values)) field(name).value = value;
  showTermsThatApply();
  showDialog(dialog);
}

dialog.addEventListener("change", showTermsThatApply);

onSubmit(dialog, async ({ game, against, title, enters, ...terms }) => {
  if (terms.fouls === "proof") Object.assign(terms, { fouls: "classic", proof: "on" });
  const words = Object.entries(terms).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  if (!(await signIn())) return explain(DOWN);
  if (isForTournament) {
    const reply = await ask(["TOUR NEW", game, ...words].join(" "));
    if (!reply.ok) return explain(reply);
    visit(`/tour/${reply.value}`);
    if (title) await command(`TOUR NAME ${reply.value} ${title}`);
    if (enters) await command(`TOUR JOIN ${reply.value}`);
    return;
  }
  if (against !== "BOT" && !(await agreesOnFirst(game, terms))) return "";
  const reply = await propose(["NEW", game, against === "BOT" ? against : "", ...words].join(" "));
  if (!reply.ok) return explain(reply);
  if (shownGame() !== Number(reply.value)) visit("/");
});

on("offer", (game) => chooseTerms({ game, against: "" }));
on("organise", () => chooseTerms({}, true));
on("challenge", (vs) => chooseTerms(vs === "BOT" ? { against: vs } : { against: "name", vs }));
on("house", async (game) => {
  const levels = $("#level", HTMLDialogElement);
  await showDialog(levels);
  if (levels.returnValue) await proposeOrToast(`NEW ${game} BOT level=${levels.returnValue}`);
});
on("accept", (id) => proposeOrToast(`JOIN ${id}`));
on("again", (id) => proposeOrToast(`AGAIN ${id}`));
on("cancel", (id) => command(`CANCEL ${id}`).then(() => refresh()));

// Go to the game of an offer that has been taken, if I was only waiting for that.
addEventListener("taken", (event) => {
  const id = /** @type {CustomEvent<number>} */ (event).detail;
  const [game, shown] = [id, shownGame()].map((each) => model.value.games[each]);
  const isWaiting = shownPath() === "/" || (shown?.end && shown.opponent === game?.opponent);
  if (isWaiting && !document.querySelector("dialog[open]")) visit(`/game/${id}`);
});
