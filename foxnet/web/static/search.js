// Finds players as their names are typed.

import { visit } from "./pages.js";

const PAUSE_MS = 200;

let timer = 0;

/** @param {HTMLFormElement} form */
export function draw(form) {
  const search = () => {
    const text = String(new FormData(form).get("q")).trim();
    if (form.isConnected) visit(text ? `/ladder?q=${encodeURIComponent(text)}` : "/ladder");
  };
  form.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(search, PAUSE_MS);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    search();
  };
}
