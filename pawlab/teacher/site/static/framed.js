// In a frame on another site, a browser keeps a second store of work. This carries it to the
// site's own tab. Both ends listen only to each other, and only at the site's own origin.

import { ROOT } from "./download.js";

const HANDING_OVER = "#from-a-frame";
const PATIENCE = 30_000;

export const KEPT_APART = "Work that you do inside this page is kept apart from your work in pawlab's own tab.";
export const GO_ACROSS = "Take my work to its own tab";
const WENT_ACROSS = "Your work is in the new tab too. Go on there, since what you do here still stays here.";
export const NO_WAY_ACROSS =
  `Your work could not go to a new tab. Download it, open ${ROOT.href} in a tab, and press “Load my work”. ` +
  "If nothing downloads, tell your teacher.";

/** Only the browser knows what counts as the same site, and it takes a strict cookie nowhere else. */
export function isKeptApart() {
  // A sandbox that allows no storage at all is reported as that.
  if (window.top === window || window.origin === "null") return false;
  const cookie = `pawlab-frame=1; SameSite=Strict; Path=${ROOT.pathname}`;
  document.cookie = cookie;
  const isSameSite = document.cookie.includes("pawlab-frame=1");
  document.cookie = `${cookie}; Max-Age=0`;
  return !isSameSite;
}

/** Its next message, or undefined if none comes. @type {(other: Window) => Promise<any>} */
function hear(other) {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(PATIENCE);
    addEventListener("message", ({ source, origin, data }) => source === other && origin === ROOT.origin && resolve(data), { signal });
    signal.onabort = () => resolve(undefined);
  });
}

/** Call it straight from a click. Returns what to say if the new tab has stored the work. `path` is a notebook to go on with.
 * @type {(pack: () => Promise<{file?: File, leftOut?: string[]}>, path?: string) => Promise<string | undefined>} */
export async function carryAcross(pack, path) {
  const tab = open(new URL(HANDING_OVER, ROOT));
  if (!tab) return undefined;
  const [greeting, { file, leftOut = [] }] = await Promise.all([hear(tab), pack()]);
  if (greeting !== "ready") return undefined;
  tab.postMessage({ file, path }, ROOT.origin);
  const rest = leftOut.length ? ` Some files had no room, such as “${leftOut.at(-1)}”: download those from the front page here.` : "";
  return (await hear(tab)) === "stored" ? WENT_ACROSS + rest : undefined;
}

export const isFromFrame = () => location.hash === HANDING_OVER && Boolean(window.opener);

/** In the new tab. Returns the notebook to go on with, if any.
 * @type {(load: (file: File) => Promise<void>) => Promise<string | undefined>} */
export async function takeFromFrame(load) {
  const frame = window.opener;
  history.replaceState(null, "", ROOT);
  frame.postMessage("ready", ROOT.origin);
  const given = await hear(frame);
  if (!given) return undefined;
  const { file, path } = given;
  let outcome = "failed";
  try {
    if (file) await load(file);
    outcome = "stored";
  } finally {
    frame.postMessage(outcome, ROOT.origin);
    window.opener = null;
  }
  return path;
}
