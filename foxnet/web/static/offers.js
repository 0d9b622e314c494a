// Starting a game: against the house, by an offer or a challenge, or by accepting one.

import { address, refreshOffers } from "./desk.js";
import { $, on, onSubmit, showDialog } from "./dom.js";
import { ask } from "./link.js";
import { visit } from "./pages.js";
import { ROOT } from "./root.js";
import { command, signIn } from "./session.js";

const dialog = $("#terms", HTMLDialogElement);

/** @param {string} name */
function field(name) {
  return $(`#terms [name=${name}]`, HTMLInputElement);
}

/**
 * Whatever I sat at or offered goes on meanwhile.
 * @param {string} words
 */
async function propose(words) {
  ask("PARK");
  const reply = await ask(`NEW ${words}`);
  refreshOffers();
  return reply;
}

/** A term that does not apply is disabled, which leaves it out of the form's values. */
function showTermsThatApply() {
  const against = field("against").value;
  const applies = {
    vs: against === "name",
    level: against === "BOT",
    first: against !== "TOUR",
    fouls: field("game").value === "FH",
  };
  for (const [name, isShown] of Object.entries(applies)) {
    $(`[data-term=${name}]`).hidden = field(name).disabled = !isShown;
  }
  $("#terms-title").textContent = against === "TOUR" ? "Hold a tournament" : "Offer a game";
  $("#propose").textContent =
    { BOT: "Play", name: "Challenge", TOUR: "Open it" }[against] ?? "Offer";
}

/** @param {Record<string, string>} values */
async function chooseTerms(values) {
  if (!(await signIn())) return;
  for (const [name, value] of Object.entries(values)) field(name).value = value;
  showTermsThatApply();
  showDialog(dialog);
}

dialog.addEventListener("change", showTermsThatApply);

onSubmit(dialog, async ({ game, against, ...terms }) => {
  const words = Object.entries(terms).map((pair) => pair.join("="));
  if (against === "TOUR") {
    const { ok, value, hint } = await ask(["TOUR NEW", game, ...words].join(" "));
    return ok ? void visit(`${ROOT}/tour/${value}`) : hint;
  }
  const { ok, hint } = await propose([game, against === "BOT" ? against : "", ...words].join(" "));
  if (!ok) return hint.split(". See")[0];
});

on("offer", (game) => chooseTerms({ game, against: "" }));
on("organise", () => chooseTerms({ against: "TOUR" }));
on("challenge", (vs) => chooseTerms(vs === "BOT" ? { against: vs } : { against: "name", vs }));
on("tell", async (name) => (await signIn()) && address(name));
on("sit", async (id) => (await signIn()) && command(`SIT ${id}`).then(refreshOffers));
on("cancel", (id) => command(`CANCEL ${id}`).then(refreshOffers));
on("again", () => command("AGAIN").then(refreshOffers));
on("house", async (game) => {
  if (!(await signIn())) return;
  ask("PARK");
  command(`NEW ${game} BOT`);
});
