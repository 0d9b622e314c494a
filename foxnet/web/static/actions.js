// Runs the action of a control that is clicked. The second tap of a double tap does nothing, except
// on a control that is meant to be tapped again, such as a key.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;
const REPEATABLE = "[data-repeats], [aria-keyshortcuts]";

/** @type {Map<string, (value: string, target: HTMLElement) => unknown>} */
const actions = new Map();
/** @type {Set<string>} */
const underWay = new Set();
/** @type {MouseEvent | undefined} */
let firstTap;

/**
 * Say what a click on `data-do="action"` does, with the value of `data-with`.
 * Until a handler's promise settles, the same control does nothing more.
 * @param {string} action
 * @param {(value: string, target: HTMLElement) => unknown} handler
 */
export function on(action, handler) {
  actions.set(action, handler);
}

/** @param {MouseEvent} tap */
function isSecondTap({ timeStamp, clientX, clientY }) {
  return (
    firstTap &&
    timeStamp - firstTap.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(clientX - firstTap.clientX, clientY - firstTap.clientY) < DOUBLE_TAP_PX
  );
}

// A second tap is known by its place, since the first may put another control under the finger.
addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element ? event.target.closest("a, button") : null;
    if (isSecondTap(event) || control?.matches("[aria-disabled=true]")) {
      event.preventDefault();
      event.stopPropagation();
    } else firstTap = control && !control.matches(REPEATABLE) ? event : undefined;
  },
  true,
);

addEventListener("keydown", ({ key }) => {
  if (key !== "Enter" && key !== " ") firstTap = undefined;
});

document.addEventListener("click", async (event) => {
  const target = event.target instanceof Element && event.target.closest("[data-do]");
  if (!(target instanceof HTMLElement)) return;
  const { do: action = "", with: value = "" } = target.dataset;
  const both = `${action} ${value}`;
  if (underWay.has(both)) return;
  underWay.add(both);
  try {
    await actions.get(action)?.(value, target);
  } finally {
    underWay.delete(both);
  }
});
