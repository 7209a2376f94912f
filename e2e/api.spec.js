import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, PASSWORD } from "./fixtures.js";
import { Described } from "./support/described.js";
import { linkIn, test } from "./support/outside.js";

async function accounts(ask, ada, bob) {
  await ask(ada, "GET /api/me", undefined, 401);
  await ask(ada, "POST /api/guests");
  await ask(ada, "POST /api/accounts", { name: "api-ada", password: "the first one" });
  await ask(ada, "POST /api/me/password", { old: "the first one", new: PASSWORD });
  for (const signOut of ["DELETE /api/sessions/current", "DELETE /api/sessions"]) {
    await ask(ada, signOut);
    await ask(ada, "POST /api/sessions", { name: "api-ada", password: PASSWORD });
  }
  await ask(bob, "POST /api/accounts", { name: "api-bob", password: PASSWORD });
  await ask(bob, "POST /api/me/bot");
  await ask(bob, "GET /api/me");
  const { id } = await ask(bob, "POST /api/me/tokens", { label: "laptop" });
  await ask(bob, "GET /api/me/tokens");
  await ask(bob, `DELETE /api/me/tokens/${id}`);
}

async function tables(ask, ada, bob) {
  const make = async (table) => `/api/tables/${(await ask(ada, "POST /api/tables", table)).id}`;
  const seats = ["me", "player:api-bob"];
  const table = await make({ variant: "yavalath", seats, rated: true, clock: { days: 2 } });
  await make({ variant: "yavalath:3p", seats: ["me", "open", "computer:1"], shuffle: true });
  for (const list of ["me/stream", "me/tables", "me/live"]) await ask(bob, `GET /api/${list}`);
  await ask(bob, `POST ${table}/join`, { seat: 2 });
  for (const list of ["lobby", "lobby/live"]) await ask(bob, `GET /api/${list}`);
  await ask(ada, `POST ${table}/moves`, { ply: 0, move: "e5", takebacks: 0 });
  await ask(bob, `POST ${table}/moves`, { ply: 1, move: "e5" }, 422);
  await ask(bob, `POST ${table}/moves`, { ply: 1, move: "a1" });
  await ask(bob, `POST ${table}/chat`, { text: "Good luck" });
  await ask(ada, `POST ${table}/read`, { version: 1 });
  await ask(bob, `PUT ${table}/plans`, { ply: 2, lines: [["i1", "i5"]] });
  await ask(ada, "PUT /api/me/holiday", { days: 3 });
  await ask(ada, "PUT /api/me/preferences", { confirm_days: false });
  for (const path of ["me/holiday", "me/preferences", "players/api-ada/tables"])
    await ask(ada, `GET /api/${path}`);
  for (const path of [`${table}/plans`, `/api/boards?tables=${table.split("/").pop()}`])
    await ask(bob, `GET ${path}`);
  await ask(ada, "DELETE /api/me/holiday");
  for (const action of ["draw", "refuse", "takeback", "resign"])
    await ask(bob, `POST ${table}/${action}`);
  await ask(bob, `POST /api/tables/${(await ask(ada, `POST ${table}/rematch`)).id}/decline`);
  for (const part of ["", "/live", "/record"]) await ask(bob, `GET ${table}${part}`);

  const yali = await make({ variant: "yali", seats: ["me", "me"], clock: { initial: 3600 } });
  const { move } = await ask(ada, `GET ${yali}/hint`);
  await ask(ada, `POST ${yali}/moves`, { ply: 0, move });
  await ask(ada, "GET /api/scene?variant=yavalath&moves=e4,a1,e5,a3,e6");
  for (const part of ["", "/games", "/ratings/yavalath"])
    await ask(bob, `GET /api/players/api-ada${part}`);
  for (const path of ["leaderboards/yavalath", "me/games"]) await ask(bob, `GET /api/${path}`);
}

async function order(ask, ada, bob, _, site) {
  site.command("account", "promote", "api-ada");
  const { id } = await ask(bob, "POST /api/tables", { variant: "yali", seats: ["me", "me"] });
  await ask(bob, `POST /api/tables/${id}/chat`, { text: "Hello" });
  await ask(ada, "POST /api/reports", { player: "api-bob", table: id, text: "Too friendly" });
  for (const call of [
    "PUT /api/me/blocks/api-bob",
    "GET /api/me/blocks",
    "DELETE /api/me/blocks/api-bob",
  ])
    await ask(ada, call);
  await ask(ada, "POST /api/mod/acts", { act: "invite", places: 1, reason: "A friend" });
  const [found] = await ask(ada, "GET /api/mod/players?name=api-bob");
  for (const path of ["reports", "acts", `tables/${id}`, `players/${found.id}/agreement`])
    await ask(ada, `GET /api/mod/${path}`);
}

async function tournaments(ask, ada, bob) {
  const terms = { name: "Cup", format: "swiss", variant: "yali", clock: { days: 1 } };
  const tournament = `/api/tournaments/${(await ask(ada, "POST /api/tournaments", terms)).id}`;
  for (const player of [ada, bob]) await ask(player, `POST ${tournament}/join`);
  const { standings } = await ask(ada, `POST ${tournament}/start`);
  await ask(ada, `POST ${tournament}/withdraw`, { entry: standings[0].entry });
  await ask(ada, `POST ${tournament}/readmit`, { entry: standings[0].entry });
  await ask(ada, `POST ${tournament}/end`);
  for (const part of ["", "/live", "/standings.csv"]) await ask(bob, `GET ${tournament}${part}`);
  await ask(bob, "GET /api/tournaments");
  await ask(bob, `GET ${tournament}/games`);
}

async function study(ask, ada) {
  const line = "?variant=yavalath&moves=e4,a1,e5,a3,e7";
  for (const part of ["position", "live", "position.svg", "game.svg"])
    await ask(ada, `GET /api/analysis/${part}${line}`);
  await ask(ada, "GET /api/analysis/position?variant=yali&moves=a1-a3");
  await ask(ada, `GET /api/analysis/reply${line}&level=1`);
  await ask(ada, `GET /api/review/live${line}`);
  const { game } = await ask(ada, "POST /api/records/read", "e5 {the centre} a1 (b2 c3) e4");
  await ask(ada, "POST /api/records/write", game);
  await ask(ada, "GET /api/lessons/yavalath");
  await ask(ada, "POST /api/lessons/yavalath/1", { hint: true });
  const { id } = await ask(ada, "GET /api/puzzles/next");
  await ask(ada, `GET /api/puzzles/${id}`);
  await ask(ada, `POST /api/puzzles/${id}/attempts`, { hint: true });
}

async function training(ask, ada) {
  await ask(ada, "GET /api/explorer?moves=e5");
  await ask(ada, "GET /api/drill");
  await ask(ada, "POST /api/drill/1", { moves: ["i5"] });
  await ask(ada, "POST /api/review/retry?moves=e3,d5,e4,f4&mistake=e5", { hint: true });
  await ask(ada, "GET /api/players/api-ada/form");
}

async function studies(ask, ada, bob) {
  const record = "e5 {the centre [%cal Ge5e3]} a1 (b2)";
  const { id } = await ask(ada, "POST /api/studies", {
    name: "Traps",
    visibility: "public",
    record,
  });
  const study = `/api/studies/${id}`;
  await ask(ada, `PUT ${study}/editors/api-bob`);
  await ask(bob, `POST ${study}/edits`, { do: "add", chapter: 1, path: ["d4"] });
  await ask(ada, `PUT ${study}/place`, { chapter: 1, path: ["e5"] });
  for (const part of ["", "/record", "/live"]) await ask(bob, `GET ${study}${part}`);
  for (const path of ["studies", "me/download"]) await ask(ada, `GET /api/${path}`);
  await ask(bob, `DELETE ${study}/editors/api-bob`);
  await ask(ada, `DELETE ${study}`);
  await ask(ada, "POST /api/tables", { variant: "yavalath", seats: ["me", "me"], moves: ["e5"] });
}

async function notices(ask, ada, _, outside) {
  const body = JSON.stringify(await ask(ada, "GET /api/push/key"));
  const browser = await fetch(`${outside.push}/browsers`, { method: "POST", body });
  const { endpoint, keys } = await browser.json();
  await ask(ada, "POST /api/me/push", { endpoint, keys });
  await ask(ada, "PUT /api/me/notices", { push: ["turn"] });
  await ask(ada, "DELETE /api/me/push", { endpoint });
  await ask(ada, "POST /api/me/email", { email: "ada@club.example" });
  await ada.request.get((await linkIn(outside, "Confirm"))[0]);
  await ask(ada, "GET /api/me/notices");
  await ask(ada, "POST /api/password-resets", { name: "api-ada" });
  const [, token] = (await linkIn(outside, "new password"))[0].split("=");
  await ask(ada, "PUT /api/password-resets", { token, password: PASSWORD });
  await ask(ada, "DELETE /api/me/email");
}

test("every route's real answers fit the description", async ({ page, person, outside, site }) => {
  const [ada, bob] = [page, await person()];
  for (const who of [ada, bob]) await who.goto("/rules/yali");
  const description = await (await page.request.get("/api/openapi.json")).json();
  const api = new Described(description);
  const ask = api.ask.bind(api);

  for (const tour of [accounts, tables, tournaments, study, training, studies, notices, order])
    await tour(ask, ada, bob, outside, site);
  for (const path of ["/healthz", "/metrics", "/api/openapi.json"]) await ask(ada, `GET ${path}`);
  const me = await ask(ada, "GET /api/me");
  for (const who of [ada, bob]) await ask(who, "DELETE /api/me", { password: PASSWORD });
  expect(api.untried, "routes that this test should call").toEqual([]);

  const player = { $ref: "#/components/schemas/Player" };
  for (const misfit of [{ ...me, bot: 1 }, { ...me, extra: 1 }, { name: me.name }])
    expect(api.faults(player, misfit)).not.toEqual([]);
});

test("the description is valid OpenAPI 3.1", async ({ page }) => {
  const description = await (await page.request.get("/api/openapi.json")).json();
  const validator = new Validator();
  expect(await validator.validate(structuredClone(description))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  delete description.paths["/healthz"].get.responses[200].description;
  expect((await validator.validate(description)).valid).toBe(false);
});

test("the readable description has every route, and asks no other host", async ({ page }) => {
  const hosts = new Set();
  page.on("request", (request) => hosts.add(new URL(request.url()).host));
  await page.goto("/docs/api");
  const { paths } = await (await page.request.get("/api/openapi.json")).json();
  for (const { summary } of Object.values(paths).flatMap(Object.values))
    await expect(page.locator("#reference")).toContainText(summary);
  expect([...hosts]).toEqual([new URL(page.url()).host]);
});
