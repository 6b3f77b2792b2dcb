// node pairing.mjs FOLDER: runs the Python on standard input in Pyodide, with FOLDER as /job.
// The standard library is the site's own, which is in the folder.
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const script = await text(process.stdin);
const folder = process.argv[2];
const pyodide = await loadPyodide({ stdLibURL: join(folder, "standard-library") });
pyodide.mountNodeFS("/job", folder);
pyodide.runPython(script);
