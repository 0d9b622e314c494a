// Fox and Hound at the table: the prompt and the choices of each step. notes.js and keypad.js draw
// the rest.

import { on } from "./actions.js";
import { toast } from "./dialogs.js";
import { button, el } from "./dom.js";
import { choiceKey, draftKey, drawKeypad, guessAhead, keypadVerb } from "./keypad.js";
import { draft, isMe, isSecretKept, setDraft, stepOf } from "./model.js";
import { cluesOf, drawNotes, pencilRow } from "./notes.js";
import { answerTo, digits, marks, PLACES } from "./pieces.js";
import { play, tableGame, tool } from "./play.js";

/** @typedef {import("./model.js").Game} Game */
/** @typedef {import("./notes.js").Clue} Clue */

const SOLVED = "FFFFF";

/**
 * Draw the notes and the keypad, and say what else the table is to show.
 * @param {Game} game
 * @param {boolean} isDue
 * @returns {import("./play.js").Step}
 */
export function draw(game, isDue) {
  const { terms, state, end } = game;
  const [mine, theirs] = cluesOf(game);
  const isAuto = state.mode === "AUTO";
  const maySwitch = isAuto || state.mode === "TYPED";
  const pressed = { "aria-pressed": String(isAuto), title: "Answer for me" };
  const tools = [
    terms.fouls === "classic" && tool("Foul", "foul", "move", "FOUL", isDue && Boolean(state.foul)),
    tool("Auto", "auto", "auto", "", maySwitch, pressed),
  ];
  drawNotes(game, guessAhead(game));
  drawKeypad(game, isDue);
  const isLastGuess =
    mine.at(-1)?.answer === SOLVED && `You have it. ${game.opponent} has one last guess.`;
  const step = isDue ? stepFor(game, mine, theirs) : { about: end ? secrets(game) : isLastGuess };
  return { tools, choices: [pencilRow(game)], ...step };
}

/**
 * The true answer that has replaced a wrong one, if this event is such a correction.
 * @param {Game} game
 * @param {string} event
 */
export function correction(game, event) {
  const [, kind, name, ordinal] = event.split(" ");
  const clue = kind === "FIXED" && cluesOf(game)[Number(isMe(name))][Number(ordinal.slice(1)) - 1];
  return clue && el("span", {}, ` ${clue.guess} gets `, marks(clue.answer));
}

/**
 * Key in the move of a hint, and return it in words.
 * @param {Game} game
 * @param {string[]} words
 */
export function suggest(game, [verb, ...rest]) {
  if (rest.length && verb === keypadVerb(game)) setDraft(draftKey(game, verb), rest.at(-1) ?? "");
  if (rest.length && (verb === "ADMIT" || verb === "PROVE")) setDraft(choiceKey(game), rest[0]);
  const names = { G: "guess", R: "answer", S: "have one dealt", FOUL: "call a foul" };
  return [new Map(Object.entries(names)).get(verb) ?? verb.toLowerCase(), ...rest].join(" ");
}

/**
 * The prompt and the choices of the step that is due to me.
 * @param {Game} game
 * @param {Clue[]} mine
 * @param {Clue[]} theirs
 * @returns {Partial<import("./play.js").Step>}
 */
function stepFor(game, mine, theirs) {
  const { state, terms, opponent } = game;
  switch (state.due) {
    case "S":
      return {
        prompt: "Pick your secret",
        about: "Key in five different digits, or have them dealt.",
        choices: [
          button("On paper", "move", "S PAPER"),
          button("Deal me one", "move", "S", { class: "primary" }),
        ],
      };
    case "G":
      return guessing(game, mine, theirs);
    case "R": {
      const rows = [
        ["Their guess", state.asked],
        ["Your secret", state.secret],
      ];
      const compared = rows.flatMap(([label, number]) => [
        el("span", {}, label),
        " ",
        digits(number ?? ""),
        " ",
      ]);
      const earlier = theirs.filter(({ answer }) => answer);
      const mayCorrect = isSecretKept(game) && terms.fouls === "auto" && earlier.length > 0;
      return {
        prompt: `Answer ${state.asked}`,
        about: state.secret
          ? el("span.compare", {}, ...compared)
          : "A fox for each digit in its place, and a hound for each one elsewhere.",
        isNeeded: true,
        ...(mayCorrect && { choices: [answerMenu(game, "Answer this guess", "Correct", earlier)] }),
      };
    }
    case "ADMIT":
      return {
        prompt: `${opponent} calls a foul`,
        about: keypadVerb(game)
          ? "If an answer of yours was wrong, choose it and key in the true one."
          : "Was an answer of yours wrong?",
        isNeeded: true,
        choices: [
          keypadVerb(game)
            ? answerMenu(game, "Which answer?", "", theirs)
            : button("Admit it", "move", "ADMIT"),
          button("Deny it", "move", "DENY"),
        ],
      };
    case "INSIST":
      return {
        prompt: `${opponent} denies the foul`,
        about: "Concede, and they get free guesses. Insist, and whoever is wrong loses.",
        isNeeded: true,
        choices: [button("Concede", "move", "CONCEDE"), button("Insist", "move", "INSIST")],
      };
    case "PROVE": {
      const number = draft(choiceKey(game));
      const look = { class: "primary", "aria-disabled": !number && "true" };
      return {
        prompt: `Their secret is ${state.shown}`,
        about: "Which answer was wrong? If you pick one that was right, you lose.",
        isNeeded: true,
        choices: [
          answerMenu(game, "Which answer?", "", mine),
          button("Prove it", "move", `PROVE ${number}`, look),
        ],
      };
    }
    default: {
      const salt = el("input", {
        "aria-label": "The salt of your seal",
        placeholder: "Salt",
        value: draft(choiceKey(game)),
      });
      return { prompt: "Show your secret", ...(state.mode === "SEAL" && { choices: [salt] }) };
    }
  }
}

/**
 * The prompt for my guess.
 * @param {Game} game
 * @param {Clue[]} mine
 * @param {Clue[]} theirs
 */
function guessing(game, mine, theirs) {
  const { state, terms, opponent } = game;
  if (theirs.at(-1)?.answer === SOLVED) {
    const about = `${opponent} has found your secret. Find theirs now, and it is a draw.`;
    return { prompt: "Your last guess", about, isNeeded: true };
  }
  const prompt = Number(state.extra) ? `Extra guess, ${state.extra} to go` : "Your guess";
  const typed = draft(draftKey(game, "G"));
  const clash = 1 + mine.findIndex(({ guess, answer }) => answerTo(guess, typed) !== answer);
  if (!mine.length) return { prompt, about: "Key in any five different digits." };
  if (state.fit === "0") return { prompt, about: "No number fits their answers: one is wrong." };
  if (terms.hints !== "on") return { prompt };
  const doubt = typed.length === PLACES && clash ? ` Answer ${clash} rules this one out.` : "";
  return { prompt, about: `Numbers that still fit: ${state.fit}.${doubt}` };
}

/** @param {Game} game */
function secrets({ end }) {
  const shown = end
    .split(" ")
    .slice(3)
    .map((each) => each.split("="));
  const parts = shown.map(([name, number]) => [
    isMe(name) ? "Your secret " : "Theirs ",
    digits(number),
    " ",
  ]);
  return el("span.secrets", {}, ...parts.map((each) => el("span", {}, ...each)));
}

/**
 * A menu of answers, for a step that must name one.
 * @param {Game} game
 * @param {string} none the label of the option that names no answer
 * @param {string} verb begins the label of every other option
 * @param {Clue[]} clues
 */
function answerMenu(game, none, verb, clues) {
  const labels = clues.map(
    ({ guess, answer }, n) => `${verb} ${n + 1}: ${guess} ${answer.replace("-", "none")}`,
  );
  const options = [none, ...labels].map((label, n) =>
    el("option", { value: n || "", selected: String(n) === draft(choiceKey(game)) }, label),
  );
  return el("select", { "aria-label": "Which answer", "data-with": stepOf(game) }, ...options);
}

on("auto", async () => {
  const wasOn = tableGame()?.state.mode === "AUTO";
  await play(wasOn ? "AUTO OFF" : "AUTO");
  if (wasOn === (tableGame()?.state.mode === "AUTO")) return; // it was refused
  toast(`Auto is ${wasOn ? "off: you answer their guesses" : "on: the station answers for you"}.`);
});
