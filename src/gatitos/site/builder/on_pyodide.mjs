// Runs a Python script on the Pyodide that the site will have. The working folder is the builder's.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(resolve("pyodide/pyodide.mjs")));
const env = { PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/build", resolve("."));
try {
  pyodide.runPython(readFileSync(process.argv[2], "utf8"));
} catch (failure) {
  console.error(failure.message);
  process.exitCode = 1;
}
