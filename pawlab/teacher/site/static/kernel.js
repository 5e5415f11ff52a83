// JupyterLite takes this for Pyodide. It starts the real one, with everything already installed.

import { ROOT, readManifest } from "./database.js";
import { startHeartbeat } from "./heartbeat.js";
import { keepFolder, putFile } from "./kept_folder.js";

const HOME = "/home/pyodide/work";
const BLOCK = 512;

// The page shows these. JupyterLite ignores a message that is not its own.
const report = (progress) => postMessage({ pawlab: progress });

async function download(name, onBytes) {
  const response = await fetch(new URL(`python/${name}`, ROOT));
  if (!response.ok) throw new Error(`The site answered ${response.status} for ${name}.`);
  const counter = new TransformStream({
    transform(chunk, out) {
      onBytes(chunk.length);
      out.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked);
}

// Each file stays a view of the archive, which is far quicker than unpacking it in Python.
function untar(FS, folder, buffer) {
  const decoder = new TextDecoder();
  const text = (start, length) => decoder.decode(new Uint8Array(buffer, start, length)).split("\0")[0];
  let longName;
  for (let at = 0; text(at, 100); ) {
    const size = parseInt(text(at + 124, 12), 8);
    const start = at + BLOCK;
    if (text(at + 156, 1) === "x") {
      longName = text(start, size).match(/^\d+ path=(.*)$/m)?.[1];
    } else {
      putFile(FS, `${folder}/${longName ?? text(at, 100)}`, new Uint8Array(buffer, start, size));
      longName = undefined;
    }
    at = start + Math.ceil(size / BLOCK) * BLOCK;
  }
}

async function start({ packages, learner, ...options }) {
  const { python: parts, bytes, class_id: classId } = await readManifest();
  const total = Object.values(bytes).reduce((sum, size) => sum + size);
  let arrived = 0;
  const get = (part) => download(parts[part], (size) => report({ share: (arrived += size) / total }));
  const indexURL = new URL(`python/${parts.pyodide}/`, ROOT).href;

  async function startPyodide() {
    const [pyodide, zip] = await Promise.all([
      import(`${indexURL}pyodide.mjs`),
      get("standard_library").then((response) => response.blob()),
    ]);
    const stdLibURL = URL.createObjectURL(zip);
    const python = await pyodide.loadPyodide({ ...options, indexURL, stdLibURL });
    URL.revokeObjectURL(stdLibURL);
    return python;
  }

  const [python, libraries, pawlab, data] = await Promise.all([
    startPyodide(),
    ...["libraries", "pawlab", "data"].map(async (part) => (await get(part)).arrayBuffer()),
  ]);
  const sitePackages = python.runPython("import site; site.getsitepackages()[0]");
  untar(python.FS, sitePackages, libraries);
  untar(python.FS, sitePackages, pawlab);
  python.FS.mkdirTree(HOME);
  untar(python.FS, HOME, data);
  await keepFolder(python.FS, HOME, learner);
  python.runPython(`
    try:
        import importlib, sys
        importlib.invalidate_caches()
        import piplite, pyodide_kernel
        from pawlab.teacher.site.kernel import prepare
        prepare("${HOME}", "${ROOT}")
    except BaseException:
        sys.stderr = sys.__stderr__  # The kernel's own would swallow the reason.
        raise
  `);
  startHeartbeat(python);
  // Only `pawlab class` puts this in the list. Work from another computer comes before the first cell.
  if (classId) await python.runPythonAsync(`from pawlab.notebook.live_class import connect\nawait connect("${ROOT}", "${classId}")`);
  return python;
}

export async function loadPyodide(options) {
  try {
    return await start(options);
  } catch (error) {
    console.error(error.message, error);
    report({ hasFailed: true });
    throw error;
  }
}
