// Clocks that count down, and times in the reader's own zone.

import { el } from "./dom.js";

const LOW_S = 20;
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** @param {number} seconds */
function duration(seconds) {
  if (seconds >= 2 * 86400) return `${Math.round(seconds / 86400)} d`;
  if (seconds >= 2 * 3600) return `${Math.round(seconds / 3600)} h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Date | number} moment */
export function when(moment) {
  const isToday = new Date(moment).toDateString() === new Date().toDateString();
  return (isToday ? TIME : DATE).format(moment);
}

/**
 * A clock that keeps itself up to date.
 * @param {number} seconds left
 * @param {number} since the time from which it runs, which may be in the future
 * @param {number} [until] the time at which it was stopped
 */
export function clock(seconds, since, until) {
  const times = { "data-seconds": seconds, "data-since": since, "data-until": until };
  const element = el("span.clock", { role: "timer", ...times });
  tick(element);
  return element;
}

/**
 * Start the clocks and translate the dates in what the station has drawn.
 * @param {Element} root
 */
export function setTimes(root) {
  for (const each of root.querySelectorAll(".clock")) {
    each.setAttribute("data-since", String(Date.now()));
    if (each.hasAttribute("data-stopped")) each.setAttribute("data-until", String(Date.now()));
    tick(each);
  }
  for (const time of root.querySelectorAll("time")) {
    time.textContent = when(new Date(time.dateTime));
  }
}

/** @param {Element} element */
function tick(element) {
  const { seconds, since, until } = /** @type {HTMLElement} */ (element).dataset;
  const elapsed = (Number(until ?? Date.now()) - Number(since)) / 1000;
  const left = Math.max(0, Math.ceil(Number(seconds) - Math.max(0, elapsed)));
  if (element.textContent !== duration(left)) element.textContent = duration(left);
  element.classList.toggle("low", left <= LOW_S);
  element.classList.toggle("stopped", elapsed < 0 || until !== undefined);
}

setInterval(() => document.querySelectorAll(".clock").forEach(tick), 250);
