// One thread of messages, and the form that writes to it. chat.html has the elements.

import { el, fill } from "./dom.js";
import { SYSOP, threadOf, write } from "./mail.js";
import { attention, draft, EVERYBODY, isMe, model, setDraft } from "./model.js";
import { when } from "./time.js";

const MOST_BYTES = 220; // a line has 256, with its command

/**
 * The heading for the messages to an address.
 * @param {string} address
 */
export function nameOf(address) {
  const thread = threadOf(address);
  if (thread === EVERYBODY) return "Everybody";
  if (thread !== address) return `${thread} and any watchers`;
  return /^\d+$/.test(thread) ? `Watchers of game ${thread}` : thread;
}

/**
 * Draw a thread, which counts as read if it can be seen. Each address has a draft of its own.
 * @param {HTMLElement} chat
 * @param {string} address
 */
export function drawChat(chat, address) {
  const [log, form] = /** @type {HTMLElement[]} */ ([...chat.children]);
  const [input] = form.getElementsByTagName("input");
  const [thread, before] = [threadOf(address), log.textContent];
  fill(log, ...model.value.messages.filter((each) => each.thread === thread).map(bubble));
  if (log.textContent !== before) log.scrollTop = log.scrollHeight;
  form.hidden = thread === SYSOP;
  chat.dataset.address = address;
  input.placeholder = address && `To ${nameOf(address)}`;
  if (input.value !== draft(`to ${address}`)) input.value = draft(`to ${address}`);
  if (chat.offsetParent && !document.hidden && attention.value.unread.includes(thread)) {
    attention.save({ unread: attention.value.unread.filter((each) => each !== thread) });
  }
}

/** @param {import("./model.js").Message} message */
function bubble({ from, text, at }) {
  if (!from) return el("p.remark", {}, text);
  const heading = el("small", {}, `${isMe(from) ? "You" : from} · ${when(at)}`);
  return el(isMe(from) ? "p.own" : "p", {}, heading, " ", el("bdi", {}, text));
}

for (const chat of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".chat"))) {
  const [input] = chat.getElementsByTagName("input");
  chat.addEventListener("input", () => {
    const isTooLong = new TextEncoder().encode(input.value).length > MOST_BYTES;
    input.setCustomValidity(isTooLong ? "That is too long for one message." : "");
    setDraft(`to ${chat.dataset.address}`, input.value);
  });
  chat.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [address, text] = [chat.dataset.address ?? "", input.value.trim()];
    if (!text) return;
    setDraft(`to ${address}`, "");
    if (!(await write(address, text))) setDraft(`to ${address}`, draft(`to ${address}`) || text);
  });
}
