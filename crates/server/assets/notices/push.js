import { request, requestAsPlayer } from "../web/api.js";
import { t } from "../words/notices.js";

/** A subscription belongs to its worker's address, so that must not change with the release. */
const WORKER = "/assets/latest/notices/worker.js";

/** Why this browser cannot have notices, or nothing if it can. */
export function hindrance() {
  if (!isSecureContext) return t("notices-needs-https");
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window))
    return "standalone" in navigator ? t("notices-home-screen") : t("notices-unsupported");
  if (Notification.permission === "denied") return t("notices-blocked");
  return "";
}

const registration = async () =>
  hindrance() ? undefined : navigator.serviceWorker.getRegistration(WORKER);

const subscription = async () => (await registration())?.pushManager.getSubscription();

/** Whether the browser still holds up its end. The site forgets its own on signing out. */
export const isSubscribed = async () => Boolean(await subscription());

/** Call this straight from a click, or browsers will not ask. */
export async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error(hindrance() || t("notices-not-allowed"));
  const [{ pushManager }, { key }] = await Promise.all([
    activeRegistration(),
    request("GET", "/api/push/key"),
  ]);
  // An earlier subscription may have another site's key, or be dead without the browser knowing.
  await (await pushManager.getSubscription())?.unsubscribe();
  const made = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: key })
    .catch(() => Promise.reject(new Error(t("notices-no-service"))));
  await requestAsPlayer("POST", "/api/me/push", made);
}

export async function turnOff() {
  const current = await subscription();
  if (!current) return;
  await request("DELETE", "/api/me/push", { endpoint: current.endpoint });
  await current.unsubscribe();
}

/** Takes this page's notices off the screen, since the page says it all. */
export async function clearNotices() {
  const shown = await (await registration())?.getNotifications({ tag: location.pathname });
  for (const notice of shown ?? []) notice.close();
}

/** `navigator.serviceWorker.ready` waits only for a worker that controls the page. */
async function activeRegistration() {
  const made = await navigator.serviceWorker.register(WORKER);
  const worker = made.installing ?? made.waiting;
  while (worker && !made.active) {
    if (worker.state === "redundant") throw new Error(t("notices-failed"));
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return made;
}
