// Dialogs, questions, and the toast that acknowledges an action.

import { on } from "./actions.js";
import { $, redraw } from "./dom.js";

const TOAST_MS = 5000;

/** @type {HTMLDialogElement[]} those that are open, with the one in front last */
let stack = [];
let toastTimer = 0;

/**
 * Keep an element where it can be seen and used: in the dialog in front, or else at its home.
 * @param {Element} element
 * @param {Element} home
 */
export function keepInFront(element, home) {
  const parent = stack.filter((each) => each.open).at(-1) ?? home;
  if (element.parentNode !== parent) parent.append(element);
}

/**
 * Show a line for a few seconds, or until a tap on it or another page. What must not be missed goes
 * in the inbox.
 * @param {string} text
 * @param {string} thread that a tap opens, if the line quotes a message
 */
export function toast(text, thread = "") {
  $("#toast").textContent = text;
  Object.assign($("#toast").dataset, { do: thread && "thread", with: thread });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, TOAST_MS);
}

function hideToast() {
  $("#toast").replaceChildren();
}

/**
 * Show a dialog until it closes. Resolves to whether it was closed with the value "yes".
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<boolean>}
 */
export function showDialog(dialog, refusal = "") {
  dialog.returnValue = "";
  dialog.querySelector(".refusal")?.replaceChildren(refusal);
  if (!dialog.open) {
    stack = [...stack.filter((each) => each.open), dialog];
    dialog.showModal();
  }
  redraw();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Ask a question. Resolves to whether the player agreed.
 * @param {string} question
 * @param {string} yes the label of the button that agrees
 */
export function confirm(question, yes, detail = "") {
  const dialog = $("#confirm", HTMLDialogElement);
  if (dialog.open) return Promise.resolve(false); // one tap must not answer two questions
  $("#question").textContent = question;
  $("#detail").textContent = detail;
  $("#yes").textContent = yes;
  return showDialog(dialog);
}

/**
 * Handle a dialog's form. If the handler returns a string, the dialog shows it and stays open.
 * @param {HTMLDialogElement} dialog
 * @param {(values: Record<string, string>) => Promise<string | undefined>} handler
 */
export function onSubmit(dialog, handler) {
  const form = $(`#${dialog.id} form`, HTMLFormElement);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    const entries = [...new FormData(form)].map(([key, value]) => [key, String(value).trim()]);
    const cause = await handler(Object.fromEntries(entries));
    form.removeAttribute("aria-busy");
    if (cause !== undefined) $(`#${dialog.id} .refusal`).textContent = cause;
    else dialog.close("yes");
  });
}

document.addEventListener("close", redraw, true);

$("#toast").addEventListener("click", hideToast);
addEventListener("visit", hideToast);
on("dismiss", (_, target) => target.closest("dialog")?.close());
on("copy-link", (_, target) => {
  target.closest(".copyable")?.querySelector("input")?.select();
  // navigator.clipboard is not there on a page that is served as plain HTTP.
  toast(document.execCommand("copy") ? "The link is copied." : "Your browser would not copy it.");
});

// A sheet's content covers all of it, so a click on the element itself is on the backdrop.
for (const sheet of document.querySelectorAll("dialog")) {
  if (!sheet.matches(".sheet")) continue;
  sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
}
