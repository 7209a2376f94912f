import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { TARGET } from "./site.js";

/** What `scripts/test` has had `scripts/build-app` write. */
export const APP = process.env.YAVALI_APP_FOLDER ?? join(TARGET, "app");

const FOLDER = "/any/sub-path/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The least of static hosts: no index pages, no rewriting, and no type for WebAssembly. */
export class StaticHost {
  url = "http://127.0.0.1:0";
  /** What has been fetched, by path. */
  served = new Map();
  /** Stands for another release: it gives a file's content by its path. */
  read = (path) => readFile(join(APP, path));
  #server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, this.url);
    const path = pathname.slice(FOLDER.length);
    const content = pathname.startsWith(FOLDER) && (await this.read(path).catch(() => null));
    if (!content) return response.writeHead(404).end();
    this.served.set(path, content);
    response
      .writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" })
      .end(content);
  });

  async start() {
    await once(this.#server.listen(Number(new URL(this.url).port), "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${FOLDER}`;
    return this;
  }

  async remove() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  get compressedBytes() {
    return [...this.served.values()].reduce((sum, it) => sum + gzipSync(it).length, 0);
  }
}

/** The app's address for a path of the site. */
export function inApp(path) {
  const [page, query] = path.split(/\?(.*)/s);
  const search = [page !== "/" && `page=${page}`, query].filter(Boolean).join("&");
  return `index.html${search && "?"}${search}`;
}

/** Pages that are the app's. Their `goto` takes the site's paths, so tests serve for both. */
export const appPages = new WeakSet();

export function adopt(page) {
  appPages.add(page);
  const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
  const written = async (response) => {
    if (page.url() !== "about:blank")
      await page.waitForFunction(
        () => document.querySelector("main") && document.readyState === "complete",
      );
    return response;
  };
  page.goto = (path, options) =>
    goto(path.startsWith("/") ? inApp(path) : path, options).then(written);
  page.reload = (options) => reload(options).then(written);
  return page;
}

/** Calls the API from within one of the app's pages. Self-contained, so that any driver can run it. */
export async function callInApp([method, path, body]) {
  const header = document.querySelector('script[src$="web/header.js"]').src;
  return (await import(new URL("api.js", header))).request(method, path, body ?? undefined);
}
