// One chat as one person sees it. A pane outlives switches, and so do its draft and its scroll position.

import { actionsIn } from "./actions.js";
import { Composer } from "./composer.js";
import { avatar, badge, h, icon, reconcile, redraw } from "./dom.js";
import { richText } from "./entities.js";
import { createMessage, quote, updateMessage } from "./message.js";
import { t } from "./texts.js";

const NEAR_THE_END = 40;

export class Pane {
  #actions;
  #composer;
  #chat;
  #following = true;
  #scrollTop = 0;
  #readUpTo = 0;
  #header = h("header");
  #pinned = h("div.pinned", { "data-testid": "pinned" });
  #empty = h("p.empty");
  #list = h("div.messages", { role: "log" });
  #scroller = h("div.scroller", {}, this.#list, this.#empty);
  #latest = h("button.round.latest", { "data-label": "sandbox-latest" });

  constructor(person, chat, showChat) {
    const shared = actionsIn(person, chat.id, showChat);
    this.#actions = {
      ...shared,
      say: (...parts) => {
        this.#follow();
        return shared.say(...parts);
      },
      reply: (id) => this.#composer.replyTo(id),
      reveal: (id) => this.#reveal(id),
    };
    this.#composer = new Composer(this.#actions);
    const history = h("div.history", {}, this.#scroller, this.#latest);
    const testid = chat.private ? "private-pane" : "group-pane";
    const parts = [this.#header, this.#pinned, history, this.#composer.element];
    this.element = h("section.pane", { "data-testid": testid }, parts);
    this.#latest.onclick = () => this.#follow();
    this.#scroller.onscroll = () => this.#scrolled();
    const resizes = new ResizeObserver(() => this.#settle());
    resizes.observe(this.#scroller);
    resizes.observe(this.#list);
  }

  update(chat) {
    this.#chat = chat;
    const { title, subtitle, pinned, messages } = chat;
    this.element.ariaLabel = title;
    redraw(this.#header, [title, subtitle], () => [
      avatar(chat.id, title, chat.private),
      h("div", {}, h("h2", {}, title), h("small", {}, subtitle)),
    ]);
    redraw(this.#pinned, pinned, () => pinned && quote(t("sandbox-pinned"), pinned, () => this.#reveal(pinned.id)));
    redraw(this.#latest, chat.unread, () => [icon("down"), badge(chat.unread)]);
    const empty = messages.every((message) => message.service);
    redraw(this.#empty, empty, () => empty && this.#hint());
    reconcile(this.#list, messages, createMessage, (element, message, index) => {
      const alone = (neighbour) => messages[neighbour]?.sender !== message.sender;
      const place = { inGroup: !chat.private, first: alone(index - 1), last: alone(index + 1) };
      updateMessage(element, message, place, this.#actions);
    });
    this.#composer.update(chat);
    this.#settle();
  }

  /** An element that was taken out of the document has forgotten its scroll position. */
  restore() {
    this.#scroller.scrollTop = this.#scrollTop;
    this.#settle();
  }

  #hint() {
    const text = t(this.#chat.private ? "sandbox-empty-private" : "sandbox-empty-group");
    const commands = [...text.matchAll(/\/\w+/g)];
    const entities = commands.map((found) => ({ type: "bot_command", offset: found.index, length: found[0].length }));
    return richText({ text, entities }, this.#actions);
  }

  #follow() {
    this.#following = true;
    this.#settle();
  }

  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    if (!clientHeight) return;
    // Only scrolling up leaves the end: new messages push it away too, before the pane has caught up.
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END) this.#following = true;
    else if (scrollTop < this.#scrollTop) this.#following = false;
    this.#scrollTop = scrollTop;
    this.#acknowledge();
  }

  #settle() {
    if (!this.element.isConnected) return;
    if (this.#following) this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#acknowledge();
  }

  #acknowledge() {
    this.#latest.hidden = this.#following;
    const newest = this.#chat.messages.findLast((message) => !message.ephemeral)?.id ?? 0;
    if (this.#following && this.#chat.unread && newest > this.#readUpTo) {
      this.#readUpTo = newest;
      this.#actions.read(newest);
    }
  }

  #reveal(id) {
    const element = this.#list.querySelector(`[data-id="${id}"]`);
    element?.scrollIntoView({ block: "center" });
    element?.animate({ opacity: [0.3, 1] }, 700);
  }
}
