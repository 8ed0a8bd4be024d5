// Runs the game: input and the time in, and its news out to the picture, the panel and the speaker.
import { download } from "./dom.js";
import { keyFrom } from "./keyboard.js";
import { Panel } from "./panel.js";
import { Speaker } from "./speaker.js";

const RIGHT_BUTTON = 2;
const WORK_MS = 25; // flat out, the page gets its turn this often

const now = () => performance.now() / 1000;

// A browser that cannot lock the keyboard just now may refuse the whole request.
function fillTheScreen() {
  const page = document.documentElement;
  return page.requestFullscreen({ keyboardLock: "browser" }).catch(() => page.requestFullscreen());
}

export class Loop {
  speaker = new Speaker();
  time = 0;
  timer = 0;
  soon = new MessageChannel(); // a timer of 0 would wait 4 ms
  turnIsComing = false;

  /** @param {Game} game @param {import("./picture.js").Picture} picture */
  constructor(game, picture) {
    this.game = game;
    this.picture = picture;
    this.panel = new Panel((event, key, replaced) => this.act(event, () => game.tap(key, replaced)));
    this.soon.port1.onmessage = () => {
      this.turnIsComing = false;
      this.work();
    };
    this.listenToTheMouse(picture.canvas);
    document.addEventListener("keydown", (event) => {
      const key = keyFrom(event);
      if (!key || !game.uses(key)) return;
      event.preventDefault();
      this.act(event, () => game.press(key, event.repeat));
    });
    document.addEventListener("fullscreenchange", () => this.noteFullScreen());
    // Another page may have played on: while this one was hidden, was kept for Back, or stands beside it.
    document.addEventListener("visibilitychange", () => this.work());
    addEventListener("pageshow", () => this.work());
    addEventListener("storage", () => this.work());
    this.work();
  }

  /** @param {HTMLCanvasElement} canvas */
  listenToTheMouse(canvas) {
    const point = (/** @type {[number, number]} */ [across, down]) => {
      this.advance(now());
      this.game.point(across, down);
      const isOverTheText = [across, down].every((share) => share >= 0 && share < 1);
      canvas.style.cursor = isOverTheText ? "none" : ""; // there, an inverse block stands in for it
      this.turn();
    };
    document.addEventListener("click", (event) => {
      // The path, since a button that was pressed may have left the page by now.
      const elements = event.composedPath().filter((each) => each instanceof Element);
      const onAControl = elements.some((each) => each.matches("button, a"));
      if (!onAControl) this.act(event, () => this.game.click(...this.picture.placeOf(event)));
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button === RIGHT_BUTTON) this.act(event, () => this.game.right_click());
    });
    canvas.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse") point(this.picture.placeOf(event));
    });
    canvas.addEventListener("pointerleave", () => point([-1, -1]));
  }

  // Sound, sharing and full screen may start only inside the player's own event.
  /** @param {Event} event @param {() => void} input */
  act(event, input) {
    this.speaker.wake();
    this.advance(event.timeStamp / 1000); // not now, or a slow phone would take a double tap for two
    input();
    const { fullScreen } = this.turn();
    if (fullScreen === Boolean(document.fullscreenElement)) return;
    const change = fullScreen ? fillTheScreen() : document.exitFullscreen();
    change.catch(() => this.noteFullScreen());
  }

  /** @param {number} seconds */
  advance(seconds) {
    this.time = Math.max(this.time, seconds);
    return this.game.advance(this.time);
  }

  noteFullScreen() {
    // Chrome has this in place of keyboardLock. Without either, Esc would only leave full screen.
    if (document.fullscreenElement) navigator.keyboard?.lock?.(["Escape"]).catch(() => {});
    this.game.note_full_screen(Boolean(document.fullscreenElement));
    this.work();
  }

  work() {
    clearTimeout(this.timer);
    if (document.hidden) return;
    const until = performance.now() + WORK_MS;
    while (this.advance(now()) && performance.now() < until);
    this.turn();
  }

  turn() {
    const { game, picture } = this;
    /** @type {News} */
    const news = JSON.parse(game.turn(now()));
    const isNewLook = picture.setLook(news.look, (width, height) =>
      JSON.parse(game.look_at(width, height, devicePixelRatio)),
    );
    if (news.picture) {
      picture.paint(news.picture.frame);
      picture.show();
      picture.save(news.picture.name);
    }
    if (news.frame) picture.paint(news.frame);
    if (news.frame || isNewLook) picture.show();
    if (news.words) this.panel.show(news.words);
    if (news.download) {
      download(news.download.name, `data:application/json,${encodeURIComponent(news.download.text)}`);
    }
    if (news.send) this.panel.share(news.send);
    this.speaker.play(news.tune, news.band);
    clearTimeout(this.timer);
    if (news.wait) {
      this.timer = setTimeout(() => this.work(), Math.ceil(1000 * news.wait));
    } else if (news.wait === 0 && !this.turnIsComing) {
      this.turnIsComing = true;
      this.soon.port2.postMessage(null);
    }
    return news;
  }
}
