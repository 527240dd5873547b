// `node in_pyodide.mjs FOLDER` runs quick_start.py in the editor's own Python, with its packages and that folder.
import { readFileSync } from "node:fs";
import { loadPyodide } from "../../editor/node_modules/pyodide/pyodide.mjs";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/built", process.argv[2]);
const extractDir = pyodide.pyimport("sysconfig").get_path("purelib");
pyodide.unpackArchive(pyodide.FS.readFile("/built/check.zip"), "zip", { extractDir });
try {
  pyodide.runPython(readFileSync(new URL("quick_start.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // or Node would quote Pyodide's one line, which is a megabyte long
  process.exitCode = 1;
}
