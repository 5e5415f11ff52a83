// The learner's copies of the notebooks, which JupyterLite keeps in a database of its own.
// A copy hides the site's notebook of the same name.

import { ROOT, finished, result } from "./database.mjs?v=EDITION";

const NAME = `JupyterLite Storage - ${ROOT.pathname}`;

export function linkTo(path) {
  return new URL(`notebooks/index.html?path=${encodeURIComponent(path)}`, ROOT).href;
}

export function stampOf(content) {
  return content?.metadata?.pawlab_site?.stamp;
}

// `use` gets the store of JupyterLite's file models, by path. All that it does happens, or none.
export async function withNotebooks(use) {
  const open = (version) => {
    const request = indexedDB.open(NAME, version);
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

// Stores a model under the first free name of the form "NAME (old copy N).ipynb", and returns it.
export async function keepAsOldCopy(store, model) {
  const taken = new Set(await result(store.getAllKeys()));
  for (let number = 1; ; number++) {
    const path = model.path.replace(/(\.ipynb)?$/, ` (old copy ${number})$1`);
    if (taken.has(path)) continue;
    store.put({ ...model, path, name: path.split("/").pop() }, path);
    return path;
  }
}

// Lets the site's own notebook show again. Answers and games are in the workbook, and stay.
export function reset(path) {
  return withNotebooks(async (store) => {
    const model = await result(store.get(path));
    if (!model) return null;
    store.delete(path);
    return keepAsOldCopy(store, model);
  });
}
