import { BootScreen } from "./boot.js";
import { element } from "./dom.js";
import { Loop } from "./loop.js";
import { Picture } from "./picture.js";
import { loadGame } from "./python.js";
import { storage } from "./storage.js";

function localTime() {
  const local = new Date(Date.now() - 60_000 * new Date().getTimezoneOffset());
  return local.toISOString().slice(0, 23);
}

/** @type {Release} */
const release = JSON.parse(element("release").textContent ?? "");
const picture = new Picture(/** @type {HTMLCanvasElement} */ (element("picture")));
const boot = new BootScreen(picture, release.font);
let failed = false;

try {
  const makeGame = await loadGame(release, (share, status) => failed || boot.show(share, status));
  const seed = crypto.getRandomValues(new Uint32Array(1))[0] % 1e9;
  const storages = [storage("localStorage"), storage("sessionStorage")];
  const device = [Boolean(document.fullscreenEnabled), !matchMedia("(pointer: coarse)").matches];
  new Loop(makeGame(location.href, ...storages, seed, localTime, ...device), picture);
  // Only now, so that keeping a copy never holds up the first visit. The game plays without one.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
} catch (error) {
  failed = true;
  boot.show(0, "Not ready reading drive A");
  reportFailure(String(error instanceof Error ? error.message : error).trim().split("\n").pop() ?? "");
}
