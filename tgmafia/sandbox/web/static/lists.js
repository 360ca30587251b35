// The lists of chats, people and rule packs.

import { avatar, badge, byId, h, icon, reconcile, redraw } from "./dom.js";
import { plainText } from "./entities.js";
import { t } from "./texts.js";

const entry = (testid, onclick) => h("button.entry", { "data-testid": testid, onclick });

const caption = (title, detail) => h("span.caption", {}, h("b", {}, title), detail && h("small", {}, detail));

export function drawChats(chats, shown, onChoose) {
  const create = (chat) => entry(chat.private ? "private-chat" : "group-chat", () => onChoose(chat.id));
  reconcile(byId("chats"), chats, create, (element, chat) => {
    const last = chat.messages.at(-1);
    element.ariaCurrent = shown.includes(chat);
    redraw(element, [chat.title, chat.subtitle, chat.unread, last], () => [
      avatar(chat.id, chat.title, chat.private),
      caption(chat.title, last ? plainText(last) : chat.subtitle),
      badge(chat.unread),
    ]);
  });
}

export function drawPeople(view, onChoose) {
  const create = (person) => entry("person", () => onChoose(person.id));
  reconcile(byId("people"), view.people, create, (element, person) => {
    element.ariaCurrent = person.id === view.me;
    redraw(element, person, () => [
      avatar(person.id, person.name),
      caption(person.name, person.owner && t("sandbox-owner")),
      badge(person.unread),
    ]);
  });
  byId("add-person").hidden = !view.room_for_more;
  const me = view.people.find((person) => person.id === view.me);
  redraw(byId("me"), [me.id, me.name], () => [avatar(me.id, me.name), h("b", {}, me.name), icon("down")]);
}

export function drawPacks(packs, onChoose) {
  const card = (pack) =>
    h(
      "button.pack",
      { "data-testid": `pack-${pack.id}`, onclick: () => onChoose(pack.id) },
      h("span.about", {}, h("span", {}, h("b", {}, pack.title), h("small", {}, pack.seats)), pack.blurb),
      h("span.button", {}, t("sandbox-play")),
    );
  redraw(byId("packs"), packs, () => packs.map(card));
}
