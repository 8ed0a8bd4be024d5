// The screen that shows while Python loads. It is the one thing that Python cannot draw.
import { element } from "./dom.js";

const BAR = 40;
const [FULL, EMPTY] = ["\xdb", "\xb0"]; // in CP437

export class BootScreen {
  /** @param {import("./picture.js").Picture} picture @param {string} font The CGA's, in base 64. */
  constructor(picture, font) {
    const rows = Array.from(atob(font), (byte) => byte.charCodeAt(0));
    const tiles = Array.from({ length: 256 }, (_, number) => ({
      number,
      rows: rows.slice(8 * number, 8 * number + 8),
      ink: [170, 170, 170],
      paper: [0, 0, 0],
    }));
    this.picture = picture;
    picture.paint({ cell: [8, 8], tiles, cells: [] });
  }

  /** @param {number} share @param {string} status */
  show(share, status) {
    const bar = FULL.repeat(Math.floor(BAR * share)).padEnd(BAR, EMPTY);
    const lines = ["640 KB OK", "", "A>BACCARAT", "", `${bar} ${Math.floor(100 * share)}%`, "", status];
    const cells = lines.flatMap((line, row) =>
      Array.from(line.padEnd(80), (glyph, column) => [row + 1, column, glyph.charCodeAt(0)]),
    );
    this.picture.paint({ cell: [8, 8], tiles: [], cells });
    this.picture.show();
    element("line").textContent = status;
    element("screen").textContent = `A>BACCARAT\n${status}`;
  }
}
