// Times, by the server's clock, which "skip" moves ahead of the browser's.

import { h } from "./dom.js";
import { language } from "./texts.js";

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const PARTS = {
  w: { weekday: "long" },
  d: { day: "numeric", month: "numeric", year: "2-digit" },
  D: { day: "numeric", month: "long", year: "numeric" },
  t: { hour: "2-digit", minute: "2-digit", hourCycle: "h23" },
  T: { hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23" },
};

let skew = 0;

export function setClock(serverNow) {
  skew = serverNow - Date.now() / 1000;
  tick();
}

export function formatTime(unix, format) {
  if (format === "r") return relative(unix);
  const options = Object.assign({}, ...[...format].map((letter) => PARTS[letter]));
  return new Date(unix * 1000).toLocaleString(language(), options);
}

export const timeElement = (unix, format) =>
  h("time", { "data-unix": unix, "data-format": format }, formatTime(unix, format));

/** As in Telegram Desktop: whole minutes, rounded down, and then each second of the last one. */
function relative(unix) {
  const left = Math.round(unix - Date.now() / 1000 - skew);
  const [unit, size] = UNITS.find(([, seconds]) => Math.abs(left) >= seconds) ?? UNITS.at(-1);
  const style = new Intl.RelativeTimeFormat(language(), { numeric: left ? "always" : "auto" });
  return style.format(Math.trunc(left / size), unit);
}

function tick() {
  for (const element of document.querySelectorAll('time[data-format="r"]')) {
    const text = relative(Number(element.dataset.unix));
    if (element.textContent !== text) element.textContent = text;
  }
}

setInterval(tick, 500);
