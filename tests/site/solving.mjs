// Runs the Python on standard input in Pyodide, with the product's source and HiGHS.
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import loadHighs from "highs";
import { loadPyodide } from "pyodide";

const script = await text(process.stdin);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/source/battalia", fileURLToPath(new URL("../../builder", import.meta.url)));
pyodide.pyimport("sys").path.append("/source");
pyodide.registerJsModule("highs_js", { highs: await loadHighs() });
pyodide.runPython(script);
