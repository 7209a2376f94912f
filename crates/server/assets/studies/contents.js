import { find } from "../web/dom.js";
import { fieldsOf } from "../web/form.js";
import { t } from "../words/studies.js";

const FILE_MIB = 2;

/**
 * A file's text, in any usual encoding.
 * @param {File} file
 */
async function textOf(file) {
  if (file.size > FILE_MIB << 20) throw new Error(t("studies-large-file", { limit: FILE_MIB }));
  const bytes = await file.arrayBuffer();
  const [first] = new Uint8Array(bytes);
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[first] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * The record and the variant that a form gives for new chapters.
 * @param {HTMLFormElement} form
 */
export async function contentsOf(form) {
  const { record, variant } = fieldsOf(form);
  const file = find("[type=file]", HTMLInputElement, form).files?.[0];
  return { record: file ? await textOf(file) : record, variant };
}
