// Chooses the language, points the modules that hold words at its folder, and then boots. That must
// come before any module is fetched, so this is a plain script.
{
  const { src, dataset } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const RELEASE = new URL("../..", src).href.slice(0, -1);
  const [OFFERED, WORDED] = [dataset.languages, dataset.worded].map((it = "") => it.split(" "));
  const KEY = "yavali language";

  const address = new URL(location.href);
  let chosen = address.searchParams.get("lang");
  try {
    if (chosen) localStorage.setItem(KEY, chosen);
    chosen = localStorage.getItem(KEY);
    address.searchParams.delete("lang");
    if (/[?&]lang=/.test(location.search)) history.replaceState(null, "", address);
  } catch {
    // Without storage the choice stays in the address.
  }
  const wanted = [chosen ?? "", ...navigator.languages].flatMap((it) => [it, it.split("-")[0]]);
  const language = wanted.find((it) => OFFERED.includes(it)) ?? "en";
  document.documentElement.lang = language;

  const moved = WORDED.map((it) => [
    `${RELEASE}/assets/${it}`,
    `${RELEASE}/languages/${language}/${it}`,
  ]);
  // They import the code that reads them from beside themselves.
  moved.push([`${RELEASE}/languages/${language}/web/`, `${RELEASE}/assets/web/`]);
  const script = (/** @type {object} */ parts) =>
    Object.assign(document.createElement("script"), parts);
  document.head.append(
    script({ type: "importmap", text: JSON.stringify({ imports: Object.fromEntries(moved) }) }),
  );
  document.head.append(script({ type: "module", src: `${RELEASE}/assets/app/boot.js` }));
}
