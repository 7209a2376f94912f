// The service worker. It shows pushes and opens their tables, and has no part in loading a page.

/**
 * As much of a worker's scope as is used here: its own types cannot stand beside those of pages.
 * @typedef {{ url: string, focus(): Promise<unknown> }} Tab
 * @typedef {object} WorkerEvent
 * @property {(work: Promise<unknown>) => void} waitUntil
 * @property {{ json(): { title: string, body: string, url: string } }} data
 * @property {Notification} notification
 * @property {PushSubscription | null} oldSubscription
 * @typedef {object} WorkerScope
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 * @property {() => Promise<void>} skipWaiting
 * @property {ServiceWorkerRegistration} registration
 * @property {{ matchAll(which: object): Promise<Tab[]>, openWindow(url: string): Promise<unknown> }} clients
 */
const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

/**
 * @param {string} type
 * @param {(event: WorkerEvent) => Promise<unknown>} work
 */
function handle(type, work) {
  worker.addEventListener(type, (event) => event.waitUntil(work(event)));
}

handle("install", () => worker.skipWaiting());

handle("push", ({ data }) => {
  const { title, body, url } = data.json();
  // The session is at the address that this browser knows the site by.
  const path = new URL(url, location.origin).pathname;
  // A table's latest word takes the place of the one before.
  const options = { body, icon: "../web/icon.png", tag: path, renotify: true, data: path };
  return worker.registration.showNotification(title, options);
});

handle("notificationclick", async ({ notification }) => {
  notification.close();
  const url = location.origin + notification.data;
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? worker.clients.openWindow(url));
});

// A browser may end a subscription of its own accord. One that the player had ended stays so.
handle("pushsubscriptionchange", async ({ oldSubscription }) => {
  const call = (/** @type {string} */ method, /** @type {string} */ path, body = {}) =>
    fetch(path, { method, body: JSON.stringify(body) });
  const read = async (/** @type {string} */ path) => (await fetch(path)).json();
  const { push } = await read("/api/me/notices");
  if (!push) return;
  const { key } = await read("/api/push/key");
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const renewed = await worker.registration.pushManager.subscribe(options);
  if (oldSubscription) await call("DELETE", "/api/me/push", oldSubscription);
  await call("POST", "/api/me/push", renewed);
  await call("PUT", "/api/me/notices", { push });
});
