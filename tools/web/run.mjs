// node run.mjs SCRIPT: runs a Python script in the current folder, under the Pyodide that lies there.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/build", process.cwd());
pyodide.FS.chdir("/build");
pyodide.runPython(readFileSync(process.argv[2], "utf8"));
