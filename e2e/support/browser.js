import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const WHOLE = ["chromium", "chromium-browser", "google-chrome"];
const folders = (process.env.PATH ?? "").split(delimiter);

/** `CHROMIUM` if it is set, else one of `names` on the PATH, else Playwright's own. */
const executable = (names) =>
  process.env.CHROMIUM ??
  names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

export const wholeBrowser = executable(WHOLE);

export const launchOptions = {
  // The headless shell is the same browser without its windows, and starts pages twice as fast.
  executablePath: executable(["chromium-headless-shell", ...WHOLE]),
  args: ["--disable-gpu", "--disable-quic"],
};
