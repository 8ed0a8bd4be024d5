// Fetches Python and the game, and starts them.

const SILENCE_MS = 30_000;

/** @param {Download} file @param {(bytes: number) => void} arrived */
async function download({ path, bytes }, arrived) {
  const name = path.split("/").pop();
  const control = new AbortController();
  const watch = () => setTimeout(() => control.abort(), SILENCE_MS);
  const pieces = [];
  let timer = watch();
  let response;
  try {
    response = await fetch(path, { signal: control.signal });
    const reader = response.ok ? response.body?.getReader() : undefined;
    for (let piece; (piece = (await reader?.read())?.value); ) {
      clearTimeout(timer);
      timer = watch();
      pieces.push(piece);
      arrived(piece.length);
    }
  } catch {
    throw new Error(`${name} could not be downloaded. Check your connection.`);
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
  const blob = new Blob(pieces, { type: path.endsWith(".wasm") ? "application/wasm" : "" });
  if (blob.size !== bytes) throw new Error(`${name} arrived damaged.`);
  return blob;
}

// Pyodide fetches its own files, with no progress, and only logs some failures. So it gets ours.
/** @param {Release} release @param {Map<string, Blob>} files */
async function startPyodide(release, files) {
  const modules = [release.loader, release.runtime].map((path) => import(new URL(path, location.href).href));
  const [{ loadPyodide }, runtime] = await Promise.all(modules);
  const [realFetch, realWarn] = [window.fetch, console.warn];
  window.fetch = async (address) => new Response(files.get(String(address).split("/").pop() ?? ""));
  try {
    return await new Promise((resolve, reject) => {
      console.warn = (warning) => (warning instanceof Error ? reject(warning) : realWarn(warning));
      const indexURL = new URL(".", new URL(release.loader, location.href)).href;
      loadPyodide({ indexURL, createPyodideModule: runtime.default }).then(resolve, reject);
    });
  } finally {
    [window.fetch, console.warn] = [realFetch, realWarn];
  }
}

/**
 * Returns Python's BrowserGame class.
 * @param {Release} release @param {(share: number, status: string) => void} report
 * @returns {Promise<(...given: unknown[]) => Game>}
 */
export async function loadGame(release, report) {
  if (typeof WebAssembly !== "object") throw new Error("This browser has no WebAssembly.");
  const wanted = Object.values(release.downloads);
  const total = wanted.reduce((sum, file) => sum + file.bytes, 0);
  let [done, shown] = [0, -1];
  const arrived = (/** @type {number} */ bytes) => {
    done = Math.min(total, done + bytes);
    if (Math.floor((20 * done) / total) === shown) return;
    shown = Math.floor((20 * done) / total);
    report((0.8 * done) / total, `Reading ${done >> 10} of ${total >> 10} KB`);
  };
  arrived(0);
  const blobs = await Promise.all(wanted.map((file) => download(file, arrived)));
  const files = new Map(wanted.map((file, place) => [file.path.split("/").pop() ?? "", blobs[place]]));
  report(0.85, "Starting Python");
  const pyodide = await startPyodide(release, files);
  report(0.95, "Shuffling");
  pyodide.unpackArchive(await blobs[wanted.indexOf(release.downloads.game)].arrayBuffer(), "zip");
  return pyodide.pyimport("baccarat_dos.frontends.browser.game").BrowserGame;
}
