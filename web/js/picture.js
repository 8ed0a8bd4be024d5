// Keeps the adapter's dots, and shows them at the device's own pixels.
import { download, pen } from "./dom.js";

const GLOW = { width: 160, height: 100, strength: 0.19 };

export class Picture {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.dots = Object.assign(document.createElement("canvas"), { id: "dots", hidden: true });
    canvas.after(this.dots);
    this.enlarged = document.createElement("canvas");
    this.glow = Object.assign(document.createElement("canvas"), { width: GLOW.width, height: GLOW.height });
    this.lines = Object.assign(document.createElement("canvas"), { width: 1 });
    /** @type {ImageData[]} */
    this.tiles = [];
    /** @type {((height: number) => number[]) | null} Each row's brightness, while the tube is on. */
    this.scanLines = null;
    this.linesAreFor = "";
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
    this.show();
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
    }
  }

  // Whole multiples first, then down to size: every stroke is as thick, and only its edge pixel is mixed.
  show() {
    const { canvas, dots, enlarged } = this;
    const width = dots.width * Math.ceil(canvas.width / dots.width);
    const height = dots.height * Math.ceil(canvas.height / dots.height);
    if (enlarged.width !== width || enlarged.height !== height) Object.assign(enlarged, { width, height });
    pen(enlarged).imageSmoothingEnabled = false;
    pen(enlarged).drawImage(dots, 0, 0, width, height);
    this.lay(enlarged, "source-over", 1);
    if (this.scanLines) this.addTube(this.scanLines);
  }

  /** @param {(height: number) => number[]} scanLines */
  addTube(scanLines) {
    const sizes = `${this.canvas.height} ${this.dots.height}`;
    if (sizes !== this.linesAreFor) {
      const pixels = scanLines(this.canvas.height).flatMap((level) => [level, level, level, 255]);
      this.lines.height = this.canvas.height;
      pen(this.lines).putImageData(new ImageData(new Uint8ClampedArray(pixels), 1), 0, 0);
      this.linesAreFor = sizes;
    }
    pen(this.glow).imageSmoothingQuality = "high";
    pen(this.glow).drawImage(this.dots, 0, 0, GLOW.width, GLOW.height);
    this.lay(this.lines, "multiply", 1);
    this.lay(this.glow, "lighter", GLOW.strength);
  }

  /** @param {HTMLCanvasElement} layer @param {GlobalCompositeOperation} mixing @param {number} strength */
  lay(layer, mixing, strength) {
    const screen = pen(this.canvas);
    Object.assign(screen, { globalCompositeOperation: mixing, globalAlpha: strength });
    screen.drawImage(layer, 0, 0, this.canvas.width, this.canvas.height);
  }

  /** @param {string} name */
  save(name) {
    download(name, this.canvas.toDataURL());
  }
}
