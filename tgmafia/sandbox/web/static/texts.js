// The page's words, in the sandbox's language.

const catalogues = await (await fetch("/page/texts")).json();

export const languages = Object.entries(catalogues).map(([code, texts]) => [code, texts["language-name"]]);

export const language = () => document.documentElement.lang;

export const t = (key) => catalogues[language()][key];

/** Fill in every element that names a text. */
export function translate() {
  for (const element of document.querySelectorAll("[data-text]")) {
    const text = t(element.dataset.text);
    if (element.textContent !== text) element.textContent = text;
  }
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = t(element.dataset.label);
  for (const button of document.querySelectorAll("[data-language]")) {
    button.ariaPressed = button.dataset.language === language();
  }
}
