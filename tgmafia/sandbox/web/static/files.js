// Photos, GIFs and documents.

import { h } from "./dom.js";
import { t } from "./texts.js";

export const attachment = (file) => (file.kind === "document" ? download(file) : photo(file));

export const fileLabel = (file) => (file.kind === "photo" ? t("sandbox-photo") : file.name);

function photo({ url, width, height, spoiler }) {
  const onclick = ({ currentTarget }) => (currentTarget.ariaExpanded = true);
  return h(
    "button.photo",
    { type: "button", "data-testid": "photo", "aria-expanded": String(!spoiler), onclick },
    h("img", { src: url, width, height, alt: t("sandbox-photo") }),
    h("span", {}, t("sandbox-hidden-photo")),
  );
}

function download({ url, name, bytes }) {
  const units = { style: "unit", unit: "kilobyte", maximumFractionDigits: 1 };
  const size = Math.max(bytes / 1000, 0.1).toLocaleString(document.documentElement.lang, units);
  return h(
    "a.document",
    { href: url, download: name, "data-testid": "document" },
    h("span.arrow", { "aria-hidden": "true" }, "↓"),
    h("span", {}, h("b", {}, name), h("small", {}, size)),
  );
}
