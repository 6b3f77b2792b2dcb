// node run-python.js SCRIPT FOLDER: runs a script in the browser's Python, with FOLDER as /job.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
const env = {
  PYTHONHASHSEED: "0", // so that the same sources give the same bytes
  PYTHONNODEBUGRANGES: "1", // a traceback's lines are kept, but not its bulky columns
};
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/job", folder);
pyodide.runPython(readFileSync(script, "utf8"));
