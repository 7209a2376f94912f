// Prints the bench signature of the engine's `signatures` example, built to WebAssembly, and the
// least processor time of five runs. Usage: node wasm-signature.js NAME FILE
import { readFileSync } from "node:fs";

const [name, file] = process.argv.slice(2);
const engine = new WebAssembly.Module(readFileSync(file));

// It imports only wasm-bindgen's way to the clock. Searches by nodes need none, so time stands
// still: no value is undefined, and every other answer is one and the same handle.
const HANDLE = 2000;
const stubs = new Proxy({}, { get: (_, key) => () => (String(key).includes("_is_") ? 0 : HANDLE) });
const { exports } = new WebAssembly.Instance(engine, new Proxy({}, { get: () => stubs }));

let [signature, least] = [0, Infinity];
for (let run = 0; run < 5; run++) {
  const before = process.cpuUsage();
  signature = exports.fastest_signature();
  least = Math.min(least, process.cpuUsage(before).user / 1000);
}
console.log(`${name} ${signature} in ${Math.round(least)} ms`);
