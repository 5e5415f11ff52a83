// The browser's database of its learners' files. Every tab and kernel of one site shares it.
// A record is {bytes, changed} under its path. docs/formats/site.md describes it.

import { ROOT } from "./download.js";

const NAME = `pawlab files - ${ROOT.pathname}`;

// Says {path} when a file has changed.
export const news = new BroadcastChannel(NAME);

export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

let connection;

// Says "write" for this page's own changes, which `news` does not bring it, and "close" when the
// browser has closed the database, as it does when a site's data is cleared.
export const storage = new EventTarget();

function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  return result(request).then((database) => {
    database.onclose = database.onversionchange = () => {
      database.close();
      connection = undefined;
      storage.dispatchEvent(new Event("close"));
    };
    return database;
  });
}

async function under(files, prefix) {
  const range = prefix ? IDBKeyRange.bound(prefix, `${prefix}\uffff`) : null;
  const [paths, records] = await Promise.all([result(files.getAllKeys(range)), result(files.getAll(range))]);
  return new Map(paths.map((path, index) => [path, records[index]]));
}

async function put(files, records) {
  try {
    for (const [path, record] of records) record ? files.put(record, path) : files.delete(path);
  } catch (error) {
    files.transaction.abort();
    throw error;
  }
  // At once, since a cell that never ends would not give the browser its turn to do it.
  files.transaction.commit();
  await finished(files.transaction);
  for (const path of records.keys()) news.postMessage({ path });
  storage.dispatchEvent(new Event("write"));
}

// What it returns works until the next "close".
export async function openFiles() {
  const database = await (connection ??= connect().catch((error) => {
    connection = undefined;
    throw error;
  }));
  const store = (mode) => database.transaction("files", mode).objectStore("files");
  return {
    read: (path) => result(store("readonly").get(path)),
    readAll: (prefix = "") => under(store("readonly"), prefix),

    // All of a Map of records, or none. A null record removes its file.
    write: async (records) => put(store("readwrite"), records),

    // `decide` gets the files under a prefix and returns records to write. No other tab comes between.
    async change(prefix, decide) {
      const files = store("readwrite");
      await put(files, decide(await under(files, prefix)));
    },
  };
}
