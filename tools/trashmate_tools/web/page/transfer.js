// "Your box and games" in the guide: saves the device's data to one file, loads it again, and takes a load back.

import { followSiteBox, offerSiteBox, pasteLink, takeBoxOfFile, watchAddress } from "./boxes.js";
import { announce, ask, inTurn, paragraph, warning } from "./dialog.js";
import { shareBox } from "./share.js";
import { say } from "./words.js";

const NEWS = "trashmate.news"; // In sessionStorage: what to say once the page has started again.
const FORMAT = "trashmate-data";
const LONGEST_STRING = 90_000; // The largest stored file, in base64, is a little shorter.
const MOST_VALUES = 5000; // A file is one value, and a game has about one for each turn.
const OPENING = 16_000; // This much of a foreign file shows whether it is a box file.

const element = (id) => document.getElementById(id);

// Each of these gives the name of the words that tell how it went, if any are needed.

async function save({ runner, store }) {
  if (store.superseded()) return "elsewhere";
  const files = store.everything();
  if (!Object.keys(files).length) return "nothingSaved";
  const name = `games-${new Date().toLocaleDateString("sv")}.trashmate`; // Swedish dates are year-month-day.
  const file = new File([runner.pack(JSON.stringify(files))], name, { type: "application/octet-stream" });
  // Only an iPhone's or iPad's home-screen app sets `standalone`, and a download may do nothing there.
  if (navigator.standalone && navigator.canShare?.({ files: [file] })) {
    return navigator.share({ files: [file] }).then(() => "handedOver", (error) => (error.name === "AbortError" ? "notSaved" : "shareFailed"));
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  return navigator.standalone ? "perhapsSaved" : "saved";
}

// Unlike `file.text()`, this also reads what an editor saved as UTF-16. Gives null if the file cannot be read.
function textOf(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => (reader.onloadend = () => resolve(reader.result)));
}

// MicroPython takes minutes over one string of megabytes, or over a great many values. So it is handed neither.
function unpack(text, runner) {
  let values = 0;

  function short(key, value) {
    if (++values > MOST_VALUES) throw new RangeError("too many values");
    return key.length > LONGEST_STRING || (typeof value === "string" && value.length > LONGEST_STRING) ? undefined : value;
  }

  if (!text.includes(FORMAT)) return { refused: "foreign" };
  let json;
  try {
    json = JSON.stringify(JSON.parse(text), short) ?? "";
  } catch {
    return { refused: "damaged" };
  }
  return JSON.parse(runner.unpack(json));
}

// `change` gives 0 or an errno.
function restartAfter(change, news, { store, restart }) {
  if (store.superseded()) return "elsewhere";
  if (change()) return "noRoom";
  try {
    sessionStorage.setItem(NEWS, news);
  } finally {
    restart();
  }
  return null;
}

async function load(file, device) {
  const { runner, boxes, store, largest } = device;
  if (file.size > largest) return "large";
  const text = await textOf(file);
  if (text === null) return "unreadable";
  const { files, refused } = unpack(text, runner);
  if (refused === "foreign" && boxes.is_box_file(text.slice(0, OPENING))) return "boxFile";
  if (refused) return refused;
  if (store.superseded()) return "elsewhere";
  const isBox = Object.keys(files).map((name) => name.startsWith("box."));
  if (isBox.every(Boolean)) return takeBoxOfFile(device, files);
  if (Object.keys(store.everything()).length) {
    const hasBox = isBox.includes(true);
    // Only one set can be put aside, so a load pushes out any that is there.
    const body = [store.kept() && warning(`${store.kept()}Goes`), hasBox && paragraph("onlyBoxIs"), paragraph("everythingIs")];
    const choice = await ask("load", body, [hasBox && "onlyBox", "everything", "cancel"]);
    if (choice === "onlyBox") return takeBoxOfFile(device, files);
    if (choice !== "everything") return null;
  }
  return restartAfter(() => store.replaceEverything(files), "loaded", device);
}

const swapping = (store) => (store.kept() === "loaded" ? "loadAgain" : "takeBack");

async function swap(device) {
  const action = swapping(device.store);
  if ((await ask(action, [paragraph(`${action}Is`)], [action, "cancel"])) !== action) return null;
  return restartAfter(device.store.swapWithKept, action === "takeBack" ? "takenBack" : "loaded", device);
}

function newsFromBeforeRestart() {
  try {
    const news = sessionStorage.getItem(NEWS);
    sessionStorage.removeItem(NEWS);
    return news;
  } catch {
    return null; // Storage is blocked, so nothing can have been loaded.
  }
}

export function offerFiles(device) {
  const chooser = element("file");
  const run = (errand) => inTurn(async () => {
    announce(null);
    announce(await errand(device));
  });
  const errands = {
    save, share: shareBox, "share-box": shareBox, "take-back": swap, "paste-link": pasteLink, "site-box": offerSiteBox,
  };
  for (const [id, errand] of Object.entries(errands)) element(id).addEventListener("click", () => run(errand));
  element("load").addEventListener("click", () => chooser.click());
  // A clicked button takes no focus, so Enter still means OK.
  for (const id of ["load", ...Object.keys(errands)]) element(id).addEventListener("mousedown", (event) => event.preventDefault());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files;
    if (file) await run(() => load(file, device));
    chooser.value = ""; // Choosing the same file again then counts as a change.
  });

  say(element("take-back"), swapping(device.store));
  element("take-back").hidden = !device.store.kept();
  element("site-box").hidden = !Object.keys(device.box).length;
  announce(newsFromBeforeRestart());
  inTurn(() => followSiteBox(device));
  watchAddress(device);
}
