// Foxy's board, and the position to which a game's events lead. STATE says what is legal.

/**
 * @typedef {object} Position
 * @property {Record<string, string>} stones the colour in each full hole
 * @property {Record<string, {at: string, left: number} | undefined>} tubes by colour
 * @property {string} yellow who has that tube
 * @property {string[]} trail the squares of the latest slide
 * @property {{name: string, colour: string, to: string, drops: number}[]} moves a swap has no `to`
 */

const STONES = 11;

/** As they are drawn: from a6 to f1. */
export const SQUARES = [..."654321"].flatMap((rank) => [..."abcdef"].map((file) => file + rank));
export const CORNERS = ["a1", "f1", "a6", "f6"];

/** @param {string} square */
export function opposite(square) {
  return SQUARES[SQUARES.length - 1 - SQUARES.indexOf(square)];
}

/**
 * The squares of a straight slide, with both of its ends.
 * @param {string} from
 * @param {string} to
 */
export function ray(from, to) {
  const [start, stop] = [SQUARES.indexOf(from), SQUARES.indexOf(to)];
  const distance = Math.max(...[0, 1].map((n) => Math.abs(to.charCodeAt(n) - from.charCodeAt(n))));
  return Array.from(
    { length: distance + 1 },
    (_, n) => SQUARES[start + ((stop - start) / distance) * n],
  );
}

/**
 * @param {string[]} events
 * @returns {Position}
 */
export function positionAfter(events) {
  /** @type {Position} */
  const position = { stones: {}, tubes: {}, yellow: "", trail: [], moves: [] };
  const { stones, tubes, moves } = position;
  for (const [verb, first, second, , name, at] of standing(events)) {
    const colour = name === position.yellow ? "yellow" : "blue";
    const tube = tubes[colour];
    if (verb === "P") for (const square of first.split(",")) stones[square] = "grey";
    else if (verb === "D") {
      tubes.yellow = { at: first, left: STONES };
      tubes.blue = { at: opposite(first), left: STONES };
      position.yellow = second;
    } else if (verb === "SWAP") {
      position.yellow = first;
      moves.push({ name: first, colour: "yellow", to: "", drops: 0 });
    } else if (verb === "T" && tube) {
      const to = at.replace("at=", "");
      position.trail = ray(tube.at, to);
      const holes = position.trail.filter((each) => !stones[each] && !CORNERS.includes(each));
      const filled = holes.slice(0, tube.left);
      for (const square of filled) stones[square] = colour;
      tubes[colour] = { at: to, left: tube.left - filled.length };
      moves.push({ name, colour, to, drops: filled.length });
    }
  }
  return position;
}

/**
 * The words of each event that has not been taken back.
 * @param {string[]} events
 */
function standing(events) {
  /** @type {string[][]} */
  const kept = [];
  for (const words of events.map((line) => line.split(" "))) {
    const movers = kept.map((each) => ({ T: each[4], SWAP: each[1] })[each[0]]);
    if (words[0] === "UNDO") kept.length = movers.lastIndexOf(words[1]);
    else kept.push(words);
  }
  return kept;
}
