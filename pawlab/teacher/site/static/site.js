// What the build wrote into this page about the site. It is always of the same build as the scripts.

import { download } from "./download.js";

/**
 * @typedef {{path: string, file: string, stamp: string, kind: string, title: string}} Entry
 * @type {{edition: string, notebooks: Entry[], python: object, listings: Record<string, object>}}
 */
export const SITE = JSON.parse(document.getElementById("pawlab-site")?.textContent ?? "");

/** Only the pages that `pawlab class` serves have one. */
export const CLASS_ID = document.querySelector("meta[name=pawlab-class]")?.getAttribute("content");

/** @type {Map<string, Promise<any>>} */
const originals = new Map();

/** The site's own notebook, if it has one of that path. It throws if that cannot be fetched. @param {string} path */
export async function fetchOriginal(path) {
  const file = SITE.notebooks.find((entry) => entry.path === path)?.file;
  if (file && !originals.has(file)) {
    const notebook = download(file, (response) => response.json());
    originals.set(file, notebook);
    notebook.catch(() => originals.delete(file));
  }
  return file ? originals.get(file) : undefined;
}
