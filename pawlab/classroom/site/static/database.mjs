// The browser's database of a learner's files. Every tab and kernel of one site shares it.
// A record is {bytes, changed} under its path. docs/site-work.md describes version 1.

export const ROOT = new URL("../", import.meta.url);
const NAME = `pawlab files - ${ROOT.pathname}`;

// Says {path} when a file has changed, and {isFailing} when saving stops or starts again.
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

export async function openFiles() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  const database = await result(request);
  const store = (mode) => database.transaction("files", mode).objectStore("files");
  return {
    read: (path) => result(store("readonly").get(path)),

    async readAll() {
      const files = store("readonly");
      const [paths, records] = await Promise.all([result(files.getAllKeys()), result(files.getAll())]);
      return new Map(paths.map((path, index) => [path, records[index]]));
    },

    // All of a Map of records, or none. A null record removes its file.
    async write(records) {
      const files = store("readwrite");
      for (const [path, record] of records) record ? files.put(record, path) : files.delete(path);
      // At once, since a cell that never ends would not give the browser its turn to do it.
      files.transaction.commit();
      await finished(files.transaction);
      for (const path of records.keys()) news.postMessage({ path });
    },
  };
}

export async function readManifest() {
  const response = await fetch(new URL("pawlab-site.json", ROOT), { cache: "no-cache" });
  if (!response.ok) throw new Error(`The site answered ${response.status}.`);
  return response.json();
}
