// Run by Node.js beside Pyodide. It starts Python as a tab does and runs the cells in cells.json.
// The file "made" then lists every file that was opened, which is all that a tab needs at first.

import { readFileSync, writeFileSync } from "node:fs";
import { addFile, env, unpack } from "./static/python_files.js";

process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

/** @type {string[]} */
const opened = [];
const { files } = unpack(readFileSync("everything"));
const { loadPyodide } = await import(new URL("pyodide.mjs", import.meta.url).href);
const python = await loadPyodide({
  env,
  stdLibURL: "empty.zip",
  async fsInit(/** @type {unknown} */ FS) {
    for (const [name, bytes] of files) addFile(FS, name, bytes.length, () => (opened.push(name), bytes));
  },
});
python.globals.set("cells", python.toPy(JSON.parse(readFileSync("cells.json", "utf8"))));
await python.runPythonAsync(`
import piplite.piplite, pyodide_kernel
from pawlab.teacher.site.kernel import prepare

prepare("/home/pyodide")
pyodide_kernel.ipython_shell.send_comm = lambda *_: None
for cell in cells:
    if (reply := await pyodide_kernel.kernel_instance.run(cell))["status"] != "ok":
        raise RuntimeError(f"{cell}: {reply['evalue']}")
`);
writeFileSync("made", JSON.stringify(opened));
process.exit(0);
