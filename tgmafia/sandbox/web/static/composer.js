// Where a person writes: the text field, the command menu, the reply bar and the reply keyboard.

import { h, icon, redraw } from "./dom.js";
import { keyboardRows, quote } from "./message.js";
import { t } from "./texts.js";

const MAX_LENGTH = 4096;
const SILENCES = {
  restricted: "sandbox-silence-restricted",
  closed: "sandbox-silence-closed",
  blocked: "sandbox-silence-blocked",
};

export class Composer {
  #actions;
  #chat;
  #replyId = null;
  #menuOpen = false;
  #menu = h("div.menu", { role: "menu" });
  #reply = h("div.replying");
  #keyboard = h("div.reply-keyboard", { "data-testid": "reply-keyboard" });
  #field = h("textarea", { rows: 1, maxlength: MAX_LENGTH, "data-testid": "composer", "data-label": "sandbox-message" });
  #menuButton = h("button.round", { type: "button", "data-label": "sandbox-commands" }, icon("menu"));
  #file = h("input", { type: "file", hidden: true, "data-testid": "file" });
  #fileButton = h("button.round", { type: "button", "data-label": "sandbox-attach" }, icon("clip"));
  #sendButton = h("button.round.send", { "data-label": "sandbox-send" }, icon("send"));
  #startButton = h("button.button.start", { "data-text": "sandbox-start", "data-testid": "start" });
  #form = h("form", {}, this.#menuButton, this.#field, this.#file, this.#fileButton, this.#sendButton);
  element = h("footer.composer", {}, this.#menu, this.#reply, this.#form, this.#startButton, this.#keyboard);

  constructor(actions) {
    this.#actions = actions;
    this.#startButton.onclick = () => actions.say("/start");
    this.#menuButton.onclick = () => this.#showMenu(!this.#menuOpen);
    this.#fileButton.onclick = () => this.#file.click();
    this.#file.onchange = () => {
      for (const file of this.#file.files) actions.sendFile(file);
      this.#file.value = "";
    };
    this.#field.oninput = () => this.#showMenu(false);
    this.#field.onkeydown = (event) => {
      if (event.key === "Enter" && !event.shiftKey && !event.isComposing) this.#submit(event);
      if (event.key === "Escape") this.replyTo(null);
    };
    this.#form.onsubmit = (event) => this.#submit(event);
    document.addEventListener("click", ({ target }) => {
      if (this.#menuOpen && !this.element.contains(target)) this.#showMenu(false);
    });
  }

  update(chat) {
    this.#chat = chat;
    const silenced = chat.silence !== null;
    this.#form.hidden = chat.needs_start;
    this.#startButton.hidden = !chat.needs_start;
    this.#field.placeholder = t(SILENCES[chat.silence] ?? "sandbox-message");
    this.#field.disabled = this.#fileButton.disabled = this.#sendButton.disabled = silenced;
    this.#menuButton.disabled = silenced || !chat.menu.length;
    redraw(this.#keyboard, chat.reply_keyboard, () =>
      keyboardRows(chat.reply_keyboard, (button) =>
        button.request_chat ? this.#actions.shareGroup(button.text) : this.#actions.say(button.text),
      ),
    );
    this.#drawReply();
    this.#drawMenu();
  }

  replyTo(messageId) {
    this.#replyId = messageId;
    this.#drawReply();
    this.#showMenu(false);
    this.#field.focus();
  }

  #submit(event) {
    event.preventDefault();
    if (this.#field.value.trim()) this.#send(this.#field.value, "");
  }

  async #send(text, draft) {
    const [typed, replyId] = [this.#field.value, this.#replyId];
    this.#field.value = draft;
    this.replyTo(null);
    if (!(await this.#actions.say(text, replyId))) this.#field.value ||= typed;
  }

  #showMenu(open) {
    this.#menuOpen = open;
    this.#menuButton.ariaExpanded = open;
    this.#drawMenu();
  }

  #drawMenu() {
    const typed = this.#field.value;
    const completing = typed.startsWith("/");
    const offered = ({ command }) => this.#menuOpen || (completing && `/${command}`.startsWith(typed));
    const commands = this.#chat.silence ? [] : this.#chat.menu.filter(offered);
    const item = ({ command, description }) => {
      const onclick = () => this.#send(`/${command}`, this.#field.value.startsWith("/") ? "" : this.#field.value);
      return h("button", { role: "menuitem", onclick }, h("b", {}, `/${command}`), h("span", {}, description));
    };
    redraw(this.#menu, commands, () => commands.map(item));
  }

  #drawReply() {
    const message = this.#chat.messages.find(({ id }) => id === this.#replyId);
    if (!message) this.#replyId = null;
    const cancel = { "aria-label": t("sandbox-cancel-reply"), onclick: () => this.replyTo(null) };
    const reveal = () => this.#actions.reveal(message.id);
    redraw(this.#reply, message, () =>
      message ? [quote(message.author, message, reveal), h("button.round", cancel, icon("close"))] : [],
    );
  }
}
