import { once } from "node:events";
import {
  api,
  button,
  expect,
  expectAccessible,
  openTable,
  PASSWORD,
  PHONE,
  signUp,
  status,
} from "./fixtures.js";
import { launchOptions, wholeBrowser } from "./support/browser.js";
import { arrival, linkIn, test } from "./support/outside.js";

// The headless shell has no notifications, so these tests take the whole browser, cut off from the web.
test.use({
  channel: "chromium",
  launchOptions: {
    executablePath: wholeBrowser,
    args: [...launchOptions.args, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  },
});

/** Makes the browser subscribe at the stand-in, and so never at its maker's service. */
async function useStandIn(page, outside) {
  await page.context().grantPermissions(["notifications"]);
  await page.exposeFunction("subscribeAtStandIn", async (key) => {
    const body = JSON.stringify({ key });
    return (await fetch(`${outside.push}/browsers`, { method: "POST", body })).json();
  });
  await page.addInitScript(() => {
    const current = async () =>
      localStorage.subscription
        ? {
            ...JSON.parse(localStorage.subscription),
            unsubscribe: async () => localStorage.removeItem("subscription"),
          }
        : null;
    PushManager.prototype.getSubscription = current;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      localStorage.subscription = JSON.stringify(await subscribeAtStandIn(applicationServerKey));
      return current();
    };
  });
}

const endpoint = (page) => page.evaluate(() => JSON.parse(localStorage.subscription).endpoint);

/** Hands the service worker a push, as the browser would once it has decrypted one. */
async function deliver(page, message) {
  // Chromium forgets a notification that is asked after while it is being shown.
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    const { promise, resolve } = Promise.withResolvers();
    const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
    registration.showNotification = (...notice) => show(...notice).finally(resolve);
    self.hasShown = promise;
  });
  const devtools = await page.context().newCDPSession(page);
  const known = once(devtools, "ServiceWorker.workerRegistrationUpdated");
  await devtools.send("ServiceWorker.enable");
  const [{ registrations }] = await known;
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: new URL(page.url()).origin,
    registrationId: registrations[0].registrationId,
    data: JSON.stringify(message),
  });
  await worker.evaluate(() => self.hasShown);
  await devtools.detach();
}

const shown = (page) =>
  page.evaluate(async () => {
    const [registration] = await navigator.serviceWorker.getRegistrations();
    return (await registration.getNotifications()).map((it) => [it.title, it.body, it.data]);
  });

async function daysGame(page, opponent) {
  const id = await openTable(page, "yavalath", ["me", "open"], { clock: { days: 3 } });
  await api(opponent, `/tables/${id}/join`, {});
  await expect(status(page)).toContainText("Your move");
  return id;
}

test("a guest turns notices on, chooses among them, and is shown a push", async ({
  page,
  person,
  outside,
}) => {
  await useStandIn(page, outside);
  await page.goto("/account");
  await page.getByRole("link", { name: "Choose your notices" }).click();
  const card = page.getByRole("region", { name: "In this browser" });
  await expect(card).toContainText("Notices are off.");
  await expectAccessible(page);
  await button(card, "Turn on").click();
  await expect(card).toContainText("Notices are on.");
  await card.getByLabel("Results").uncheck();
  const chosen = async () => (await api(page, "/me/notices")).push;
  await expect.poll(chosen).toEqual(["turn", "challenge", "round", "time"]);
  await page.reload();
  await expect(card).toContainText("Notices are on.");
  await expect(card.getByLabel("Results")).not.toBeChecked();

  const opponent = await person();
  const name = await signUp(opponent, "ada");
  const { id } = await api(opponent, "/tables", { variant: "yavalath", seats: ["me", "open"] });
  await api(page, `/tables/${id}/join`, {});
  await api(opponent, `/tables/${id}/moves`, { ply: 0, move: "e5" });
  const { message } = await arrival(await endpoint(page), Boolean);
  await deliver(page, message);
  const notice = [`Your move against ${name}`, `${name} played e5. Yavalath.`, `/t/${id}`];
  await expect.poll(() => shown(page)).toEqual([notice]);
  await deliver(page, { ...message, title: "Later" });
  await expect.poll(() => shown(page)).toEqual([notice.with(0, "Later")]);

  // No browser lets a test click a notification, so the worker is sent the event.
  const [worker] = page.context().serviceWorkers();
  const opened = await worker.evaluate(async () => {
    const [notification] = await registration.getNotifications();
    return new Promise((resolve) => {
      clients.openWindow = resolve;
      const click = new NotificationEvent("notificationclick", { notification });
      dispatchEvent(Object.assign(click, { waitUntil() {} }));
    });
  });
  expect(opened).toBe(new URL(`/t/${id}`, page.url()).href);

  await deliver(page, message);
  await expect.poll(() => shown(page)).toEqual([notice]);
  await page.goto(opened);
  await expect.poll(() => shown(page)).toEqual([]);

  await page.goto("/account/notices");
  await button(card, "Turn off").click();
  await expect(card).toContainText("Notices are off.");
  expect(await chosen()).toBeNull();
});

test("notices are offered after a move in a days game, and a hidden tab gets them", async ({
  person,
  outside,
}) => {
  const [page, opponent] = [await person(PHONE), await person()];
  await useStandIn(page, outside);
  await signUp(opponent, "bob");
  const offer = page.getByRole("complementary", { name: "Notices" });
  const id = await daysGame(page, opponent);
  await expect(offer).toBeHidden();
  await api(page, `/tables/${id}/moves`, { ply: 0, move: "e5" });
  await expect(offer).toBeVisible();
  await expectAccessible(page);
  await button(offer, "Turn on notices").click();
  await expect(page.getByRole("alert").filter({ hasText: "You will hear" })).toBeVisible();

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const isConnected = async () => (await api(opponent, `/tables/${id}`)).seats[0].connected;
  await expect.poll(isConnected).toBe(false);
  await api(opponent, `/tables/${id}/moves`, { ply: 1, move: "a1" });
  await arrival(await endpoint(page), ({ message }) => message.body.includes("played a1"));
  await expect(page).toHaveTitle(/Your move/);
});

test("a subscription that the browser replaces keeps its choices", async ({
  page,
  person,
  outside,
}) => {
  await useStandIn(page, outside);
  await page.goto("/account/notices");
  await button(page, "Turn on").click();
  await expect(page.getByText("Notices are on.")).toBeVisible();
  await page.request.put("/api/me/notices", { data: { push: ["turn"] } });

  const { key } = await api(page, "/push/key");
  const next = await page.evaluate((key) => subscribeAtStandIn(key), key);
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate((next) => {
    PushManager.prototype.subscribe = async () => next;
    return new Promise((waitUntil) =>
      dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil })),
    );
  }, next);
  expect((await api(page, "/me/notices")).push).toEqual(["turn"]);

  const opponent = await person();
  await signUp(opponent, "eve");
  const { id } = await api(page, "/tables", { variant: "yavalath", seats: ["me", "open"] });
  await api(opponent, `/tables/${id}/join`, {});
  expect((await arrival(next.endpoint, Boolean)).message.kind).toBe("turn");
});

test("an offer that was declined stays away", async ({ page, person, outside }) => {
  await useStandIn(page, outside);
  const opponent = await person();
  await signUp(opponent, "cyd");
  await api(page, `/tables/${await daysGame(page, opponent)}/moves`, { ply: 0, move: "e5" });
  await button(page, "Not now").click();

  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await api(page, `/tables/${await daysGame(page, opponent)}/moves`, { ply: 0, move: "e5" });
  await expect(status(page)).toContainText("to move");
  expect(asked).not.toContain("/api/me/notices");
  await expect(button(page, "Not now")).toBeHidden();
});

test("a browser that blocks notices is told where to allow them", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(Notification, "permission", { value: "denied" }),
  );
  await page.goto("/account/notices");
  await expect(page.getByText("Notices are blocked.")).toBeVisible();
  await expect(button(page, "Turn on")).toBeHidden();
});

test("an address is confirmed, gets mail, unsubscribes and resets a password", async ({
  person,
  outside,
}) => {
  const [page, elsewhere] = [await person(PHONE), await person(PHONE)];
  const name = await signUp(page, "dee");
  await page.goto("/account");
  await page.getByRole("link", { name: "Notices", exact: true }).click();
  const card = page.getByRole("region", { name: "By mail" });
  await card.getByLabel("Address", { exact: true }).fill("dee@club");
  await button(card, "Send me a link").click();
  await expect(card.getByRole("alert")).toContainText("An address looks like");
  await card.getByLabel("Address", { exact: true }).fill("dee@club.example");
  await button(card, "Send me a link").click();
  await expect(card).toContainText("A link is on its way to dee@club.example");
  await elsewhere.goto((await linkIn(outside, "Confirm")).at(0));
  await expect(elsewhere.getByRole("heading")).toHaveText("Your address is confirmed");
  await page.reload();
  await expect(card.getByLabel("Challenges")).toBeChecked();
  await expectAccessible(page);

  await api(elsewhere, "/guests", {});
  await api(elsewhere, "/tables", { variant: "yali", seats: ["me", `player:${name}`] });
  await elsewhere.context().clearCookies();
  await elsewhere.goto((await linkIn(outside, "challenges you")).at(-1));
  await button(elsewhere, "Unsubscribe").click();
  await expect(elsewhere.getByRole("heading")).toHaveText("You are unsubscribed");
  await page.reload();
  await expect(card.getByLabel("Challenges")).not.toBeChecked();

  await elsewhere.goto("/account");
  await elsewhere.getByRole("link", { name: "Lost your password?" }).click();
  await elsewhere.getByLabel("Your name or mail address").fill(name);
  await button(elsewhere, "Mail me a link").click();
  await expect(elsewhere.getByText("a link is on its way")).toBeVisible();
  const [link] = await linkIn(outside, "new password");
  await elsewhere.goto(link);
  await expectAccessible(elsewhere);
  await elsewhere.locator("[name=password]").fill(`${PASSWORD} again`);
  await button(elsewhere, "Set the password").click();
  await expect(elsewhere.locator("#account")).toHaveAccessibleName(name);
  await elsewhere.goto(link);
  await expect(elsewhere.getByText("That link has expired")).toBeVisible();
});
