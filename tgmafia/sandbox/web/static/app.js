// Ties the page together: whose app this is, which chats are open, and the controls around them.

import { attempt } from "./actions.js";
import { watch } from "./api.js";
import { byId, h } from "./dom.js";
import { drawChats, drawPacks, drawPeople } from "./lists.js";
import { toast, whileBusy } from "./notices.js";
import { Pane } from "./pane.js";
import { languages, t, translate } from "./texts.js";
import { setClock } from "./time.js";

const twoPanes = matchMedia("(min-width: 1000px)");
const panes = new Map();
let view = null;
// The chats that were asked for, latest first. One may not be there yet, while its join request is pending.
let wanted = [];

function become(person) {
  byId("app").classList.remove("choosing");
  watch(person, receive, () => (byId("offline").hidden = false));
}

function receive(next) {
  if (!view && next.untouched) byId("welcome").showModal();
  view = next;
  sessionStorage.person = view.me;
  byId("app").hidden = false;
  byId("offline").hidden = true;
  setClock(view.now);
  draw();
}

function showChat(id) {
  wanted = [id, ...wanted.filter((other) => other !== id)];
  draw();
}

function openChats() {
  const own = view.chats.find((chat) => chat.private);
  const isPerson = (id) => view.people.some((person) => person.id === id);
  // A private chat has its person's id, so after a switch it stands for the new person's.
  const asked = wanted.map((id) => (isPerson(id) ? own : view.chats.find((chat) => chat.id === id)));
  const chats = [...asked.filter(Boolean), ...view.chats];
  return twoPanes.matches ? [chats.find((chat) => !chat.private), own].filter(Boolean) : [chats[0]];
}

function paneFor(chat) {
  const key = `${view.me}:${chat.id}`;
  if (!panes.has(key)) panes.set(key, new Pane(view.me, chat, showChat));
  return panes.get(key);
}

function drawPanes(chats) {
  const holder = byId("panes");
  const shown = chats.map(paneFor);
  for (const element of [...holder.children]) {
    if (!shown.some((pane) => pane.element === element)) element.remove();
  }
  shown.forEach((pane, index) => {
    pane.update(chats[index]);
    if (pane.element.isConnected) return;
    holder.insertBefore(pane.element, holder.children[index] ?? null);
    pane.restore();
  });
}

function draw() {
  if (!view) return;
  document.documentElement.lang = view.language;
  const chats = openChats();
  drawChats(view.chats, chats, showChat);
  drawPeople(view, become);
  drawPacks(view.packs, openTable);
  drawPanes(chats);
  translate();
}

/** Only an admin may open a game, so the table is the owner's. */
async function openTable(pack) {
  byId("welcome").close();
  become(view.people.find((person) => person.owner).id);
  showChat(view.group);
  byId("new-game").disabled = byId("skip").disabled = true;
  const reply = await whileBusy(t("sandbox-dealing"), attempt("table", { pack }));
  byId("new-game").disabled = byId("skip").disabled = false;
  if (reply?.opened) showChat(view.me);
  else if (reply) toast(t("sandbox-no-lobby"));
}

async function skip() {
  byId("skip").disabled = true;
  if (await attempt("skip")) toast(t("sandbox-skipped"));
  byId("skip").disabled = false;
}

function setTheme(theme) {
  document.documentElement.dataset.theme = localStorage.theme = theme;
}

function toggleTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  setTheme((localStorage.theme ?? (dark ? "dark" : "light")) === "dark" ? "light" : "dark");
}

byId("skip").onclick = skip;
byId("theme").onclick = toggleTheme;
byId("new-game").onclick = () => byId("welcome").showModal();
byId("add-person").onclick = () => attempt("add_person");
byId("me").onclick = () => byId("app").classList.toggle("choosing");
byId("app").onclick = ({ target, currentTarget }) => {
  if (target === currentTarget) target.classList.remove("choosing");
};
byId("by-hand").onclick = () => {
  byId("welcome").close();
  toast(t("sandbox-by-hand-hint"));
};
for (const holder of document.querySelectorAll(".languages")) {
  for (const [language, name] of languages) {
    const onclick = () => attempt("set_language", { language });
    holder.append(h("button", { "data-language": language, lang: language, onclick }, name));
  }
}
twoPanes.onchange = draw;

if (localStorage.theme) setTheme(localStorage.theme);
become(sessionStorage.person);
