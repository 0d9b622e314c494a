// Puts the protocol's lines into the station's own sentences.

import { parse } from "./link.js";
import { isMe } from "./model.js";
import { EVENTS, HOW, NO_WINNER, REPLAY, TERMS, UNITS_S, WINS } from "./wording.js";

const USUAL_AWAY_S = 600;

/**
 * @param {string} template with fields such as {name}
 * @param {Record<string, string | undefined>} fields
 */
function format(template, fields) {
  return template.replace(/{(\w+)}/g, (_, name) => fields[name] ?? "");
}

/**
 * A length of time, in the largest unit that measures it exactly.
 * @param {number} seconds
 */
function span(seconds) {
  const [[unit, length]] = Object.entries(UNITS_S).filter(([, each]) => seconds % each === 0);
  return `${seconds / length} ${unit}${seconds > length ? "s" : ""}`;
}

/** @param {import("./model.js").Terms} terms */
export function termsInWords({ step, away, first, ...others }) {
  const isAwayOdd =
    Number(away) !== USUAL_AWAY_S && Number(away) > 0 && Number(step) < UNITS_S.hour;
  const pairs = Object.entries(others).map((pair) => pair.join("="));
  return [
    Number(step) ? format(TERMS.step, { time: span(Number(step)) }) : TERMS["step=0"],
    isAwayOdd && format(TERMS.away, { time: span(Number(away)) }),
    ...pairs.filter((pair) => !(others.level && pair === "hints=on")).map((pair) => TERMS[pair]),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {import("./model.js").Game} game that is over */
export function verdict({ end }) {
  const [, winner, reason] = end.split(" ");
  if (winner === "-") return NO_WINNER[reason] ?? "Nobody wins";
  return format(WINS[Number(isMe(winner))], { winner, how: HOW[reason] });
}

/** @param {string} event a foul, a kept or shown secret, a swap, or a move taken back */
export function caption(event) {
  const { words, fields } = parse(event);
  const [verb, name, third] = words[0] === "FOUL" ? [`FOUL ${words[1]}`, ...words.slice(2)] : words;
  const text = (EVENTS[verb] ?? EVENTS[`${verb} ${third}`])?.[Number(isMe(name))];
  const whole = Number(fields.replay) ? `${text}. ${REPLAY}.` : `${text}.`;
  return text && format(whole, { ...fields, name, number: third, ordinal: third?.slice(1) });
}
