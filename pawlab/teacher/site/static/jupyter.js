// Starts JupyterLite for one learner, and answers what it asks about the site.

import { ROOT, download } from "./download.js";
import { storageName } from "./notebooks.js";
import { SITE, fetchOriginal } from "./site.js";

const KEYS = "@jupyterlab/shortcuts-extension:shortcuts";

const plainFetch = fetch;

/** @type {Map<string, Promise<string>>} */
const texts = new Map();

/** It asks for its settings some twenty times. @param {string} path */
function textOf(path) {
  const text = texts.get(path) ?? download(path, (response) => response.text().then((json) => (JSON.parse(json), json)));
  texts.set(path, text);
  return text.catch((error) => (texts.delete(path), dispatchEvent(new Event("pawlab-incomplete")), Promise.reject(error)));
}

/** @type {(path: string) => Promise<Response> | Response | undefined} */
function answerFor(path) {
  if (Object.hasOwn(SITE.listings, path)) return Response.json(SITE.listings[path]);
  if (/^jupyter-\w+\/schemas\//.test(path)) return textOf(path).then((text) => new Response(text));
  const entry = SITE.notebooks.find((one) => `files/${one.path}` === path);
  // It asks for the original even when the learner has a copy, which must open all the same.
  return entry && fetchOriginal(entry.path).then((notebook) => Response.json(notebook), () => new Response(null, { status: 404 }));
}

/** @type {typeof fetch} */
async function fetchForJupyter(address, options) {
  const { href } = new URL(address instanceof Request ? address.url : address, location.href);
  const answer = href.startsWith(ROOT.href) && answerFor(decodeURIComponent(href.slice(ROOT.href.length)));
  return answer || plainFetch(address, options);
}

/** @param {any} app */
function mend(app) {
  // It stores a spare copy of a notebook as it opens, and would close the notebook when storage is full.
  const { contents } = app.serviceManager;
  const [create, list] = [contents.createCheckpoint.bind(contents), contents.listCheckpoints.bind(contents)];
  contents.createCheckpoint = (/** @type {string} */ path) => create(path).catch(() => ({ id: "", last_modified: "" }));
  contents.listCheckpoints = (/** @type {string} */ path) => list(path).catch(() => []);
  const start = app.start.bind(app);
  app.start = (/** @type {object} */ options) => start({ ...options, ignorePlugins: [KEYS] });
}

/** Last, since it works out every key again for each plugin that comes after it. @param {any} app */
export const listenToKeys = (app) => app.activatePlugin(KEYS);

/** Gives the app once it has started. @param {string} learner @returns {Promise<any>} */
export function startJupyter(learner) {
  // The site works at any address, so each "./" in the settings is filled in here.
  const [settings, script] = /** @type {[HTMLElement, HTMLLinkElement]} */ (["jupyter-config-data", "jupyter-script"].map((id) => document.getElementById(id)));
  const placed = JSON.parse(settings.textContent ?? "", (key, value) => (/Url$/.test(key) && value.startsWith("./") ? ROOT.pathname + value.slice(2) : value));
  settings.textContent = JSON.stringify({ ...placed, contentsStorageName: storageName(learner) });
  window.fetch = fetchForJupyter;
  // It would unregister every service worker of the host, and with no network ours could not come back.
  if (navigator.serviceWorker) navigator.serviceWorker.getRegistrations = async () => [];
  document.head.append(Object.assign(document.createElement("script"), { src: script.href }));
  return new Promise((resolve) => {
    // JupyterLite sets this just before it starts.
    const set = (/** @type {any} */ app) => {
      Object.defineProperty(window, "jupyterapp", { value: app, writable: true });
      mend(app);
      app.started.then(() => resolve(app));
    };
    Object.defineProperty(window, "jupyterapp", { set, configurable: true });
  });
}
