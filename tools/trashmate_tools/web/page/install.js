// What makes the page behave like an installed app. Browsers offer these only over HTTPS or on localhost.

import { say } from "./words.js";

const element = (id) => document.getElementById(id);

export function stayAwake() {
  let lock = null;

  // The browser lets go of the lock whenever the page is hidden, and some give it only after a touch.
  async function hold() {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
  }

  hold();
  document.addEventListener("visibilitychange", hold);
  addEventListener("pointerup", hold);
}

const register = () => navigator.serviceWorker.register("worker.js", { updateViaCache: "none" });

// Gives null if its first download fails.
async function activeWorker() {
  const registration = await register();
  const first = registration.installing ?? registration.waiting;
  while (!registration.active && first && first.state !== "redundant") {
    await new Promise((resolve) => first.addEventListener("statechange", resolve, { once: true }));
  }
  return registration.active;
}

// Any page of the host may empty the cache, and so may the browser. So the worker is asked again and again.
function watchCache(note) {
  const tell = (whole) => say(note, whole ? "offlineReady" : "offlineNotReady");

  async function ask() {
    try {
      (await activeWorker()).postMessage("whole?");
    } catch {
      tell(false); // There is no network, or the browser allows no worker. The game plays all the same.
    }
  }

  navigator.serviceWorker.onmessage = ({ data }) => tell(data);
  navigator.serviceWorker.addEventListener("controllerchange", ask);
  document.addEventListener("visibilitychange", ask);
  for (const event of ["focus", "online"]) addEventListener(event, ask);
  new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && ask()).observe(note);
  return ask();
}

// Chromium may leave a newer worker waiting for minutes, if the old one was busy when it first asked to take over.
async function fetchNewerSite() {
  const registration = await register();
  await registration.update();
  while (registration.installing || registration.waiting) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    registration.waiting?.postMessage("take over");
  }
}

function announceNewerSite() {
  element("newer").hidden = false;
  element("newer-seen").onclick = () => (element("newer").hidden = true);
}

// A newer site may arrive while MicroPython is still starting, so this listens from the first moment.
if (navigator.serviceWorker?.controller) navigator.serviceWorker.addEventListener("controllerchange", announceNewerSite);

export async function workOffline() {
  const note = element("offline");
  if (!isSecureContext) return say(note, "offlineNeedsHttps");
  // Without this, a browser that is short of space may drop the games.
  addEventListener("pointerup", () => navigator.storage?.persist?.().catch(() => {}), { once: true });
  const workers = navigator.serviceWorker;
  if (!workers) return say(note, "offlineNotReady");
  say(element("home-screen"), "homeScreen");
  await watchCache(note);
  fetchNewerSite().catch(() => {}); // With no network, the kept site stays.
}
