// A learner's copies of the notebooks, which JupyterLite keeps in a database for each learner.
// A copy hides the site's notebook of the same name.

import { finished, result } from "./database.js";
import { ROOT } from "./download.js";
import { withRoom } from "./room.js";

const NAME = `JupyterLite Storage - ${ROOT.pathname}`;
const OLD_COPY = / \(old copy \d+\)\.ipynb$/;

// Release 0.1 kept everyone's in one database, which is that of the learner "".
export const storageName = (learner) => (learner ? `${NAME} ${learner}` : NAME);

// Says {learner, replaced, hasArrivals} to every other tab, when notebooks are reset or work is loaded.
export const changes = new BroadcastChannel(NAME);
export const tellOtherTabs = (change) => changes.postMessage(change);

export function linkTo(path) {
  return new URL(`notebooks/index.html?path=${encodeURIComponent(path)}`, ROOT).href;
}

export function stampOf(content) {
  return content?.metadata?.pawlab_site?.stamp;
}

// `use` gets the store of JupyterLite's file models, by path. All that it does happens, or none.
export const withNotebooks = (learner, use) => withRoom(() => transact(learner, use));

async function transact(learner, use) {
  const open = (version) => {
    const request = indexedDB.open(storageName(learner), version);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    return result(request);
  };
  let database = await open();
  if (!database.objectStoreNames.contains("files")) {
    database.close();
    database = await open(database.version + 1);
  }
  try {
    const transaction = database.transaction("files", "readwrite");
    const [value] = await Promise.all([use(transaction.objectStore("files")), finished(transaction)]);
    return value;
  } finally {
    database.close();
  }
}

// The first name of the form "NAME (old copy N).ipynb" that is not taken.
export function oldCopyOf(path, taken) {
  for (let number = 1; ; number++) {
    const free = path.replace(/( \(old copy \d+\))?(\.ipynb)?$/, ` (old copy ${number})$2`);
    if (!taken.includes(free)) return free;
  }
}

async function keepAsOldCopy(store, model) {
  const path = oldCopyOf(model.path, await result(store.getAllKeys()));
  store.put({ ...model, path, name: path.split("/").pop() }, path);
  return path;
}

// Adds a model without hiding any other, unless its text is there already. Returns where it is.
export async function addBeside(store, model) {
  const all = await result(store.getAll());
  const here = all.find((one) => one?.path === model.path);
  if (!here) return result(store.put(model, model.path));
  return [here, ...all].find((one) => textOf(one?.content) === textOf(model.content))?.path ?? keepAsOldCopy(store, model);
}

// A lesson's file is named by its place and then its name, and only the name lasts.
// `listed` is the site's notebooks.
export function pathNow(path, listed) {
  const name = path.match(/^[A-Z]*\d+_(.+)\.ipynb$/)?.[1];
  const entry = listed.find((one) => one.path === path) ?? listed.find((one) => one.place && one.name === name);
  return entry?.path ?? path;
}

// The record of its code has the file's name too, and would take this for a copy that the learner made.
export function asNamedNow(notebook, listed) {
  const path = pathNow(notebook.path, listed);
  if (path === notebook.path) return notebook;
  const moved = structuredClone({ ...notebook, path, name: path });
  if (moved.content?.metadata?.pawlab_code?.file) moved.content.metadata.pawlab_code.file = path;
  return moved;
}

// A copy of a lesson that has a new place is first moved there.
export function readNotebooks(learner, listed = []) {
  return withNotebooks(learner, async (store) => {
    const read = async () => (await result(store.getAll())).filter((model) => model?.type === "notebook");
    const models = await read();
    const moving = models.filter(({ path }) => pathNow(path, listed) !== path);
    for (const model of moving) {
      store.delete(model.path);
      await addBeside(store, asNamedNow(model, listed));
    }
    return moving.length ? read() : models;
  });
}

// Lets the site's own notebook show again. Answers and games are in the workbook, and stay.
// A notebook's page says whose it is. With `keepsCode`, kept_code.js brings the code along.
export async function reset(path, { learner = document.documentElement.dataset.learner, keepsCode = false } = {}) {
  const oldCopy = await withNotebooks(learner, async (store) => {
    const model = await result(store.get(path));
    if (!model) return null;
    store.delete(path);
    if (keepsCode) model.content.metadata.pawlab_site = { ...model.content.metadata.pawlab_site, passes_code_on: true };
    return keepAsOldCopy(store, model);
  });
  tellOtherTabs({ learner, replaced: [path] });
  return oldCopy;
}

// FNV-1a, since plain HTTP has no crypto.subtle. It only has to tell texts apart.
export function fingerprint(text) {
  let hash = 0xcbf29ce484222325n;
  for (let at = 0; at < text.length; at++) hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(at))) * 0x100000001b3n);
  return hash.toString(16);
}

export function textOf(content) {
  return fingerprint(JSON.stringify(content?.cells?.map(({ source }) => [source].flat().join("")) ?? null));
}

// The texts that a copy has grown from, by being loaded.
function loadedInto(content) {
  const loaded = content?.metadata?.pawlab_site?.loaded;
  return Array.isArray(loaded) ? loaded : [];
}

export function modelOf(path, content) {
  const now = new Date().toISOString();
  const kind = { type: "notebook", format: "json", mimetype: "application/json", writable: true };
  return { ...kind, path, name: path.split("/").pop(), created: now, last_modified: now, size: JSON.stringify(content).length, content };
}

// Each of [{path, content, original}] takes the place of the copy here, which becomes an old copy,
// unless it brings nothing new. `original` is the site's own notebook of that path, if there is one.
export function bringIn(learner, notebooks) {
  return withNotebooks(learner, async (store) => {
    const outcome = { replaced: [], oldCopies: [] };
    for (const { path, content, original } of notebooks) {
      const all = await result(store.getAll());
      const here = all.find((model) => model?.path === path);
      const [text, untouched] = [textOf(content), textOf(original)];
      const isKept = (wanted) => all.some((model) => model !== here && textOf(model?.content) === wanted);
      if (here && textOf(here.content) === text) {
        const ran = (cell, place) => cell.execution_count === null && content.cells[place].execution_count;
        if (!here.content.cells.some(ran)) continue;
        // The same cells, but more of them have run there, and so are to run again here.
        here.content.cells.forEach((cell, place) => ran(cell, place) && (cell.execution_count = ran(cell, place)));
        store.put(here, path);
        outcome.replaced.push(path);
        continue;
      }
      if (here && [untouched, ...loadedInto(here.content)].includes(text)) continue;
      if (!original && isKept(text)) continue;
      if (here && !original && OLD_COPY.test(path)) {
        await keepAsOldCopy(store, modelOf(path, content));
        continue;
      }
      if (here && textOf(here.content) !== untouched && !isKept(textOf(here.content))) {
        outcome.oldCopies.push(await keepAsOldCopy(store, here));
      }
      const loaded = [...new Set([...loadedInto(here?.content), ...loadedInto(content), text])];
      const metadata = { ...content.metadata, pawlab_site: { ...content.metadata.pawlab_site, loaded } };
      store.put(modelOf(path, { ...content, metadata }), path);
      outcome.replaced.push(path);
    }
    return outcome;
  });
}
