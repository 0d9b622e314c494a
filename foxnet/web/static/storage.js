// Values that outlast a reload, and that all tabs share.
// A browser may refuse all storage. Each tab then has its own, until it is closed.

import { redraw } from "./dom.js";
import { ROOT } from "./root.js";

const PREFIX = `foxnet${ROOT}.`; // stations under different paths of one host keep theirs apart

/** @type {Stored<any>[]} */
const everything = [];

/** @template T */
export class Stored {
  /** Called when another tab has changed the value. */
  onChange = () => {};

  /**
   * @param {string} name
   * @param {T} blank the value while none is stored
   */
  constructor(name, blank) {
    this.key = PREFIX + name;
    this.blank = blank;
    this.value = structuredClone(blank);
    this.load();
    everything.push(this);
  }

  /** Read the stored value again. Another tab's change may be stored before its event comes. */
  load() {
    try {
      const stored = JSON.parse(localStorage[this.key] ?? "{}");
      this.value = { ...structuredClone(this.blank), ...stored };
    } catch {}
    return this.value;
  }

  /** @param {Partial<T>} changes beyond those that were made to `value` in place */
  save(changes = {}) {
    this.value = { ...this.value, ...changes };
    try {
      localStorage[this.key] = JSON.stringify(this.value);
    } catch {}
    redraw();
  }
}

/** Delete all that this station's pages have stored, whichever module did. */
export function forgetEverything() {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) localStorage.removeItem(key);
    }
  } catch {}
  for (const each of everything) each.value = structuredClone(each.blank);
  redraw();
}

addEventListener("storage", ({ key }) => {
  const changed = everything.filter((each) => key === null || key === each.key);
  for (const each of changed) each.load();
  for (const each of changed) each.onChange();
  redraw();
});
