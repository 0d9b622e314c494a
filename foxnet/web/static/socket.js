// A WebSocket to this station, which calls again until it is stopped.

import { ROOT } from "./root.js";

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;
const STEADY_MS = 10000; // a call that lasts this long has worked

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #retryMs = FIRST_RETRY_MS;

  /**
   * @param {string} path
   * @param {{open(): void, message(text: string): void, drop(): void}} listener
   */
  constructor(path, listener) {
    this.url = location.origin.replace("http", "ws") + ROOT + path;
    this.listener = listener;
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Call now, in place of any earlier call. */
  call() {
    this.stop();
    const socket = new WebSocket(this.url);
    const began = Date.now();
    socket.onopen = () => this.listener.open();
    socket.onmessage = (event) => this.listener.message(event.data);
    socket.onclose = () => {
      if (Date.now() - began > STEADY_MS) this.#retryMs = FIRST_RETRY_MS;
      this.callLater();
    };
    this.#socket = socket;
  }

  /** Hang up, and call again: after a random time, so that not all come back at once. */
  callLater() {
    this.stop();
    this.#timer = setTimeout(() => this.call(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(1.5 * this.#retryMs, LONGEST_RETRY_MS);
  }

  stop() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.listener.drop();
  }

  /** @param {string} text */
  send(text) {
    if (this.isOpen) this.#socket?.send(text);
  }
}

/** @param {() => void} handler called when a phone wakes, since its sockets may then be dead */
export function onWake(handler) {
  document.addEventListener("visibilitychange", () => document.hidden || handler());
  addEventListener("online", handler);
}
