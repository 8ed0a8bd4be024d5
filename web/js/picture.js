// Keeps the adapter's dots, and shows them at the device's own pixels.
import { download, pen } from "./dom.js";
import { Tube } from "./tube.js";

/** @param {number} width @param {number} height @returns {Look} */
function plainLook(width, height) {
  const across = Math.round(0.9 * Math.min(width, (height * 4) / 3));
  const down = Math.round((across * 3) / 4);
  return { text: [(width - across) >> 1, (height - down) >> 1, across, down], tube: null };
}

export class Picture {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.dots = Object.assign(document.createElement("canvas"), { id: "dots", hidden: true });
    this.dots.getContext("2d", { alpha: false, willReadFrequently: true });
    canvas.after(this.dots);
    this.enlarged = document.createElement("canvas");
    /** @type {ImageData[]} */
    this.tiles = [];
    /** @type {(width: number, height: number) => Look} Until Python has loaded, it is plain. */
    this.lookAt = plainLook;
    this.lookName = "";
    /** @type {Look | null} None once the size or the monitor has changed. */
    this.look = null;
    /** @type {Tube | null} */
    this.tube = null;
    /** @type {Area[]} Of the dots, since they were last shown. Rows that touch share one. */
    this.changed = [];
    const observer = new ResizeObserver(([entry]) => this.resize(entry));
    try {
      observer.observe(canvas, { box: "device-pixel-content-box" });
    } catch {
      observer.observe(canvas); // Safari
    }
  }

  /** @param {ResizeObserverEntry} entry */
  resize({ contentRect, devicePixelContentBoxSize }) {
    const [width, height] = [contentRect.width * devicePixelRatio, contentRect.height * devicePixelRatio];
    const exact = devicePixelContentBoxSize?.[0];
    const believable = exact && Math.abs(exact.inlineSize - width) < 2; // it is not, under emulation
    this.canvas.width = Math.max(1, believable ? exact.inlineSize : Math.round(width));
    this.canvas.height = Math.max(1, believable ? exact.blockSize : Math.round(height));
    this.look = null;
    this.show();
  }

  // Sets the monitor and its tube, and returns whether they changed.
  /** @param {string} name @param {(width: number, height: number) => Look} lookAt */
  setLook(name, lookAt) {
    if (name === this.lookName) return false;
    Object.assign(this, { lookName: name, lookAt, look: null });
    return true;
  }

  // Where a point of the page is, as fractions of the text's width and height.
  /** @param {MouseEvent} event @returns {[number, number]} */
  placeOf({ clientX, clientY }) {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    const [left, top, width, height] = this.look?.text ?? [0, 0, canvas.width, canvas.height];
    const x = ((clientX - box.left) * canvas.width) / box.width;
    const y = ((clientY - box.top) * canvas.height) / box.height;
    return [(x - left) / width, (y - top) / height];
  }

  /** @param {Frame} frame */
  paint({ cell: [width, height], tiles, cells }) {
    if (this.dots.width !== 80 * width || this.dots.height !== 25 * height) {
      Object.assign(this.dots, { width: 80 * width, height: 25 * height });
    }
    for (const { number, rows, ink, paper } of tiles) {
      const image = (this.tiles[number] = new ImageData(width, height));
      image.data.fill(255);
      for (let at = 0; at < width * height; at++) {
        const lit = (rows[Math.floor(at / width)] >> (width - 1 - (at % width))) & 1;
        image.data.set(lit ? ink : paper, 4 * at);
      }
    }
    const dots = pen(this.dots);
    for (const [row, column, number] of cells) {
      dots.putImageData(this.tiles[number], column * width, row * height);
      this.noteAChange([column * width, row * height, width, height]);
    }
  }

  /** @param {Area} cell */
  noteAChange([left, top, width, height]) {
    const last = this.changed.at(-1);
    if (!last || top < last[1] || top > last[1] + last[3]) {
      this.changed.push([left, top, width, height]);
      return;
    }
    const right = Math.max(left + width, last[0] + last[2]);
    last[0] = Math.min(last[0], left);
    last[2] = right - last[0];
    last[3] = Math.max(last[3], top + height - last[1]);
  }

  show() {
    const { canvas, dots } = this;
    let changed = this.changed.splice(0);
    if (!this.look) {
      this.look = this.lookAt(canvas.width, canvas.height);
      pen(canvas).clearRect(0, 0, canvas.width, canvas.height);
      this.tube = this.look.tube && new Tube(this.look.tube, this.look.text, dots, canvas);
      changed = [[0, 0, dots.width, dots.height]];
    }
    if (!changed.length) return;
    if (this.tube) this.tube.show(changed);
    else this.showExactDots(this.look.text);
  }

  // Whole multiples first, then down to size: every stroke is as thick, and only its edge pixel is mixed.
  /** @param {Area} text */
  showExactDots(text) {
    const { canvas, dots, enlarged } = this;
    const width = dots.width * Math.ceil(text[2] / dots.width);
    const height = dots.height * Math.ceil(text[3] / dots.height);
    if (enlarged.width !== width || enlarged.height !== height) Object.assign(enlarged, { width, height });
    pen(enlarged).imageSmoothingEnabled = false;
    pen(enlarged).drawImage(dots, 0, 0, width, height);
    pen(canvas).drawImage(enlarged, ...text);
  }

  /** @param {string} name */
  save(name) {
    download(name, this.canvas.toDataURL());
  }
}
