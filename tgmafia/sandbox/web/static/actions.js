// What a person does in a chat, and how the page reports the outcome.

import { post } from "./api.js";
import { askGroupTitle, showAlert, toast } from "./notices.js";
import { t } from "./texts.js";

const TELEGRAM_LINK = /^(https?:\/\/)?t\.me\//i;

/** The server's reply, or null after showing why there is none. */
export async function attempt(action, fields, failure) {
  try {
    return await post(action, fields);
  } catch (error) {
    toast(failure ?? `${t("sandbox-failed")}: ${error.message}`);
    return null;
  }
}

export function actionsIn(person, chat, showChat) {
  async function open(url) {
    if (!TELEGRAM_LINK.test(url)) return toast(t("sandbox-link-outside"));
    const opened = await attempt("open_link", { person, url }, t("sandbox-link-dead"));
    if (opened?.requested) toast(t("sandbox-join-requested"));
    if (opened) showChat(opened.chat);
  }

  async function press(message, data) {
    const reply = await attempt("press", { person, chat, message, data });
    if (!reply) return;
    const { answer } = reply;
    if (!answer) toast(t("sandbox-no-answer"));
    else if (answer.url) await open(answer.url);
    else if (answer.text) (answer.alert ? showAlert : toast)(answer.text);
  }

  async function shareGroup(label) {
    const title = await askGroupTitle();
    if (title) await attempt("share_group", { person, label, title });
  }

  function sendFile(file) {
    const reader = new FileReader();
    reader.onload = () => attempt("send_file", { person, chat, name: file.name, base64: reader.result.split(",")[1] });
    reader.readAsDataURL(file);
  }

  return {
    open,
    sendFile,
    press,
    shareGroup,
    say: (text, replyTo) => attempt("say", { person, chat, text, reply_to: replyTo }),
    // A lost read mark only leaves a badge on, which is not worth a toast.
    read: (message) => post("read", { person, chat, message }).catch(() => null),
  };
}
