import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const TARGET = process.env.CARGO_TARGET_DIR ?? resolve(import.meta.dirname, "../../target");
export const BINARY = process.env.YAVALI ?? join(TARGET, "debug/yavali");

/** A real server process on a free port, with a database of its own. */
export class Site {
  url = "http://127.0.0.1:0";
  #folder = mkdtempSync(join(tmpdir(), "yavali-"));
  #process;
  #env;

  /** `settings` are further environment variables. */
  constructor(settings = {}) {
    this.#env = { ...process.env, ...settings };
  }

  /** After `kill`, this brings the same site back at the same address. */
  async start() {
    const flags = ["--listen", new URL(this.url).host, "--database", join(this.#folder, "site.db")];
    flags.push("--rate-limit", "0", "--computer-pause", "0", "--log", "warn");
    const options = { env: this.#env, stdio: ["ignore", "pipe", "inherit"] };
    this.#process = spawn(BINARY, ["serve", ...flags], options);
    await once(this.#process, "spawn");
    for await (const line of createInterface(this.#process.stdout)) {
      this.url = line.replace("listening on ", "");
      return this;
    }
    throw new Error(`${BINARY} did not start`);
  }

  /** Runs one of the host's commands on this site's database. */
  command(...words) {
    return execFileSync(BINARY, [...words, "--database", join(this.#folder, "site.db")]);
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }
}
