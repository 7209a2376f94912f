// Tells tsc of the modules `words/*.js`, which the server writes.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";

const folder = "target/types/words";
const declaration = `
export function t(id: string, args?: Record<string, unknown>): string;
export function parts(id: string, args?: Record<string, unknown>): (string | Node)[];
`;
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const file of readdirSync("crates/play/words/en/browser")) {
  writeFileSync(`${folder}/${file.replace(".ftl", ".d.ts")}`, declaration);
}
