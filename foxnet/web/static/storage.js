// What outlasts a reload. A browser may refuse all storage, and then nothing does.
// Stations under different paths of one host keep theirs apart.

import { ROOT } from "./root.js";

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} key
 */
export function recall(where, key) {
  try {
    return JSON.parse(window[where].getItem(`foxnet${ROOT}.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} key
 * @param {unknown} value
 */
export function remember(where, key, value) {
  try {
    window[where].setItem(`foxnet${ROOT}.${key}`, JSON.stringify(value));
  } catch {}
}
