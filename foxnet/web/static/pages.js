// The feed keeps the page live. It also follows links, so that a player's link stays up.

import { $, fill } from "./dom.js";
import { ROOT } from "./root.js";
import { onWake, Socket } from "./socket.js";
import { setTimes } from "./time.js";

const STALE_MS = 3000; // without the feed, after which the page says so

const page = $("#page");
let mark = "";
let reader = "";
let staleTimer = 0;

const feed = new Socket("/feed", {
  open: () => feed.send(location.pathname + location.search),
  message(html) {
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("page");
    if (!fresh) return;
    setTimes(fresh);
    page.dataset.title = fresh.dataset.title;
    fill($("#wall"), fresh.dataset.wall);
    fill(page, ...fresh.childNodes);
    page.ariaBusy = null;
    clearTimeout(staleTimer);
    staleTimer = 0;
    $("#stale").hidden = true;
    personalise();
  },
  drop() {
    staleTimer ||= setTimeout(() => $("#stale").toggleAttribute("hidden", false), STALE_MS);
  },
});

export function startPages() {
  setTimes(page);
  feed.call();
  onWake(() => feed.call());
  addEventListener("popstate", follow);
}

/** @param {string} path */
export function visit(path) {
  const isSamePage = new URL(path, location.href).pathname === location.pathname;
  history[isSamePage ? "replaceState" : "pushState"](null, "", path);
  if (!isSamePage) {
    page.ariaBusy = "true";
    scrollTo(0, 0);
    $("#main").focus({ preventScroll: true });
  }
  follow();
}

/** The id of the game whose page this is, or 0. */
export function shownGame() {
  return Number(location.pathname.slice(ROOT.length).match(/^\/game\/(\d+)/)?.[1] ?? 0);
}

/** @param {string} text to put before the window's title */
export function markTitle(text) {
  mark = text;
  personalise();
}

/** @param {string} name for whom the page's buttons are chosen */
export function setReader(name) {
  reader = name;
  personalise();
}

function follow() {
  feed.send(location.pathname + location.search);
  dispatchEvent(new Event("visit"));
}

function personalise() {
  document.title = mark + page.dataset.title;
  for (const each of page.querySelectorAll("[data-not-for]")) {
    each.toggleAttribute("hidden", namesReader(each, "data-not-for"));
  }
  for (const each of page.querySelectorAll("[data-only-for]")) {
    each.toggleAttribute("hidden", !namesReader(each, "data-only-for"));
  }
}

/**
 * @param {Element} element
 * @param {string} attribute a list of names
 */
function namesReader(element, attribute) {
  return Boolean(reader && element.getAttribute(attribute)?.split(" ").includes(reader));
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || !feed.isOpen) return;
  event.preventDefault();
  visit(link.pathname + link.search);
});

document.addEventListener("keydown", (event) => {
  const isTaken = event.target instanceof Element && event.target.closest("form");
  if (page.hidden || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  for (const link of page.querySelectorAll("a")) {
    if (link.getAttribute("aria-keyshortcuts") !== event.key) continue;
    event.preventDefault();
    link.click();
  }
});
