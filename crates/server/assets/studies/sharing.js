import { onClick, part } from "../study/parts.js";
import { request } from "../web/api.js";
import { confirmed } from "../web/confirm.js";
import { copy as copyText } from "../web/copy.js";
import { button, el, fill, find } from "../web/dom.js";
import { onSubmit } from "../web/form.js";
import { address } from "../web/server.js";
import { toastError } from "../web/toast.js";
import { visitor } from "../web/visitor.js";
import { t } from "../words/studies.js";
import { control } from "./chapters.js";

/** @import { Copy } from "./copy.js" */

/**
 * The dialog with a study's name, visibility, link and editors.
 * @param {Copy} copy
 */
export function offerSharing(copy) {
  const dialog = find("#settings", HTMLDialogElement);
  const naming = find("#name-form", HTMLFormElement);
  const visibilities = find("#visibility-form", HTMLFormElement);
  const invitation = find("#editor-form", HTMLFormElement);
  const link = find("#study-link", HTMLInputElement);
  const leave = () => location.assign(address("/studies"));

  /** @type {(method: "PUT" | "DELETE", name: string) => Promise<unknown>} */
  const setEditor = (method, name) =>
    request(method, `${copy.path}/editors/${encodeURIComponent(name)}`);

  /** @param {string} name */
  function editor(name) {
    /** @param {() => unknown} next */
    const remove = (next) => () => setEditor("DELETE", name).then(next).catch(toastError);
    return el(
      "li",
      { class: "row apart" },
      t("studies-editor", { name }),
      copy.saved.role === "owner" &&
        button(
          t("studies-remove-editor"),
          remove(() => copy.refresh()),
        ),
      name === visitor?.name && button(t("studies-leave"), remove(leave)),
    );
  }
  const listEditors = () => fill(part("editors"), ...copy.saved.editors.map(editor));

  copy.addEventListener("change", () => dialog.open && listEditors());
  onClick("open-settings", () => {
    const { id, name, visibility } = copy.saved;
    control(naming, "name").value = name;
    control(visibilities, "visibility").value = visibility;
    link.value = new URL(address(`/s/${id}`), location.href).href;
    listEditors();
    dialog.showModal();
  });
  onSubmit(naming, async ({ name }) => {
    await copy.send({ do: "rename", name });
    dialog.close();
    return undefined;
  });
  // Somebody who chooses and then copies the link should not need to save as well.
  visibilities.addEventListener("change", () => visibilities.requestSubmit());
  onSubmit(visibilities, async (fields) => {
    const visibility = /** @type {typeof copy.saved.visibility} */ (fields.visibility);
    await copy.send({ do: "share", visibility }).finally(() => {
      control(visibilities, "visibility").value = copy.saved.visibility;
    });
    return undefined;
  });
  onSubmit(invitation, async (fields) => {
    await setEditor("PUT", fields.editor.trim());
    invitation.reset();
    await copy.refresh();
    return undefined;
  });
  onClick("copy-link", () => copyText(link, "link"));
  onClick("remove-study", async () => {
    const question = t("studies-remove-question", { name: copy.saved.name });
    if (await confirmed(question, t("studies-delete")))
      await request("DELETE", copy.path).then(leave, toastError);
  });
}
