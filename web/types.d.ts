// What baccarat_dos/frontends/browser/game.py offers and sends, and what tools/web writes into the page.

interface Game {
  uses(key: string): boolean;
  press(key: string, held?: boolean): void;
  tap(key: string, replacedTheLast: boolean): void;
  right_click(): void;
  click(across: number, down: number): void;
  point(across: number, down: number): void;
  note_full_screen(filled: boolean): void;
  look_at(width: number, height: number, density: number): string;
  advance(now: number): boolean;
  turn(now: number): string;
}

interface Tile { number: number; rows: number[]; ink: number[]; paper: number[] }
interface Frame { cell: number[]; tiles: Tile[]; cells: number[][] }
interface Button { key: string; label: string; value: string; chosen: boolean; risky: boolean }

type Area = [left: number, top: number, width: number, height: number];
type PixelRow = [line: number, inAGap: boolean, table: number];
interface Look { text: Area; tube: TubeFigures | null }

interface TubeFigures {
  case: number[][];
  glass: Area;
  outline: number[][];
  unlit: number[][];
  unlitShare: number;
  funnel: [corners: number[][], colour: number[]][];
  lights: [colour: number[], light: number[]][];
  blur: number[];
  vignette: number[][];
  mask: number[][];
  maskDot: number;
  hasScanLines: boolean;
  rows: PixelRow[];
  tables: number[][];
  halation: number;
}

interface Words {
  lines: string[];
  line: string;
  prose: string[];
  announce: string;
  faults: string[];
  figures: string[][];
  link: string | null;
  address: string;
  quit: Button | null;
  buttons: Button[][];
}

interface Sharing { text: string; url: string }

interface News {
  picture: { name: string; frame: Frame } | null;
  download: { name: string; text: string } | null;
  send: Sharing | null;
  frame: Frame | null;
  words?: Words;
  look: string;
  fullScreen: boolean;
  tune: number[][];
  band: number[];
  wait: number | null;
}

interface Download { path: string; bytes: number }

interface Release {
  font: string;
  loader: string;
  runtime: string;
  downloads: { wasm: Download; library: Download; lock: Download; game: Download };
}

interface FullscreenOptions { keyboardLock?: "browser" | "none" }
interface Navigator { keyboard?: { lock?(keys: string[]): Promise<void> } }

declare function reportFailure(cause: string): void;
