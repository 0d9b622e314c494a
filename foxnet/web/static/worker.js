// The service worker. A tap on a notification brings the page to the front, at its game.

/** @type {any} The type checker knows a window's globals, and not a worker's. */
const worker = self;

worker.onnotificationclick = (/** @type {any} */ event) => {
  const { path, root } = event.notification.data;
  const show = async () => {
    const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const page = windows.find((/** @type {{url: string}} */ { url }) =>
      url.startsWith(`${location.origin}${root}/`),
    );
    page?.postMessage(path);
    await (page ? page.focus() : worker.clients.openWindow(root + (path || "/")));
  };
  event.notification.close();
  event.waitUntil(show());
};
