// Keeps a whole copy of the site in the browser, for service_worker.js to answer from.

import { ROOT, download } from "./download.js";
import { SITE } from "./site.js";

const NAME = `pawlab site - ${ROOT.pathname}`;
const PAGES = ["notebooks/index.html", "index.html"];
// As JupyterLite asks for it. Two addresses would take turns at replacing each other.
const WORKER = "service-worker.js?enableCache=false";
const MANIFEST = "pawlab-site.json";
const AT_ONCE = 3;
const RETRY = 60000;

/** @typedef {{edition: string, first: string[], rest: string[], size: number}} Manifest */

/** @param {string} path */
const placeOf = (path) => new URL(path, ROOT).href;

/** @param {string} path */
const fresh = (path) => fetch(placeOf(path), { cache: "no-cache" });

/** @type {(paths: string[], take: (path: string) => Promise<unknown>) => Promise<unknown>} */
function takeEach(paths, take) {
  const left = paths.values();
  const takeMore = async () => {
    for (const path of left) await take(path);
  };
  return Promise.all(Array.from({ length: AT_ONCE }, takeMore));
}

/** A learner's work needs the room more. @param {number} size */
async function hasRoom(size) {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage > 2 * size;
}

/** The pages go in last, so until all else is there, the copy is still the whole of the earlier build.
 * @param {Manifest} manifest */
async function copy({ first, rest, size }) {
  const cache = await caches.open(NAME);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const isDone = (await (await cache.match(placeOf("index.html")))?.text())?.includes(SITE.edition);
  const [paths, changing] = [[...first, ...rest], /^(files\/|app\.json)/];
  /** @param {string} path */
  const isMissing = (path) => !held.has(placeOf(path)) && !changing.test(path);
  if (paths.some(isMissing) && !(await hasRoom(size))) return false;
  // What a start needs has the link to itself, since leaving the page loses a file that is half here.
  for (const group of [first, rest]) {
    await takeEach(group.filter(isMissing), (path) =>
      download(path, async (response) => {
        // A host's or a filter's own page, in the file's place.
        if (response.headers.get("Content-Type")?.includes("html")) throw new Error();
        await cache.put(placeOf(path), response);
      }),
    );
  }
  for (const path of isDone ? [] : [...paths.filter((one) => changing.test(one)), ...PAGES]) {
    const response = await fresh(path);
    // A host may refuse a teacher's file by its ending. Python has its own copy of it.
    if (!response.ok && !PAGES.includes(path)) continue;
    const body = await response.blob();
    if (PAGES.includes(path) && !(await body.text()).includes(SITE.edition)) return false;
    await cache.put(placeOf(path), new Response(body, { headers: { "Content-Type": body.type } }));
  }
  const { held: locks = [] } = await navigator.locks.query();
  const isOlderOpen = locks.some(({ name }) => name?.startsWith(`${NAME} - `) && !name.endsWith(SITE.edition));
  for (const path of [...paths, ...PAGES]) held.delete(placeOf(path));
  if (!isOlderOpen) await Promise.all([...held].map((address) => cache.delete(address)));
  return true;
}

// The lock says that this build's files are in use.
navigator.locks?.request(`${NAME} - ${SITE.edition}`, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

export const isOutOfDate = () => fresh(MANIFEST).then(async (response) => (await response.json()).edition !== SITE.edition).catch(() => false);

/** Once the newest worker is in charge, since an older one may know of no copy. @param {ServiceWorkerRegistration} worker */
async function sayWhole(worker) {
  await worker.update();
  const newest = worker.installing ?? worker.waiting ?? worker.active;
  while (newest && newest.state !== "activated") await new Promise((changed) => newest.addEventListener("statechange", changed));
  document.body.dataset.copy = "whole";
}

/** Where no copy can be kept, `isEarly` still fetches what a lesson needs first, into the browser's own cache. */
export async function keepCopy({ isEarly = false } = {}) {
  const worker = await navigator.serviceWorker?.register(placeOf(WORKER)).catch(() => undefined);
  if (!worker && !isEarly) return;
  try {
    const response = await fresh(MANIFEST);
    /** @type {Manifest} */
    const manifest = await response.json();
    // A preview and a live class say so. Either may follow another site at one address.
    const mayCopy = worker && response.headers.get("Pawlab-Copy") !== "none";
    if (worker && !mayCopy) await caches.delete(NAME);
    if (manifest.edition !== SITE.edition) return;
    if (mayCopy && (await navigator.locks.request(NAME, () => copy(manifest)))) await sayWhole(worker);
    else if (isEarly) await takeEach(manifest.first, (path) => download(path, (response) => response.blob()));
  } catch {
    setTimeout(keepCopy, RETRY);
  }
}
