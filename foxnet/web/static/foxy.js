// Foxy at the table: the board, by taps, by dragging or by the keyboard, and the list of moves.

import { on } from "./actions.js";
import { $, button, el, fill, redraw } from "./dom.js";
import { draft, isMe, myName, setDraft, stepOf } from "./model.js";
import { play, remark, tableGame, tool } from "./play.js";
import { CORNERS, opposite, positionAfter, ray, SQUARES } from "./position.js";
import { moveOnItsWay } from "./sync.js";

/** @typedef {import("./model.js").Game} Game */
/** @typedef {import("./position.js").Position} Position */

const COLOURS = /** @type {const} */ (["yellow", "blue"]);
const GOAL =
  "Your piece is a tube, which drops stones in the empty holes that it crosses. Empty it first to win.";
const HOW_TO_MOVE =
  "Drag your piece, or tap a lit square twice. Its number says how many stones you would drop.";
const MAY_SWAP = "They may then swap, and take yellow from you.";
const SWAPPED =
  "They took over yellow and your first move, as the second player may. Blue is now yours.";
const DRAG_PX = 8;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -6, ArrowDown: 6 };

const board = $("#board");

let hovered = ""; // the square under the mouse, the focus or a dragged tube
let focused = ""; // the one square that Tab stops at
/** @type {PointerEvent | undefined} */
let grip; // the press that began a drag of my tube

/**
 * Draw the board and the moves, and say what else the table is to show.
 * @param {Game} game
 * @param {boolean} isDue
 * @returns {import("./play.js").Step}
 */
export function draw(game, isDue) {
  const { id, names, state, terms } = game;
  const position = positionAfter([...game.events, ...eventOnItsWay(game)]);
  const chosen = isDue ? draft(stepOf(game)) : "";
  if (board.dataset.game !== String(id)) {
    board.replaceChildren(); // so that nothing slides over from another game
    [board.dataset.game, focused] = [String(id), ""];
  }
  drawBoard(game, position, isDue ? state.due : "", chosen);
  drawMoves(position);
  const badges = names.map((name) => {
    const colour = position.yellow === name ? "yellow" : "blue";
    const left = position.tubes[colour]?.left;
    const label = { role: "img", "aria-label": `${colour}, ${left} stones left` };
    return left !== undefined && el(`i.tube.${colour}`, label, String(left));
  });
  const mayUndo = isDue && position.moves.some(({ name }) => isMe(name));
  const tools = [Boolean(terms.level) && tool("Take back", "undo", "move", "UNDO", mayUndo)];
  const about = !(game.end || position.moves.length) && GOAL;
  return { badges, tools, about, choices: [], ...(isDue && stepFor(game, chosen)) };
}

/**
 * Choose the move of a hint on the board, and return it in words.
 * @param {Game} game
 * @param {string[]} words
 */
export function suggest(game, [verb, ...rest]) {
  const stop = listed(game, "stops")[listed(game, "legal").indexOf(rest.join(""))];
  setDraft(stepOf(game), verb === "T" ? stop : rest.join(" ").replaceAll(",", " "));
  return { T: `move to ${stop}`, D: `corner ${rest}`, P: "these stones" }[verb] ?? "swap";
}

/**
 * The prompt and the choices of the step that is due to me.
 * @param {Game} game
 * @param {string} chosen
 */
function stepFor(game, chosen) {
  const { state, opponent } = game;
  const line = moveTo(game, chosen);
  const sendButton = (/** @type {string} */ label, move = line) =>
    button(label, "move", move, { class: "primary", "aria-disabled": !move && "true" });
  const slide = sendButton(line ? `Move to ${chosen}` : "Move");
  switch (state.due) {
    case "P": {
      const count = chosen ? chosen.split(" ").length : 0;
      const lay = sendButton("Lay these", count === Number(state.lay) ? `P ${chosen}` : "");
      const scatter = count ? "Scatter all" : "Scatter them"; // it keeps none of those chosen
      return {
        prompt: `Lay the grey stones: ${count} of ${state.lay}`,
        about: "They block holes for both players. Tap the holes that you want, or scatter them.",
        choices: [button(scatter, "move", "P", { class: !count && "primary" }), lay],
      };
    }
    case "D":
      return {
        prompt: "Pick a corner",
        about:
          "Your piece, a yellow tube of 11 stones, starts there. The first to drop them all wins.",
        choices: [sendButton(line ? `Start on ${chosen}` : "Start")],
      };
    case "SWAP":
      return {
        prompt: "Move blue, or swap",
        about: `Tap a lit square to move. Or swap, if ${opponent} began too well: yellow is then yours.`,
        choices: [button("Swap", "move", "SWAP"), slide],
      };
    default:
      return { ...slidePrompt(game, line && chosen), choices: [slide] };
  }
}

/**
 * The prompt for a slide. The first warns of the swap, and the one after a swap announces it.
 * @param {Game} game
 * @param {string} stop the square that is chosen, if any
 */
function slidePrompt(game, stop) {
  const latest = game.events.filter((line) => !line.startsWith("DRAW")).at(-1);
  const [isFirst, isSwapped] = [game.state.next === "1", latest?.startsWith("SWAP")];
  const prompt = isSwapped ? "Swapped! Your move, as blue" : "Your move";
  if (stop) {
    const count = fillsOf(game, stop).length;
    const drops = `That drops ${count || "no"} stone${count === 1 ? "" : "s"}. Tap again to move.`;
    return { prompt, about: isFirst ? `${drops} ${MAY_SWAP}` : drops };
  }
  if (isSwapped) return { prompt, about: el("b.notable", {}, SWAPPED), isNeeded: true };
  if (!isFirst) return { prompt, about: HOW_TO_MOVE };
  const advice = "Tap a lit square. A strong start is a risk. ";
  return { prompt, about: el("span", {}, advice, el("b", {}, MAY_SWAP)), isNeeded: true };
}

/**
 * The items of a field of STATE.
 * @param {Game} game
 * @param {string} field
 */
function listed({ state }, field) {
  return state[field]?.split(",") ?? [];
}

/**
 * The holes that my tube would fill on its way to a square.
 * @param {Game} game
 * @param {string} square
 * @returns {string[]}
 */
function fillsOf(game, square) {
  return listed(game, "fills")[listed(game, "stops").indexOf(square)]?.match(/\w+/g) ?? [];
}

/**
 * The legal move that puts my tube on a square, or nothing.
 * @param {Game} game
 * @param {string} square
 */
function moveTo(game, square) {
  if (game.state.due === "D") return CORNERS.includes(square) ? `D ${square}` : "";
  return (
    listed(game, "legal")[listed(game, "stops").indexOf(square)]?.replace(/\D+/, "T $& ") ?? ""
  );
}

/**
 * My slide as the event that it will be, so that the tube need not wait for the station.
 * @param {Game} game
 */
function eventOnItsWay(game) {
  const line = moveOnItsWay(game);
  const stop =
    line.startsWith("T ") && listed(game, "stops").find((each) => moveTo(game, each) === line);
  return stop ? [`${line} #${game.state.next} ${myName()} at=${stop}`] : [];
}

/**
 * @param {Game} game
 * @param {Position} position
 * @param {string | undefined} due
 * @param {string} chosen a square, or the stones that I have laid
 */
function drawBoard(game, position, due, chosen) {
  const colour = isMe(position.yellow) || due === "D" ? "yellow" : "blue";
  const mine = position.tubes[colour];
  const shown = due && due !== "P" ? [hovered, chosen].find((each) => moveTo(game, each)) : "";
  const path = shown && mine ? ray(mine.at, shown) : [];

  const squares = SQUARES.map((name) => {
    const stone = due === "P" && chosen.includes(name) ? "grey" : position.stones[name];
    const look = CORNERS.includes(name) ? "corner" : stone ? `stone.${stone}` : "hole";
    const tube = COLOURS.find((each) => position.tubes[each]?.at === name);
    const content = { corner: "corner", hole: "empty hole" }[look] ?? `${stone} stone`;
    const isTarget = Boolean(due && moveTo(game, name));
    const fills = isTarget && mine ? fillsOf(game, name) : undefined;
    const effect = fills ? `. Moving here fills ${fills.join(", ") || "nothing"}` : "";
    const isActive = isTarget || (due === "P" && look !== "corner");
    const element = el(`button.${look}`, {
      "data-do": "square",
      "data-with": name,
      "data-repeats": (name !== chosen || due === "P") && "",
      "data-drops": fills?.length || undefined,
      "aria-label": `${name}, ${tube ? `${tube} tube` : content}${effect}`,
      "aria-disabled": !isActive && "true",
      "aria-pressed": isActive && String(chosen.includes(name)),
      tabindex: name === (focused || mine?.at || SQUARES[0]) ? 0 : -1,
    });
    element.classList.toggle("trail", position.trail.includes(name) && !shown);
    element.classList.toggle("target", isTarget);
    element.classList.toggle("path", path.includes(name) || name === shown);
    element.classList.toggle("grip", Boolean(due) && tube === colour);
    if (shown && fillsOf(game, shown).includes(name)) element.classList.add("filling", colour);
    return element;
  });
  const tubes = COLOURS.map((each) => {
    const tube = position.tubes[each];
    return tube && piece(`${each}.${each === colour ? "own" : ""}`, tube.at, String(tube.left));
  });
  const ghosts = shown
    ? [
        piece(
          `${colour}.ghost`,
          shown,
          mine ? String(mine.left - fillsOf(game, shown).length) : "",
        ),
        !mine && piece("blue.ghost", opposite(shown), ""),
      ]
    : [];
  fill(board, ...squares, ...tubes, ...ghosts);
}

/**
 * A tube, which lies over the squares so that it can slide.
 * @param {string} classes
 * @param {string} square
 * @param {string} label
 */
function piece(classes, [file, rank], label) {
  const place = { "data-file": file, "data-rank": rank, "aria-hidden": "true" };
  return el(`i.tube.piece.${classes}`, { ...place, "data-with": classes }, label);
}

/** @param {Position} position */
function drawMoves({ moves }) {
  const [list, before] = [$("#moves"), $("#moves").textContent];
  const rows = moves.map(({ colour, to, drops }) =>
    el(`li.${colour}`, {}, to || "swap", drops > 0 && el("small", {}, ` +${drops}`)),
  );
  fill(list, ...rows);
  if (list.textContent !== before) list.scrollTo(list.scrollWidth, list.scrollHeight);
}

/** @param {EventTarget | null} target */
function squareOf(target) {
  return (
    (target instanceof HTMLButtonElement && board.contains(target) && target.dataset.with) || ""
  );
}

/** @param {string} square */
function hover(square) {
  if (square !== hovered) redraw();
  hovered = square;
}

function release() {
  grip = undefined;
  board.classList.remove("dragging");
  hover("");
}

board.addEventListener("pointerdown", (event) => {
  if (event.target instanceof Element && event.target.matches(".grip")) grip = event;
});
addEventListener("pointermove", ({ clientX, clientY, pointerType }) => {
  if (grip) {
    const [dx, dy] = [clientX - grip.clientX, clientY - grip.clientY];
    if (Math.hypot(dx, dy) > DRAG_PX) board.classList.add("dragging");
    board.style.setProperty("--drag", `${dx}px ${dy}px`);
  }
  if (board.offsetParent && (grip || pointerType === "mouse")) {
    hover(squareOf(document.elementFromPoint(clientX, clientY)));
  }
});
addEventListener("pointercancel", release);
addEventListener("pointerup", () => {
  const game = tableGame();
  if (!grip) return;
  if (game && board.classList.contains("dragging") && moveTo(game, hovered))
    play(moveTo(game, hovered));
  release();
});
addEventListener("visit", release);

board.addEventListener("keydown", (event) => {
  const [from, step] = [squareOf(event.target), ARROWS[event.key]];
  const to = SQUARES[SQUARES.indexOf(from) + step];
  if (step) event.preventDefault();
  if (!to || (to[0] !== from[0] && to[1] !== from[1])) return;
  focused = to;
  hover(to);
  $(`#board button[data-with=${to}]`).focus();
});

on("square", (name) => {
  const game = tableGame();
  if (!game) return;
  const chosen = draft(stepOf(game));
  [focused, hovered] = [name, ""];
  if (game.state.due === "P") {
    const laid = new Set(chosen.match(/\w+/g));
    if (!laid.delete(name) && laid.size < Number(game.state.lay)) laid.add(name);
    setDraft(stepOf(game), [...laid].join(" "));
  } else if (name !== chosen) setDraft(stepOf(game), name);
  else if (moveTo(game, name)) play(moveTo(game, name));
  remark(game, "");
});
