// Draws the adapter's dots as their tube shows them. Every figure comes from Python, as the window's do.
import { canvasOf, pen } from "./dom.js";

const HALATION = { across: 160, down: 100, margin: 4 }; // in samples
const A_255TH = 1 / 255;

/** @param {number[]} colour */
const css = (colour) => `rgb(${colour.join()})`;

// For each pixel, the dots under it and the share of it that each takes.
/** @param {number} dots @param {number} pixels */
function shares(dots, pixels) {
  return Array.from({ length: pixels }, (_, pixel) => {
    const [start, end] = [(pixel * dots) / pixels, ((pixel + 1) * dots) / pixels];
    const under = [];
    for (let dot = Math.floor(start); dot < end; dot++) {
      under.push({ dot, share: (Math.min(end, dot + 1) - Math.max(start, dot)) / (end - start) });
    }
    return under;
  });
}

// The first pixel, and how many, that those dots and their two neighbours on each side can light.
/** @param {number} first @param {number} count @param {number} dots @param {number} pixels */
function pixelsRound(first, count, dots, pixels) {
  const start = Math.max(0, Math.floor(((first - 2) * pixels) / dots));
  return [start, Math.min(pixels, Math.ceil(((first + count + 2) * pixels) / dots)) - start];
}

/** @param {PixelRow} row */
function linesLighting([line, inAGap]) {
  return inAGap ? [line, line + 1].map((dot) => ({ dot, share: 0.5 })) : [{ dot: line, share: 1 }];
}

// A square of colours, in reading order, as a canvas that can be enlarged.
/** @param {number[][]} samples */
function sampled(samples) {
  const side = Math.sqrt(samples.length);
  const canvas = canvasOf(side, side);
  const bytes = new Uint8ClampedArray(samples.flatMap((colour) => [...colour, 255]));
  pen(canvas).putImageData(new ImageData(bytes, side), 0, 0);
  return canvas;
}

/** @param {CanvasRenderingContext2D} paint @param {number[][]} points */
function trace(paint, points) {
  paint.beginPath();
  for (const [x, y] of points) paint.lineTo(x, y);
  paint.closePath();
}

/** @param {TubeFigures} tube @param {number} width @param {number} height */
function backdrop(tube, width, height) {
  const canvas = canvasOf(width, height);
  const paint = pen(canvas);
  for (const [band, colour] of tube.case.entries()) {
    paint.fillStyle = css(colour);
    paint.fillRect(0, Math.floor((height * band) / tube.case.length), width, height / tube.case.length + 1);
  }
  paint.save();
  trace(paint, tube.outline);
  paint.fillStyle = "black";
  paint.fill();
  paint.clip();
  paint.globalAlpha = tube.unlitShare;
  paint.drawImage(sampled(tube.unlit), ...tube.glass);
  paint.restore();
  for (const [corners, colour] of tube.funnel) {
    paint.fillStyle = paint.strokeStyle = css(colour);
    trace(paint, corners);
    paint.fill();
    paint.stroke(); // or a seam would show between two facets
  }
  return canvas;
}

// The vignette and the mask, as the bytes by which each pixel's light is multiplied.
/** @param {TubeFigures} tube @param {number} width @param {number} height */
function shade({ vignette, mask, maskDot }, width, height) {
  const paint = pen(canvasOf(width, height));
  paint.drawImage(sampled(vignette), 0, 0, width, height);
  const chequer = canvasOf(2 * maskDot, 2 * maskDot);
  pen(chequer).imageSmoothingEnabled = false;
  pen(chequer).drawImage(sampled([mask[1], mask[0], mask[0], mask[1]]), 0, 0, chequer.width, chequer.height);
  paint.globalCompositeOperation = "multiply";
  paint.fillStyle = paint.createPattern(chequer, "repeat") ?? "white";
  paint.fillRect(0, 0, width, height);
  return paint.getImageData(0, 0, width, height).data;
}

export class Tube {
  /**
   * @param {TubeFigures} figures @param {Area} text
   * @param {HTMLCanvasElement} dots @param {HTMLCanvasElement} canvas
   */
  constructor(figures, text, dots, canvas) {
    const [, , width, height] = text;
    this.figures = figures;
    this.text = text;
    this.dots = dots;
    this.canvas = canvas;
    this.backdrop = backdrop(figures, canvas.width, canvas.height);
    pen(canvas).drawImage(this.backdrop, 0, 0);
    this.shade = shade(figures, width, height);
    this.beam = canvasOf(width, height);
    this.lights = new Map(figures.lights.map(([[r, g, b], light]) => [(r << 16) | (g << 8) | b, light]));
    this.tables = figures.tables.map((table) => Uint8Array.from(table));
    this.lines = Array.from({ length: dots.height }, () => new Float32Array(3 * width)); // in linear light
    this.linesDown = figures.hasScanLines
      ? figures.rows.map(linesLighting)
      : shares(dots.height, height);
  }

  // Redraws those areas of the dots, and the halation round them.
  /** @param {Area[]} areas */
  show(areas) {
    const [left, top, width, height] = this.text;
    const paint = pen(this.canvas);
    const redrawn = areas.map((area) => this.redrawTheBeam(area));
    const halation = this.halation();
    const across = Math.ceil((HALATION.margin * width) / HALATION.across);
    const down = Math.ceil((HALATION.margin * height) / HALATION.down);
    for (const [x, y, wide, tall] of redrawn) {
      paint.save();
      paint.beginPath();
      paint.rect(left + x - across, top + y - down, wide + 2 * across, tall + 2 * down);
      paint.clip();
      paint.drawImage(this.backdrop, 0, 0);
      Object.assign(paint, { globalCompositeOperation: "lighter", globalAlpha: this.figures.halation });
      paint.drawImage(halation, left - across, top - down, width + 2 * across, height + 2 * down);
      Object.assign(paint, { globalCompositeOperation: "lighten", globalAlpha: 1 });
      paint.drawImage(this.beam, left, top);
      paint.restore();
    }
  }

  // Returns the pixels that it redrew: those of that area of the dots, and of two dots more each way.
  /** @param {Area} area @returns {Area} */
  redrawTheBeam([firstDot, firstLine, dotCount, lineCount]) {
    const { dots, beam } = this;
    const image = pen(dots).getImageData(0, firstLine, dots.width, lineCount);
    for (let line = 0; line < lineCount; line++) this.stretch(image, line, this.lines[firstLine + line]);
    const [x, wide] = pixelsRound(firstDot, dotCount, dots.width, beam.width);
    const [y, tall] = pixelsRound(firstLine, lineCount, dots.height, beam.height);
    pen(beam).putImageData(this.scan([x, y, wide, tall]), x, y);
    return [x, y, wide, tall];
  }

  // Puts one row of dots on a scan line: at the picture's width, and blurred along it.
  /** @param {ImageData} image @param {number} row @param {Float32Array} line */
  stretch({ data, width }, row, line) {
    const pixels = this.beam.width;
    const pixelsADot = pixels / width;
    line.fill(0);
    for (let dot = 0; dot < width; dot++) {
      const at = 4 * (row * width + dot);
      const light = this.lights.get((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]);
      if (!light) continue;
      const start = dot * pixelsADot;
      const end = Math.min(pixels, start + pixelsADot);
      for (let pixel = Math.floor(start); pixel < end; pixel++) {
        const share = Math.min(end, pixel + 1) - Math.max(start, pixel);
        line[3 * pixel] += share * light[0];
        line[3 * pixel + 1] += share * light[1];
        line[3 * pixel + 2] += share * light[2];
      }
    }
    for (const weight of this.figures.blur) {
      const before = line.slice();
      for (let at = 3; at < line.length - 3; at++) {
        line[at] = weight * (before[at - 3] + before[at + 3]) + (1 - 2 * weight) * before[at];
      }
    }
  }

  // That area's pixels. Each is the light of its scan lines, shaded and put through its row's table.
  /** @param {Area} area */
  scan([x, y, wide, tall]) {
    const { shade } = this;
    const image = new ImageData(wide, tall);
    const pixels = new Uint8Array(image.data.buffer).fill(255);
    let to = 0;
    for (let row = y; row < y + tall; row++) {
      const light = this.lightOf(row);
      const table = this.tables[this.figures.rows[row][2]];
      let from = 4 * (this.beam.width * row + x);
      for (let at = 3 * x; at < 3 * (x + wide); at += 3, from += 4, to += 4) {
        pixels[to] = table[(light[at] * shade[from] * A_255TH + 0.5) | 0];
        pixels[to + 1] = table[(light[at + 1] * shade[from + 1] * A_255TH + 0.5) | 0];
        pixels[to + 2] = table[(light[at + 2] * shade[from + 2] * A_255TH + 0.5) | 0];
      }
    }
    return image;
  }

  /** @param {number} row */
  lightOf(row) {
    const under = this.linesDown[row];
    if (under.length === 1) return this.lines[under[0].dot];
    const light = new Float32Array(3 * this.beam.width);
    for (const { dot, share } of under) {
      const line = this.lines[dot];
      for (let at = 0; at < light.length; at++) light[at] += share * line[at];
    }
    return light;
  }

  // The picture, made small and blurred.
  halation() {
    const { across, down, margin } = HALATION;
    const small = canvasOf(across, down);
    pen(small).imageSmoothingQuality = "high";
    pen(small).drawImage(this.dots, 0, 0, across, down);
    const blurred = canvasOf(across + 2 * margin, down + 2 * margin);
    const paint = Object.assign(pen(blurred), { globalCompositeOperation: "lighter", globalAlpha: 1 / 9 });
    for (const x of [-1, 0, 1]) for (const y of [-1, 0, 1]) paint.drawImage(small, margin + x, margin + y);
    return blurred;
  }
}
