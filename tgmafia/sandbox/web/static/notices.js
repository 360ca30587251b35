// Toasts and small dialogs.

import { byId, h } from "./dom.js";
import { t } from "./texts.js";

const SHORTEST_TOAST = 2500;
const READING_TIME_PER_CHARACTER = 45;

export function toast(text) {
  const element = h("p.toast", { "data-testid": "toast" }, text);
  byId("toasts").replaceChildren(element);
  setTimeout(() => element.remove(), SHORTEST_TOAST + READING_TIME_PER_CHARACTER * text.length);
}

/** Show that something takes time, until `work` is done. */
export async function whileBusy(text, work) {
  const element = h("p.toast", { "data-testid": "busy", "aria-busy": "true" }, text);
  byId("toasts").replaceChildren(element);
  return work.finally(() => element.remove());
}

export function showAlert(text) {
  byId("alert-text").textContent = text;
  byId("alert").showModal();
}

/** The title for a new group, or null if the person thinks better of it. */
export function askGroupTitle() {
  const [dialog, field] = [byId("naming"), byId("group-title")];
  field.value = t("sandbox-new-group-title");
  dialog.returnValue = "";
  dialog.showModal();
  field.select();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? field.value.trim() : null);
  });
}
