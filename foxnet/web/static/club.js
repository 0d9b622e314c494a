// Tournaments, and the puzzle of the day.

import { on } from "./actions.js";
import { confirm, onSubmit, showDialog } from "./dialogs.js";
import { $, el, fill } from "./dom.js";
import { ask, hear } from "./link.js";
import { digits, marks } from "./pieces.js";
import { explain } from "./refusals.js";
import { command, signIn } from "./session.js";

/** @type {Record<string, [string, string]>} the orders that can't be taken back */
const QUESTIONS = {
  LEAVE: ["Drop out? Once it has started, you forfeit your unplayed games.", "Drop out"],
  REMOVE: ["Remove this player? They forfeit their unplayed games.", "Remove"],
  CLOSE: ["End the tournament as it stands?", "End it"],
};

const puzzle = $("#puzzle", HTMLDialogElement);

on("tour", async (order) => {
  const question = QUESTIONS[order.split(" ")[0]];
  if ((await signIn()) && (!question || (await confirm(...question)))) command(`TOUR ${order}`);
});

on("puzzle", async () => {
  if (!(await signIn())) return;
  const { ok, lines } = await command("PUZZLE");
  if (!ok) return;
  const clues = lines.filter(({ words }) => words[0] === "CLUE");
  fill($("#clues"), ...clues.map(({ words }) => el("li", {}, digits(words[1]), marks(words[2]))));
  showDialog(puzzle);
});

hear("STREAK", ({ words: [, days], fields: { left, solved, solvers } }) => {
  const isDone = solved === "yes" || left === "0";
  const today = solved === "yes" ? "Solved!" : `Tries left: ${left}.`;
  const next = isDone ? " The next comes at 0:00 UTC." : "";
  fill($("#streak"), el("b", {}, today), ` Streak: ${days}. Solvers today: ${solvers}.${next}`);
  $("#try").hidden = $("#send-try").hidden = isDone;
});

onSubmit(puzzle, async ({ number }) => {
  const reply = await ask(`PUZZLE ${number}`);
  if (!reply.ok) return explain(reply);
  return reply.value === "SOLVED" ? "" : "That does not fit every clue.";
});
