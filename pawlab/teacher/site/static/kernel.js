// The worker that Python runs in. It starts before JupyterLite does, which later takes this for Pyodide.

import { NotFetched, ROOT, download, downloadNow } from "./download.js";
import { startHeartbeat } from "./heartbeat.js";
import { keepFolder, putFile } from "./kept_folder.js";
import { addLaterFiles, bytesOf, fetchLaterParts } from "./later_files.js";
import { addFile, env, unpack } from "./python_files.js";
// The build puts these three here: JupyterLite's worker, and Pyodide.
import "./borrowed/kernel.js";
import createPyodideModule from "./borrowed/pyodide.asm.js";
import { loadPyodide as loadReal } from "./borrowed/pyodide.js";

const HOME = "/home/pyodide/work";
const EMPTY_ZIP = "data:;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";

// The page shows these. JupyterLite ignores a message that is not its own.
const report = (progress) => postMessage({ pawlab: progress });
const told = (name) => new Promise((resolve) => addEventListener("message", ({ data }) => data?.[name] && resolve(data[name])));
const [site, seat, hasBegun] = ["pawlabSite", "pawlabSeat", "pawlabHasBegun"].map(told);

function reportFault(error, fault = { hasFailed: true }) {
  console.error(error.message, error);
  report({ ...fault, advice: error instanceof NotFetched ? error.message : undefined });
}

// Pyodide would fetch the WebAssembly itself, and wait for ever if that failed.
async function startPyodide(module, { files, later }, lockFileContents) {
  const [plainFetch, plainInstantiate] = [fetch, WebAssembly.instantiateStreaming];
  self.fetch = (address) => (String(address).endsWith(".wasm") ? new Response() : plainFetch(address));
  const python = await new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), reject);
    let wasm;
    const create = (settings) => createPyodideModule((wasm = settings));
    async function fsInit(FS) {
      for (const [name, bytes] of files) addFile(FS, name, bytes.length, () => bytes);
      addLaterFiles(wasm, later, (error) => reportFault(error, { lacksPart: true }));
    }
    loadReal({ env, indexURL: ROOT.href, stdLibURL: EMPTY_ZIP, lockFileContents, createPyodideModule: create, fsInit }).then(resolve, reject);
  });
  [self.fetch, WebAssembly.instantiateStreaming] = [plainFetch, plainInstantiate];
  return python;
}

async function start() {
  const { parts, size, lock } = await site;
  const arrived = {};
  report({ share: 0 });
  function get(part, read) {
    const onProgress = (bytes) => report({ share: Object.values(Object.assign(arrived, { [part]: bytes })).reduce((sum, one) => sum + one) / size });
    return download(parts[part], ({ body }) => read(body.pipeThrough(new DecompressionStream("gzip"))), onProgress);
  }
  const whole = (stream) => new Response(stream).arrayBuffer();
  const [module, first, data] = await Promise.all([
    get("wasm", whole).then((bytes) => WebAssembly.compile(bytes)),
    ...["first", "data"].map(async (part) => unpack(new Uint8Array(await get(part, whole)))),
  ]);
  const python = await startPyodide(module, first, lock);
  python.FS.mkdirTree(HOME);
  for (const [name, bytes] of data.files) putFile(python.FS, `${HOME}/${name}`, bytes);
  const { learner, classId, isGame } = await seat;
  await keepFolder(python.FS, HOME, learner);
  self.fetchNow = (path) => bytesOf(downloadNow(path));
  python.runPython(`
    import gc, importlib, sys
    gc.disable()  # All that is imported here stays.
    try:
        import pyodide_kernel
        from pawlab.teacher.site.kernel import prepare
        prepare("${HOME}")
        importlib.import_module("pawlab.${isGame ? "widgets.canvas.batches" : "lesson.start"}")  # While the page is still starting.
        importlib.import_module("pawlab.widgets.shell")
    except BaseException:
        sys.stderr = sys.__stderr__  # The kernel's own would swallow the reason.
        raise
    gc.freeze()
    gc.enable()
  `);
  startHeartbeat(python);
  // Work from another computer comes before the first cell.
  if (classId) await python.runPythonAsync(`from pawlab.notebook.live_class import connect\nawait connect("${ROOT}", "${classId}")`);
  hasBegun.then(fetchLaterParts);
  return python;
}

const started = start();
started.catch(reportFault);

// After a fault the page offers to load again, and JupyterLite would only add a dialog of its own.
export const loadPyodide = () => started.catch(() => new Promise(() => {}));
