// Shows My box as a link, and as its QR code.

import { MARK, myBox } from "./boxes.js";
import { ask, button, make, paragraph, warning } from "./dialog.js";
import { encode } from "./qr.js";
import { say, words } from "./words.js";

const QUIET_ZONE = 4; // The white squares that a scanner needs around a code.
const SQUARE_PX = 8;
const THIS_DEVICE = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK = /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|\[f[c-e]\w\w:.*|.*\.(local|lan|internal|home\.arpa)|[^.:]+)$/;

// The name of the words that say who cannot open a link to this host, if anyone.
export const reachOf = (host) => (THIS_DEVICE.test(host) ? "onlyThisDevice" : THIS_NETWORK.test(host) ? "onlyThisNetwork" : null);

// A canvas keeps its black and white in every dark and high-contrast mode.
function qrCode(link) {
  let code;
  try {
    code = encode(link, { border: QUIET_ZONE, boostEcc: true });
  } catch {
    return paragraph("tooLongForCode");
  }
  const side = code.size * SQUARE_PX;
  const canvas = make("canvas", { id: "qr", width: side, height: side, role: "img", ariaLabel: words("qrCode") });
  const pen = canvas.getContext("2d");
  pen.scale(SQUARE_PX, SQUARE_PX);
  pen.fillStyle = "white";
  pen.fillRect(0, 0, code.size, code.size);
  pen.fillStyle = "black";
  code.data.forEach((row, y) => row.forEach((dark, x) => dark && pen.fillRect(x, y, 1, 1)));
  return canvas;
}

async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return "copied";
  } catch {
    return document.execCommand("copy") ? "copied" : "copyByHand"; // Plain HTTP has only this older way.
  }
}

// Gives the name of the words that say why there is no link, or null.
export async function shareBox(device) {
  if (device.store.superseded()) return "elsewhere";
  const { text, refused } = JSON.parse(device.boxes.link(myBox(device)));
  if (refused) return refused === "empty" ? "boxEmpty" : "ownBoxUnread";
  const url = location.origin + location.pathname + MARK + text;
  const field = make("input", { id: "box-link", readOnly: true, value: url, ariaLabel: words("boxLink") });
  const outcome = make("p", { role: "status" });
  const send = () => navigator.share({ url }).catch((error) => say(outcome, error.name === "AbortError" ? null : "copyByHand"));
  const ways = make("p", { className: "actions" }, button("copyLink", async () => say(outcome, await copy(field))));
  if (navigator.share) ways.append(button("sendLink", send));
  const reach = reachOf(location.hostname);
  await ask("shareBox", [reach && warning(reach), qrCode(url), paragraph("scanIt"), field, ways, outcome], ["close"]);
  return null;
}
