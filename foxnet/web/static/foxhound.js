// Fox and Hound at the table: the notes, the pencil marks and the keypad.

import { on } from "./actions.js";
import { $, button, el, fill, icon } from "./dom.js";
import { draft, isMe, setDraft, stepOf } from "./model.js";
import { answerTo, digits, marks } from "./pieces.js";
import { play, remark, tableGame, tool } from "./play.js";
import { Stored } from "./storage.js";
import { moveOnItsWay } from "./sync.js";

/** @typedef {import("./model.js").Game} Game */
/** @typedef {{guess: string, answer: string}} Clue */

const PLACES = 5;
const SOLVED = "FFFFF";
const PENCIL = ["", "out", "in"];
const PENCILLED_GAMES = 40;
/** @type {Record<string, string>} */
const PENCIL_NAMES = { out: "crossed out", in: "ringed" };
/** @type {Record<string, string>} */
const SEND_LABELS = { S: "Set", G: "Guess", R: "Answer", ADMIT: "Correct", REVEAL: "Show" };
/** @type {Record<string, string>} */
const UNSEEN_SECRETS = { DEALT: "dealt", PAPER: "on paper", SEAL: "sealed" };

const pencils = new Stored("pencil", /** @type {Record<number, Record<string, string>>} */ ({}));

/**
 * @param {Game} game
 * @param {boolean} isDue
 * @returns {import("./play.js").Step}
 */
export function draw(game, isDue) {
  const { terms, state, end } = game;
  const [mine, theirs] = notesOf(game);
  const isAuto = state.mode === "AUTO";
  const maySwitch = isAuto || state.mode === "TYPED";
  const pressed = { "aria-pressed": String(isAuto), title: "Answer for me" };
  const tools = [
    terms.fouls === "classic" && tool("Foul", "foul", "move", "FOUL", isDue && Boolean(state.foul)),
    tool("Auto", "auto", "auto", "", maySwitch, pressed),
  ];
  drawNotes(game, mine, theirs);
  drawKeypad(game, isDue);
  const isLastGuess =
    mine.at(-1)?.answer === SOLVED && `You have it. ${game.opponent} has one last guess.`;
  const step = isDue
    ? stepFor(game, mine, theirs)
    : { about: end ? secrets(game) : isLastGuess || mySecret(game) };
  return { tools, choices: [pencil(game)], ...step };
}

/**
 * Put a hint where its move is made, and say what it is.
 * @param {Game} game
 * @param {string[]} words
 */
export function suggest(game, [verb, ...rest]) {
  if (rest.length && verb === padOf(game)) setDraft(draftKey(game, verb), rest.at(-1) ?? "");
  if (rest.length && (verb === "ADMIT" || verb === "PROVE")) setDraft(whichKey(game), rest[0]);
  const names = { G: "guess", R: "answer", S: "have one dealt", FOUL: "call a foul" };
  return [new Map(Object.entries(names)).get(verb) ?? verb.toLowerCase(), ...rest].join(" ");
}

/**
 * My guesses and the opponent's that stand, with the move that is on its way.
 * @param {Game} game
 * @returns {Clue[][]}
 */
function notesOf(game) {
  /** @type {Clue[][]} */
  const [mine, theirs] = [[], []];
  for (const [verb, first, second, third, replay] of game.events.map((line) => line.split(" "))) {
    const count = Number((verb === "FOUL" ? third : second)?.slice(1));
    if (verb === "G")
      (isMe(third) ? mine : theirs).splice(count - 1, Infinity, { guess: first, answer: "" });
    if (verb === "R") (isMe(third) ? theirs : mine)[count - 1].answer = first;
    if (verb === "FOUL" && replay) (isMe(second) ? theirs : mine).length = count;
  }
  const [verb, guess] = moveOnItsWay(game).split(" ");
  if (verb === "G" && mine.length < Number(game.state.next) && game.state.due === "G") {
    mine.push({ guess, answer: "" });
  }
  return [mine, theirs];
}

/**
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
        about: "Key in five different digits. Or have them dealt, and your answers given for you.",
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
      const mayCorrect = isKept(game) && terms.fouls === "auto" && earlier.length > 0;
      return {
        prompt: `Answer ${state.asked}`,
        about: state.secret
          ? el("span.compare", {}, ...compared)
          : "A fox for each digit in its place, and a hound for each one elsewhere.",
        insists: true,
        ...(mayCorrect && { choices: [which(game, "Answer this guess", "Correct", earlier)] }),
      };
    }
    case "ADMIT":
      return {
        prompt: `${opponent} calls a foul`,
        about: padOf(game)
          ? "If an answer of yours was wrong, choose it and key in the true one."
          : el("span", {}, "Was an answer of yours wrong? ", mySecret(game)),
        insists: true,
        choices: [
          padOf(game)
            ? which(game, "Which answer?", "", theirs)
            : button("Admit it", "move", "ADMIT"),
          button("Deny it", "move", "DENY"),
        ],
      };
    case "INSIST":
      return {
        prompt: `${opponent} denies the foul`,
        about: "Concede, and they get free guesses. Insist, and whoever is wrong loses.",
        insists: true,
        choices: [button("Concede", "move", "CONCEDE"), button("Insist", "move", "INSIST")],
      };
    case "PROVE": {
      const number = draft(whichKey(game));
      const look = { class: "primary", "aria-disabled": !number && "true" };
      return {
        prompt: `Their secret is ${state.shown}`,
        about: "Which answer was wrong? If you pick one that was right, you lose.",
        insists: true,
        choices: [
          which(game, "Which answer?", "", mine),
          button("Prove it", "move", `PROVE ${number}`, look),
        ],
      };
    }
    default: {
      const salt = el("input", {
        "aria-label": "The salt of your seal",
        placeholder: "Salt",
        value: draft(whichKey(game)),
      });
      return { prompt: "Show your secret", ...(state.mode === "SEAL" && { choices: [salt] }) };
    }
  }
}

/**
 * @param {Game} game
 * @param {Clue[]} mine
 * @param {Clue[]} theirs
 */
function guessing(game, mine, theirs) {
  const { state, terms, opponent } = game;
  if (theirs.at(-1)?.answer === SOLVED) {
    const about = `${opponent} has found your secret. Find theirs now, and it is a draw.`;
    return { prompt: "Your last guess", about, insists: true };
  }
  const prompt = Number(state.extra) ? `Extra guess, ${state.extra} to go` : "Your guess";
  const typed = draft(draftKey(game, "G"));
  const clash = 1 + mine.findIndex(({ guess, answer }) => answerTo(guess, typed) !== answer);
  if (!mine.length)
    return { prompt, about: "F is a digit in its place, and H one that is elsewhere." };
  if (state.fit === "0") return { prompt, about: "No number fits their answers: one is wrong." };
  if (terms.hints !== "on") return { prompt, about: mySecret(game) };
  const doubt = typed.length === PLACES && clash ? ` Answer ${clash} rules this one out.` : "";
  return { prompt, about: `Numbers that still fit: ${state.fit}.${doubt}` };
}

/** @param {Game} game */
function isKept({ state }) {
  return state.mode === "PAPER" || state.mode === "SEAL";
}

/** @param {Game} game */
function mySecret({ state: { secret, mode = "" } }) {
  const shown = secret ? digits(secret) : UNSEEN_SECRETS[mode];
  return shown && el("span", {}, "Your secret is ", shown);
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
 * @param {string} none
 * @param {string} verb
 * @param {Clue[]} clues
 */
function which(game, none, verb, clues) {
  const labels = clues.map(
    ({ guess, answer }, n) => `${verb} ${n + 1}: ${guess} ${answer.replace("-", "none")}`,
  );
  const options = [none, ...labels].map((label, n) =>
    el("option", { value: n || "", selected: String(n) === draft(whichKey(game)) }, label),
  );
  return el("select", { "aria-label": "Which answer", "data-with": stepOf(game) }, ...options);
}

/** @param {Game} game */
function whichKey(game) {
  return `which ${stepOf(game)}`;
}

/**
 * The verb of the move that the keypad makes ready, or nothing. While no step of mine is due,
 * that is my next guess.
 * @param {Game} game
 */
function padOf(game) {
  const due = moveOnItsWay(game) ? "G" : (game.state.due ?? "G");
  if (due === "ADMIT") return isKept(game) || game.terms.proof ? due : "";
  return game.end || !SEND_LABELS[due] ? "" : due;
}

/**
 * A guess's draft lasts until that guess is made, and any other for its step.
 * @param {Game} game
 * @param {string} verb
 */
function draftKey(game, verb) {
  if (verb !== "G") return `${verb} ${stepOf(game)}`;
  const made = game.events.filter((line) => line.startsWith("G ") && isMe(line.split(" ")[3]));
  const isSending =
    moveOnItsWay(game).startsWith("G ") && made.at(-1)?.split(" ")[2] !== `#${game.state.next}`;
  return `G ${game.id}.${made.length + Number(isSending && game.state.due === "G")}`;
}

/**
 * The move that has been keyed in whole, if one has. No answer is given by default.
 * @param {Game} game
 */
function keyedMove(game) {
  const [verb, number] = [padOf(game), draft(whichKey(game))];
  const text = draft(draftKey(game, verb));
  if (verb !== game.state.due || moveOnItsWay(game) || !text) return "";
  if (verb === "R" || verb === "ADMIT")
    return number ? `ADMIT ${number} ${text}` : verb === "R" ? `R ${text}` : "";
  return text.length === PLACES ? `${verb} ${text} ${number}`.trim() : "";
}

/**
 * @param {Game} game
 * @param {Clue[]} mine
 * @param {Clue[]} theirs
 */
function drawNotes(game, mine, theirs) {
  const [notes, marked] = [$("#notes"), pencils.value[game.id]];
  if (!(mine.length || theirs.length || game.end)) return fill(notes, primer(game));
  const ahead = padOf(game) !== "G" && !game.end && draft(draftKey(game, "G"));
  const cell = (/** @type {Clue | undefined} */ clue, pencil = {}) =>
    el("td", {}, ...(clue ? [digits(clue.guess, pencil), " ", marks(clue.answer)] : []));
  const length = Math.max(1, mine.length + Number(Boolean(ahead)), theirs.length);
  const rows = Array.from({ length }, (_, n) => {
    const own =
      ahead && n === mine.length ? el("td.ahead", {}, digits(ahead)) : cell(mine[n], marked);
    return el("tr", {}, el("th", { scope: "row" }, String(n + 1)), own, cell(theirs[n]));
  });
  const heads = ["#", "You", game.opponent].map((text) => el("th", { scope: "col" }, text));
  const before = notes.textContent;
  fill(
    notes,
    el("table.notes", {}, el("thead", {}, el("tr", {}, ...heads)), el("tbody", {}, ...rows)),
  );
  if (notes.textContent !== before) notes.scrollTop = notes.scrollHeight;
}

/**
 * The rules, where the notes will be.
 * @param {Game} game
 */
function primer({ opponent }) {
  return el(
    "div.primer",
    {},
    el("p", {}, `Find the secret of ${opponent} first. If it were `, el("code", {}, "56789"), ":"),
    el("p", {}, digits("56890"), " ", marks("FFHH")),
    el(
      "p",
      {},
      "Two foxes for 5 and 6, which are in their places. Two hounds for 8 and 9, which are elsewhere.",
    ),
  );
}

/**
 * @param {Game} game
 * @param {boolean} isDue
 */
function drawKeypad(game, isDue) {
  const verb = padOf(game);
  const [text, isMarks] = [verb && draft(draftKey(game, verb)), verb === "R" || verb === "ADMIT"];
  const key = (
    /** @type {import("./dom.js").Child} */ label,
    value = "",
    look = "",
    isOff = false,
  ) =>
    button(label, "key", value, {
      class: look || false,
      "data-repeats": "",
      tabindex: -1,
      "aria-disabled": (isOff || !verb) && "true",
    });
  const marked = verb === "G" ? pencils.value[game.id] : undefined;
  const keys = isMarks
    ? [key("Fox", "F", "fox"), key("Hound", "H", "hound"), key("None", "-", "nothing")]
    : [..."1234567890"].map((digit) => key(digit, digit, marked?.[digit], text.includes(digit)));
  const slots = Array.from({ length: PLACES }, (_, n) =>
    el("b", {}, !isMarks ? text[n] : text[n] && marks(text[n])),
  );
  const erase = key(icon("erase"), "", "erase");
  erase.setAttribute("aria-label", "Erase");
  fill($("#entry"), ...(text === "-" ? [el("b.whole", {}, "none")] : slots));
  fill($("#keys"), erase, ...keys);
  $("#keys").className = isMarks ? "for-marks" : "";
  $("#send").textContent = SEND_LABELS[isMarks && draft(whichKey(game)) ? "ADMIT" : verb || "G"];
  $("#send").setAttribute("aria-disabled", String(!(isDue && keyedMove(game))));
}

/** @param {Game} game */
function pencil({ id }) {
  const marked = pencils.value[id] ?? {};
  const buttons = [..."1234567890"].map((digit) => {
    const label = `${digit}, ${PENCIL_NAMES[marked[digit]] ?? "unmarked"}`;
    return button(digit, "pencil", digit, {
      class: marked[digit] || false,
      "aria-label": label,
      "data-repeats": "",
    });
  });
  return el(
    "div.pencil",
    { role: "group", "aria-label": "Pencil marks" },
    icon("pencil"),
    ...buttons,
  );
}

/**
 * Add a digit or a mark to its draft, or with no key erase the last. A digit that is typed while
 * an answer is due goes to my next guess.
 * @param {string} key
 */
function press(key) {
  const game = tableGame();
  const pad = game && padOf(game);
  if (!game || !pad) return;
  const [isDigit, takesMarks] = [/\d/.test(key), pad === "R" || pad === "ADMIT"];
  const name = draftKey(game, isDigit && takesMarks ? "G" : pad);
  const text = draft(name);
  if (!key) setDraft(name, text.slice(0, -1));
  else if (isDigit ? text.includes(key) : !takesMarks) return;
  else setDraft(name, key === "-" ? key : (text.replace("-", "") + key).slice(0, PLACES));
  remark(game, "");
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const game = tableGame();
  const isTaken = target instanceof Element && target.closest("input, select, dialog");
  if (game?.code !== "FH" || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Enter" && (target === $("#main") || target === document.body)) $("#send").click();
  else if (/^([\dfhn-]|Backspace)$/i.test(key)) {
    press(key === "Backspace" ? "" : key.toUpperCase().replace("N", "-"));
    $("#send").focus();
  } else return;
  event.preventDefault();
});

// No key takes the focus, so that Enter sends the move.
$("#keys").addEventListener("mousedown", (event) => {
  event.preventDefault();
  $("#main").focus({ preventScroll: true });
});

for (const kind of ["input", "change"]) {
  $("#choices").addEventListener(kind, ({ target }) => {
    const [game, { value }] = [tableGame(), /** @type {HTMLInputElement} */ (target)];
    if (game) setDraft(whichKey(game), value.replace(/\W/g, ""));
  });
}

on("key", press);
on("send", () => {
  const game = tableGame();
  if (game && keyedMove(game)) play(keyedMove(game));
});
on("auto", () => play(tableGame()?.state.mode === "AUTO" ? "AUTO OFF" : "AUTO"));
on("pencil", (digit) => {
  const id = tableGame()?.id ?? 0;
  const marked = pencils.value[id] ?? {};
  marked[digit] = PENCIL[(PENCIL.indexOf(marked[digit] ?? "") + 1) % PENCIL.length];
  pencils.value = Object.fromEntries(Object.entries(pencils.value).slice(-PENCILLED_GAMES));
  pencils.save({ [id]: marked });
});
