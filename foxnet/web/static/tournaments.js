// Sends the commands of a tournament's page: to enter, to leave, and the organiser's.

import { on } from "./actions.js";
import { confirm } from "./dialogs.js";
import { command, signIn } from "./session.js";

/** @type {Record<string, [string, string, string]>} the question before each that can't be taken back */
const QUESTIONS = {
  LEAVE: ["Drop out?", "Drop out", "Once it has started, you forfeit your unplayed games."],
  REMOVE: ["Remove this player?", "Remove", "They forfeit their unplayed games."],
  CLOSE: ["End the tournament as it stands?", "End it", "Games that are in play will not count."],
};

/** @param {Element} field for the link to this page, which only the browser knows behind a proxy */
export function draw(field) {
  field.setAttribute("value", location.href);
}

on("tour", async (order) => {
  const question = QUESTIONS[order.split(" ")[0]];
  if ((await signIn()) && (!question || (await confirm(...question)))) command(`TOUR ${order}`);
});
