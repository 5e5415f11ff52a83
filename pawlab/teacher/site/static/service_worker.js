// Answers from the copy that offline.js keeps. All but the pages and the teacher's files are named
// by their content, so a page of one build can never be given a part of another.

const worker = /** @type {any} */ (self);
const ROOT = new URL("./", location.href);
const cacheName = `pawlab site - ${ROOT.pathname}`;
const BY_CONTENT = /^(pawlab-\w+|jupyter-\w+|python|lessons)\//;
const CHANGING = /^((notebooks\/)?index\.html$|app\.json$|files\/)/;
const PATIENCE = 3000;

/** @param {string} path */
const kept = (path) => caches.match(new URL(path, ROOT), { cacheName, ignoreVary: true }).catch(() => undefined);

/** @type {(request: Request, path: string) => Promise<Response>} */
async function fromTheCopy(request, path) {
  // A second try means that the copy may be damaged.
  const isRetry = request.cache === "reload" || request.headers.has("Cache-Control");
  const copy = await kept(path);
  if (!copy || !isRetry) return copy ?? fetch(request);
  const fresh = await fetch(request).catch(() => undefined);
  if (fresh?.ok) await caches.open(cacheName).then((cache) => cache.delete(new URL(path, ROOT)));
  return fresh?.ok ? fresh : copy;
}

/** @type {(request: Request, path: string) => Promise<Response>} */
async function fromTheHost(request, path) {
  const fresh = fetch(request, { cache: "no-cache" });
  const answer = fresh.then((response) => (response.status < 400 ? response : undefined)).catch(() => undefined);
  const copy = await kept(path);
  if (!copy) return fresh;
  return (await Promise.race([answer, new Promise((resolve) => setTimeout(resolve, PATIENCE))])) ?? copy;
}

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const path = address.startsWith(ROOT.href) ? decodeURIComponent(address.slice(ROOT.href.length)).replace(/(^|\/)$/, "$1index.html") : "";
  if (request.method !== "GET" || address.includes("/api/")) return;
  event.stopImmediatePropagation();
  if (BY_CONTENT.test(path)) event.respondWith(fromTheCopy(request, path));
  else if (CHANGING.test(path)) event.respondWith(fromTheHost(request, path));
});

// The build adds JupyterLite's own worker below. It passes on input(), and takes over open pages.
