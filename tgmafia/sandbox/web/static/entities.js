// A text and its entities as DOM nodes. JavaScript strings count UTF-16 units, just as entities do.

import { h } from "./dom.js";
import { fileLabel } from "./files.js";
import { t } from "./texts.js";
import { timeElement } from "./time.js";

const TAGS = {
  bold: "strong",
  italic: "em",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  mention: "span.accent",
  text_mention: "span.accent",
  hashtag: "span.accent",
  cashtag: "span.accent",
  bank_card_number: "span.accent",
  phone_number: "span.accent",
  email: "span.accent",
};
const BLOCKS = new Set(["pre", "blockquote", "expandable_blockquote"]);

/** `actions.open(url)` and `actions.say(command)` serve the parts that can be tapped. */
export const richText = (message, actions) => render(message, (...parts) => wrap(...parts, actions));

/** For a one-line preview: no formatting, but countdowns still run and spoilers stay hidden. */
export const plainText = (message) =>
  message.file && !message.text ? [fileLabel(message.file)] : oneLine(render(message, unformatted));

const oneLine = (nodes) => nodes.map((node) => (typeof node === "string" ? node.replace(/\s*\n\s*/g, " · ") : node));

function unformatted(entity, words, children) {
  if (entity.type === "spoiler") return "▒".repeat(Math.min(words.length, 8));
  if (entity.date_time_format) return timeElement(entity.unix_time, entity.date_time_format);
  return h("span", {}, oneLine(children), BLOCKS.has(entity.type) && " ");
}

function render({ text, entities }, wrapper) {
  function between(from, to, spans) {
    const nodes = [];
    while (spans.length) {
      const [first, ...rest] = spans;
      const inside = rest.filter((span) => span.start < first.end);
      const clipped = inside.map((span) => ({ ...span, end: Math.min(span.end, first.end) }));
      const children = between(Math.max(first.start, from), first.end, clipped);
      nodes.push(text.slice(from, first.start), wrapper(first.entity, first.words, children));
      // A block ends its line by itself.
      from = first.end + (BLOCKS.has(first.entity.type) && text[first.end] === "\n" ? 1 : 0);
      spans = rest.filter((span) => span.end > first.end);
    }
    return [...nodes, text.slice(from, to)];
  }
  const spans = entities.map((entity) => {
    const [start, end] = [entity.offset, entity.offset + entity.length];
    return { entity, start, end, words: text.slice(start, end) };
  });
  return between(0, text.length, spans);
}

function wrap(entity, words, children, actions) {
  switch (entity.type) {
    case "url":
    case "text_link":
      return tappable("span.link", { role: "link" }, () => actions.open(entity.url ?? words), children);
    case "bot_command":
      return tappable("span.link", { role: "link" }, () => actions.say(words), children);
    case "spoiler":
      return tappable("span.spoiler", { role: "button", title: t("sandbox-spoiler") }, toggle, children);
    case "expandable_blockquote":
      return tappable("blockquote.expandable", { role: "button" }, toggle, h("span", {}, children));
    case "date_time":
      return entity.date_time_format ? timeElement(entity.unix_time, entity.date_time_format) : words;
    default:
      return h(TAGS[entity.type] ?? "span", {}, children);
  }
}

function toggle(element) {
  element.ariaExpanded = element.ariaExpanded !== "true";
}

function tappable(selector, attributes, action, children) {
  const onclick = (event) => {
    event.stopPropagation();
    action(event.currentTarget);
  };
  const onkeydown = (event) => event.key === "Enter" && onclick(event);
  return h(selector, { ...attributes, tabindex: 0, onclick, onkeydown }, children);
}
