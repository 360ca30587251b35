// One message: its bubble and its inline keyboard.

import { avatar, colourOf, h, icon, redraw } from "./dom.js";
import { plainText, richText } from "./entities.js";
import { attachment } from "./files.js";
import { t } from "./texts.js";
import { formatTime } from "./time.js";

export function createMessage(message) {
  if (message.service) return h("p.service", { "data-testid": "service" });
  const body = h("div.body", {}, h("div.bubble"), h("div.keyboard"));
  return h("article.message", { "data-testid": "message" }, h("div.face"), body, h("div.tools"));
}

/** `place` says whether the chat is a group, and whether the message begins or ends a run by one sender. */
export function updateMessage(element, message, place, actions) {
  if (message.service) return redraw(element, message.text, () => message.text);
  const { keyboard, ...content } = message;
  const signed = place.inGroup && !message.own;
  const part = (name) => element.querySelector(`.${name}`);
  element.classList.toggle("own", message.own);
  element.classList.toggle("ephemeral", message.ephemeral);
  element.classList.toggle("first", place.first);
  element.classList.toggle("last", place.last);
  element.classList.toggle("with-keyboard", keyboard.length > 0);
  redraw(part("face"), message.author, () => signed && avatar(message.sender, message.author, message.from_bot));
  redraw(part("bubble"), [content, place.first], () => bubble(message, signed && place.first, actions));
  redraw(part("keyboard"), keyboard, () => keyboardRows(keyboard, (button) => press(message, button, actions)));
  const reply = { "aria-label": t("sandbox-reply"), onclick: () => actions.reply(message.id) };
  redraw(part("tools"), null, () => !message.ephemeral && h("button.round", reply, icon("reply")));
}

/** A button stays busy until the promise from `onPress` settles. */
export function keyboardRows(keyboard, onPress) {
  const key = (button) => {
    const onclick = async ({ currentTarget }) => {
      currentTarget.ariaBusy = true;
      await onPress(button);
      currentTarget.ariaBusy = false;
    };
    const attributes = { type: "button", "data-style": button.style, disabled: "disabled" in button, onclick };
    return h("button.key", attributes, h("span", {}, button.text), button.url && icon("link"));
  };
  return keyboard.map((row) => h("div.keys", {}, row.map(key)));
}

export const quote = (title, message, onclick) =>
  h("button.quote", { type: "button", onclick }, h("b", {}, title), h("span", {}, plainText(message)));

const press = (message, button, actions) =>
  button.url ? actions.open(button.url) : actions.press(message.id, button.callback_data);

const reaction = ({ emoji, count, own }) =>
  h("span.reaction", { "data-testid": "reaction", "data-own": own }, `${emoji} ${count}`);

function bubble(message, withAuthor, actions) {
  const quoted = message.reply_to;
  const stamp = [message.edited && t("sandbox-edited"), formatTime(message.date, "t")].filter(Boolean).join(" ");
  return [
    withAuthor && h("div.author", { "data-colour": colourOf(message.sender) }, message.author),
    message.ephemeral && h("div.only-you", { "data-testid": "ephemeral" }, icon("eye"), t("sandbox-only-you")),
    quoted && quote(quoted.author, quoted, () => actions.reveal(quoted.id)),
    message.file && attachment(message.file),
    h("span.text", { "data-testid": "text" }, richText(message, actions)),
    message.reactions.length > 0 && h("div.reactions", {}, message.reactions.map(reaction)),
    h("span.stamp", {}, stamp),
  ];
}
