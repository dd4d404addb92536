import { language, words } from "./words.js";

const PATIENCE_MS = 15000;

export const byId = (id) => document.getElementById(id);
export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

// Strings among the children become text nodes, so a player's name is never read as HTML.
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-")) made.setAttribute(name, value);
    else if (value !== undefined) made[name] = value;
  }
  made.append(...children);
  return made;
}

// A screen reader repeats a live region whenever it is written to.
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

// A disabled button would lose the focus. One that is switched off keeps it, and takes no click.
export const enable = (button, isOn) => button.setAttribute("aria-disabled", !isOn);
export const isOff = (node) => node.closest("[aria-disabled=true]") !== null;
document.addEventListener("click", (event) => {
  if (!isOff(event.target)) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

export class Offline extends Error {}

// GET, or POST if there is a body. A refusal is thrown, with its reason.
export async function call(path, body, query = {}, patience = new AbortController()) {
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS + 1000 * (query.wait ?? 0));
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  const request = { signal: patience.signal, ...(body && { ...post, body: JSON.stringify(body) }) };
  let response, data;
  try {
    response = await fetch(`${path}?${new URLSearchParams({ language, ...query })}`, request);
    data = await response.json();
  } catch {
    throw new Offline(words.offline);
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return data;
  throw new Error(words.refusals[data.code] ?? data.message);
}

document.documentElement.lang = language;
for (const each of document.querySelectorAll("[data-word]")) {
  each.textContent = words[each.dataset.word];
}
for (const each of document.querySelectorAll("[data-label]")) {
  each.setAttribute("aria-label", words[each.dataset.label]);
}
