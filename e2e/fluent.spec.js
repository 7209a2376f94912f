// The server compiles the browser's messages itself. Fluent's own library must agree with it.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const WORDS = "crates/play/words";
const NUMBERS = [0, 1, 2, 3, 11, 22, 1.5, 1_000_000];

/** Arguments that reach each variant of a message. */
function trials(source) {
  const names = [...new Set(source.match(/(?<=\$)[\w-]+/g))];
  const keys = source.match(/(?<=\[)[a-z][\w-]*(?=\])/g) ?? [];
  const figures = source.match(/(?<=(?:NUMBER|DATETIME)\(\$)[\w-]+/g) ?? [];
  const all = (value) =>
    Object.fromEntries(names.map((name) => [name, figures.includes(name) ? 7 : value]));
  const numbered = (number) => Object.fromEntries(names.map((name) => [name, number]));
  return names.length === 0 ? [{}] : [...NUMBERS.map(numbered), ...["Ada", ...keys].map(all)];
}

for (const language of readdirSync(WORDS))
  test(`${language}: compiled messages read as @fluent/bundle has them`, async ({ page }) => {
    const { FluentBundle, FluentResource } = await import("@fluent/bundle");
    await page.goto("/about");
    for (const file of readdirSync(`${WORDS}/${language}/browser`)) {
      const text = readFileSync(`${WORDS}/${language}/browser/${file}`, "utf8");
      const bundle = new FluentBundle(language, { useIsolating: false });
      bundle.addResource(new FluentResource(text));
      const cases = [...text.matchAll(/^([a-z][\w-]*) *=.*(?:\n(?:[ }].*)?$)*/gm)].flatMap(
        ([source, id]) => trials(source).map((args) => [id, args]),
      );
      const line = ([id, args], said) => `${id} ${JSON.stringify(args)}: ${said}`;
      const path = `/assets/latest-${language}/words/${file.replace(".ftl", ".js")}`;
      const said = await page.evaluate(
        async ([path, cases]) => {
          const { t } = await import(path);
          return cases.map(([id, args]) => t(id, args));
        },
        [path, cases],
      );
      const expected = ([id, args]) => bundle.formatPattern(bundle.getMessage(id).value, args, []);
      expect(cases.length).toBeGreaterThan(0);
      expect(cases.map((it, index) => line(it, said[index]))).toEqual(
        cases.map((it) => line(it, expected(it))),
      );
    }
  });
