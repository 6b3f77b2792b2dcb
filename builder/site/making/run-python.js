// node run-python.js SCRIPT FOLDER: runs a script in the browser's Python, with FOLDER as /work.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
// A fixed seed keeps sets in one order, so the same sources give the same bytes.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", folder);
pyodide.runPython(readFileSync(script, "utf8"));
