// Keeps the station's pages up to date over the feed. A click on a link asks the feed for that page
// in place of loading it, so that the player stays connected.
//
// In a page, `data-module="name.js"` loads that module when it is first shown, and has its `draw`
// called with the element whenever the page or the model changes. `data-not-for` and
// `data-only-for` hide and show an element for the players that they name.

import { closeDialogs } from "./dialogs.js";
import { $, fill, onRedraw, redraw } from "./dom.js";
import { myName } from "./model.js";
import { ROOT } from "./root.js";
import { onWake, Socket } from "./socket.js";
import { setTimes } from "./time.js";

const STALE_MS = 3000; // without the feed for this long, the page says that it is out of date

const page = $("#page");
/** @type {Map<string, {draw?: (element: Element) => void}>} */
const modules = new Map();
let staleTimer = 0;
let isStale = false;

const feed = new Socket("/feed", {
  open: () => feed.send(location.pathname + location.search),
  message(html) {
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("page");
    if (!fresh) return;
    setTimes(fresh);
    page.dataset.title = fresh.dataset.title;
    fill($("#wall"), fresh.dataset.wall);
    fill(page, ...fresh.childNodes);
    page.removeAttribute("aria-busy");
    clearTimeout(staleTimer);
    [staleTimer, isStale] = [0, false];
    dispatchEvent(new Event("feed"));
    redraw();
  },
  drop() {
    staleTimer ||= setTimeout(() => {
      isStale = true;
      redraw();
    }, STALE_MS);
  },
});

export function startPages() {
  setTimes(page);
  feed.call();
  onWake(() => feed.call());
  addEventListener("popstate", () => {
    const isCovered = document.querySelector("dialog[open]");
    closeDialogs();
    follow();
    if (isCovered) history.forward(); // Back was meant for the dialog alone
  });
}

/** @param {string} path such as /game/7, with no ROOT before it */
export function visit(path) {
  const isSamePage = path.split("?")[0] === shownPath();
  history[isSamePage ? "replaceState" : "pushState"](null, "", ROOT + path);
  closeDialogs();
  if (!isSamePage) {
    page.setAttribute("aria-busy", "true");
    scrollTo(0, 0);
    $("#main").focus({ preventScroll: true });
  }
  follow();
}

export function shownPath() {
  return location.pathname.slice(ROOT.length);
}

/** The id of the game whose page this is, or 0. */
export function shownGame() {
  return Number(shownPath().match(/^\/game\/(\d+)/)?.[1] ?? 0);
}

/**
 * A seat as the station draws it for watchers, if that game's page has come. It has what the
 * protocol does not tell: a namesake's suffix, and the change of rating.
 * @param {number} id
 * @param {number} seat 0 or 1
 * @returns {Element | undefined}
 */
export function publicSeat(id, seat) {
  return page.querySelectorAll(`[data-game="${id}"] .seat`)[seat];
}

/**
 * The address of the tournament that a game belongs to, if that game's page has come.
 * @param {number} id
 */
export function publicTournament(id) {
  return page.querySelector(`a[data-holds="${id}"]`)?.getAttribute("href") ?? "";
}

export function isLive() {
  return !isStale;
}

function follow() {
  feed.send(location.pathname + location.search);
  dispatchEvent(new Event("visit"));
  redraw();
}

/**
 * @param {Element} element
 * @param {string} attribute a list of names
 */
function namesReader(element, attribute) {
  return Boolean(myName() && element.getAttribute(attribute)?.split(" ").includes(myName()));
}

/** @param {string} name */
function moduleNamed(name) {
  if (!modules.has(name)) {
    modules.set(name, {});
    import(`./${name}`).then((module) => {
      modules.set(name, module);
      redraw();
    });
  }
  return modules.get(name);
}

onRedraw(() => {
  for (const each of page.querySelectorAll("[data-not-for]")) {
    each.toggleAttribute("hidden", namesReader(each, "data-not-for"));
  }
  for (const each of page.querySelectorAll("[data-only-for]")) {
    each.toggleAttribute("hidden", !namesReader(each, "data-only-for"));
  }
  for (const each of page.querySelectorAll("[data-module]")) {
    moduleNamed(each.getAttribute("data-module") ?? "")?.draw?.(each);
  }
  for (const link of document.querySelectorAll("#sections a")) {
    const isCurrent = link.getAttribute("href") === location.pathname;
    link.setAttribute("aria-current", isCurrent ? "page" : "false");
  }
});

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || link.target) return;
  event.preventDefault();
  visit(link.pathname.slice(ROOT.length) + link.search);
  if (link.hash === "#top") scrollTo(0, 0);
});

document.addEventListener("keydown", (event) => {
  const isTaken = event.target instanceof Element && event.target.closest("form, dialog");
  if (page.hidden || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  for (const link of page.querySelectorAll("a")) {
    if (link.getAttribute("aria-keyshortcuts") !== event.key) continue;
    event.preventDefault();
    link.click();
  }
});
