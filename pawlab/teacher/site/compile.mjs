// Run by Node.js beside Pyodide. It turns sources.zip into the zip file "made", with or without the sources.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// Node.js would print the line that threw, which is the whole of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

// With no source to point into, a traceback needs no columns, and they are a tenth of the download.
const python = await loadPyodide({ env: process.argv[2] === "with sources" ? {} : { PYTHONNODEBUGRANGES: "1" } });
python.FS.writeFile("/sources.zip", readFileSync("sources.zip"));
python.globals.set("form", process.argv[2]);
python.runPython(`
import importlib.util, marshal, warnings, zipfile

warnings.simplefilter("ignore")
files = {}
with zipfile.ZipFile("/sources.zip") as sources:
    for name in sources.namelist():
        data = sources.read(name)
        if not name.endswith(".py") or form == "with sources":
            files[name] = data
        if name.endswith(".py"):
            code = compile(data, f"/{name}", "exec", dont_inherit=True)
            # Flag 1 says that the source's checksum is here, and is not to be checked.
            head = importlib.util.MAGIC_NUMBER + b"\\1\\0\\0\\0" + importlib.util.source_hash(data)
            place = importlib.util.cache_from_source(name) if name in files else f"{name}c"
            files[place] = head + marshal.dumps(code)

with zipfile.ZipFile("/compiled", "w") as archive:
    for name, data in files.items():
        archive.writestr(zipfile.ZipInfo(name), data)
`);
writeFileSync("made", python.FS.readFile("/compiled"));
