// What the state of the link means to the player: a warning, and clocks that stand still.

import { button } from "./dom.js";
import { isMe, myName } from "./model.js";
import { isLive } from "./pages.js";
import { hasLink, holder } from "./session.js";
import { clock } from "./time.js";

/** @type {Record<string, string>} */
const TROUBLE = {
  DOWN: "No connection to the station. Trying again; your games are kept.",
  REPLACED: "You are playing on another device.",
  IDLE: "You have been away for a while.",
  KICKED: "The sysop has disconnected you. Your games are kept.",
  BANNED: "The sysop has barred you from this station.",
};

/** What is wrong with the link, if anything: a sentence, and a button if one can mend it. */
export function trouble() {
  const { status } = holder.value;
  const text = myName() ? TROUBLE[status] : !isLive() && "The station does not answer.";
  const cure =
    myName() && status !== "DOWN" && button("Play here", "resume", "", { class: "primary" });
  return text && !hasLink() ? { text, cure } : undefined;
}

/**
 * A seat's clock, by default mine. It stands still while the station holds it or is out of reach.
 * @param {import("./model.js").Game} game
 */
export function clockOf({ names, state, at }, seat = names.findIndex(isMe)) {
  const seconds = Number(state[`step${seat + 1}`]?.split(":")[1]);
  const { status, since } = holder.value;
  const runsFrom = at + 1000 * Number(state[`pause${seat + 1}`] ?? 0);
  return seconds > 0 && clock(seconds, runsFrom, status === "UP" ? undefined : since);
}
