// Starts Python's worker as soon as the page opens, and hands it to JupyterLite when that asks for one.

import { dismiss, notify } from "./notices.js";
import { CLASS_ID, SITE } from "./site.js";

const TRY_AGAIN = { "Try again": () => location.reload() };
const OK = { OK: () => dismiss("part") };
const NOT_THE_NETWORK = "This browser could not start it. Close other tabs and try again, or use a newer browser.";

let hasGivenUp = false;

/** The notice stays, whatever Python says next. @type {(text: string, actions?: Record<string, () => void>) => void} */
export function giveUp(text, actions = TRY_AGAIN) {
  if (!hasGivenUp) notify("trouble", text, { isProblem: true, actions });
  hasGivenUp = true;
  dismiss("loading");
  document.documentElement.dataset.trouble = "said";
}

/** @param {{share?: number, hasFailed?: boolean, lacksPart?: boolean, advice?: string}} news */
function show({ share = 0, hasFailed, lacksPart, advice = NOT_THE_NETWORK }) {
  document.documentElement.dataset.python = "heard from";
  if (lacksPart) notify("part", `A part of Python did not arrive, so the last cell or click failed. ${advice}`, { isProblem: true, actions: OK });
  else if (hasFailed) giveUp(`Python could not be loaded. ${advice} Your saved work is safe.`);
  else if (!hasGivenUp) notify("loading", `${share < 1 ? "Loading" : "Starting"} Python. You can read while you wait.`, { progress: 0.9 * share });
}

/** @type {(learner: string) => void} */
export let seatInPython;
const seated = new Promise((resolve) => (seatInPython = resolve));

/** @type {(value?: unknown) => void} */
export let sayBegun;
/** The first card or board is on the screen, so the rest of the site may be fetched. */
const begun = new Promise((resolve) => (sayBegun = resolve));

const asked = new URLSearchParams(location.search).get("path");
const isGame = SITE.notebooks.some(({ path, kind }) => path === asked && kind === "game");
const PlainWorker = Worker;

class Python extends PlainWorker {
  isCutOff = false;

  constructor() {
    super(new URL("kernel.js", import.meta.url), { type: "module" });
    this.postMessage({ pawlabSite: SITE.python });
    seated.then((learner) => this.postMessage({ pawlabSeat: { learner, classId: CLASS_ID, isGame } }));
    begun.then(() => this.postMessage({ pawlabHasBegun: true }));
    this.addEventListener("error", ({ message }) => {
      // One with no message is a script that did not arrive.
      if (!message) dispatchEvent(new Event("pawlab-incomplete"));
      else if (!document.documentElement.dataset.python) show({ hasFailed: true });
    });
    this.addEventListener("message", (event) => {
      const { pawlab, pawlabFolder } = event.data ?? {};
      if (pawlab) show(pawlab);
      if (pawlabFolder) dispatchEvent(new CustomEvent("pawlab-folder", { detail: { ...pawlabFolder, worker: this } }));
      if (this.isCutOff) event.stopImmediatePropagation();
    });
  }

  /** @param {any} message @param {any} [transfer] */
  postMessage(message, transfer) {
    // kept_folder.js takes the place of JupyterLite's drive, which plain HTTP cannot have.
    if (message?.path?.[0] === "initialize") message.argumentList[0].value.mountDrive = false;
    if (!this.isCutOff) super.postMessage(message, transfer);
  }
}

notify("loading", "Opening the lesson.", { progress: 0 });

// A tab that reloads out of sight waits, since several Pythons starting at once would stall a small laptop.
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (visit?.type === "reload" && document.hidden) await new Promise((seen) => document.addEventListener("visibilitychange", seen));

const waiting = [new Python()];
window.Worker = new Proxy(PlainWorker, {
  construct: (_, [address, options]) => (String(address).includes("/comlink.worker.") ? (waiting.pop() ?? new Python()) : new PlainWorker(address, options)),
});
// Where a host allows it, JupyterLite would ask for another kind of worker.
Object.defineProperty(window, "crossOriginIsolated", { value: false });
