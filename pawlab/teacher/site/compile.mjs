// Run by Node.js beside Pyodide. It turns sources.zip into the file "compiled", in the form asked for.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// Node.js would print the line that threw, which is the whole of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const python = await loadPyodide();
python.FS.writeFile("/sources.zip", readFileSync("sources.zip"));
python.globals.set("form", process.argv[2]);
python.runPython(`
import importlib.util, io, marshal, site, tarfile, warnings, zipfile

warnings.simplefilter("ignore")
home = "/lib/python.zip" if form == "zip" else site.getsitepackages()[0]
files = {}
with zipfile.ZipFile("/sources.zip") as sources:
    for name in sources.namelist():
        data = sources.read(name)
        if not name.endswith(".py") or form == "tar with sources":
            files[name] = data
        if name.endswith(".py"):
            code = compile(data, f"{home}/{name}", "exec", dont_inherit=True)
            # Flag 1 says that the source's checksum is here, and is not to be checked.
            head = importlib.util.MAGIC_NUMBER + b"\\1\\0\\0\\0" + importlib.util.source_hash(data)
            place = importlib.util.cache_from_source(name) if name in files else f"{name}c"
            files[place] = head + marshal.dumps(code)

if form == "zip":
    with zipfile.ZipFile("/compiled", "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
else:
    with tarfile.open("/compiled", "w", format=tarfile.PAX_FORMAT) as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
`);
writeFileSync("compiled", python.FS.readFile("/compiled"));
