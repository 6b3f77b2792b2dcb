// Runs the Python on standard input in Pyodide, with the product's source and HiGHS.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import loadHighs from "highs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONPATH: "/source", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/source/battalia", fileURLToPath(new URL("../../builder", import.meta.url)));
pyodide.registerJsModule("highs_js", { highs: await loadHighs() });
pyodide.runPython(readFileSync(0, "utf8"));
