// Runs the Rust code: see `src/bridge.rs`.

/** A stream's messages come no faster than a page cares to draw them. */
const PACE_MS = 200;

const RELEASE = new URL("../../", import.meta.url);

/**
 * The engine asks for its weights in the middle of a search, and cannot wait in any other way.
 * @param {string} path
 */
function file(path) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(path, RELEASE), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${path}: ${request.status}`);
  return new Uint8Array(request.response);
}
Object.assign(self, { host: { file } });

const [kind, language] = self.name.split(" ");
/** @type {Record<string, Promise<any>>} */
const builds = {};

/** @param {string} name */
const load = (name) => {
  builds[name] ??= import(`${RELEASE}engine/${name}.js`).then(async (rust) => {
    const bytes = await (await fetch(`${RELEASE}engine/${name}_bg.wasm`)).arrayBuffer();
    await rust.default({ module_or_path: bytes });
    rust.begin(language);
    return rust;
  });
  return builds[name];
};

const isKept = self.caches
  ?.match(`${RELEASE}engine/simd_bg.wasm`, { ignoreVary: true })
  .catch(() => {});

/**
 * The small build for tables is tried first, unless the whole one, which searches faster, is at hand.
 * @param {string} request
 * @param {Uint8Array} body
 */
async function answer(request, body) {
  const ask = async (/** @type {string} */ name) =>
    JSON.parse((await load(name)).answer(request, body));
  const isSmall = kind === "simd" && !builds.simd && !(await isKept);
  return (isSmall && (await ask("tables"))) || ask(kind);
}

const lock = `worker ${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});

/** Lets messages in. A timer would wait 4 ms, and far longer in a hidden tab. */
const breathe = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** @type {Set<number>} */
const wanted = new Set();

/**
 * @param {number} id
 * @param {{ next(): string | undefined, free(): void }} stream
 */
async function pour(id, stream) {
  let [latest, sentAt] = ["", -Infinity];
  for (; wanted.has(id); await breathe()) {
    const text = stream.next();
    if (!text) break;
    latest = text;
    if (performance.now() - sentAt < PACE_MS) continue;
    postMessage({ id, text });
    [latest, sentAt] = ["", performance.now()];
  }
  stream.free();
  postMessage({ id, text: latest, isLast: true });
}

self.onmessage = async ({ data: { id, request, body, isStream, isStop } }) => {
  if (isStop) return wanted.delete(id);
  wanted.add(id);
  try {
    const text = JSON.stringify(request);
    if (isStream) await pour(id, (await load(kind)).Stream.open(text));
    else postMessage({ id, outcome: await answer(text, new Uint8Array(body)) });
  } catch (cause) {
    // Rust was left halfway, and is not to be called again.
    postMessage({ crash: String(cause) });
  }
};
