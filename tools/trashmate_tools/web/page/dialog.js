// The page's one dialog, and a line of news that needs no answer. All that they show is put in as text.

import { say, words } from "./words.js";

const NEWS_MS = 6000;

const element = (id) => document.getElementById(id);
const dialog = element("dialog");
let queue = Promise.resolve();
let newsTimer = null;

// The game's keys listen on the window, so this must hear each key before they do.
addEventListener("keydown", (event) => dialog.open && event.stopImmediatePropagation(), { capture: true });

// The browser's Back leaves the guide, and must not leave its question behind.
addEventListener("popstate", () => dialog.close());

export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const paragraph = (name) => make("p", {}, words(name));

export const warning = (name) => make("p", { className: "warning" }, words(name));

export function button(name, onclick) {
  const made = make("button", { type: "button", onclick });
  say(made, name);
  return made;
}

// The title and the choices are names of words. Gives the name that was chosen, or "" for Escape.
export function ask(title, body, choices) {
  say(element("dialog-title"), title);
  element("dialog-body").replaceChildren(...body.filter(Boolean));
  element("dialog-choices").replaceChildren(...choices.filter(Boolean).map((name) => button(name, () => dialog.close(name))));
  dialog.returnValue = "";
  dialog.showModal();
  element("dialog-body").scrollTop = 0;
  // Enter is the game's OK, so a press that was meant for the game must find no button.
  element("dialog-title").focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      document.activeElement?.blur(); // Enter means OK again.
      resolve(dialog.returnValue);
    }, { once: true });
  });
}

// Runs one errand after another, so that no question is asked about data that an earlier one is changing.
export function inTurn(errand) {
  queue = queue.then(errand).catch((error) => {
    console.error(error);
    announce("failed");
  });
  return queue;
}

// Says how something went, in the guide and for a moment over the game.
export function announce(name) {
  say(element("outcome"), name);
  say(element("news"), name);
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => say(element("news"), null), NEWS_MS);
}
