// Whose notebook page this is. It stays theirs until it is loaded again, and so do its Python and
// its store of notebooks: a late save cannot reach anyone else's.

import { goOnFromClaimed } from "./belongings.js";
import { SITE } from "./site.js";
import { linkTo, pathNow, readNotebooks } from "./notebooks.js";
import { seatInPython } from "./python.js";
import { importRelease } from "./release_0_1.js";
import { changeLearners, randomHex } from "./seat.js";

/** What kept_folder.js last said. It is empty until Python has its files. */
export const folder = /** @type {{isSaved?: boolean, isFailing?: boolean, isForAnother?: boolean, isClosed?: boolean, wasCleared?: boolean, unsaved?: Map<string, any>, worker?: {isCutOff: boolean}}} */ ({});

/** @type {Set<() => void>} */
export const folderWatchers = new Set();

addEventListener("pawlab-folder", (event) => {
  Object.assign(folder, /** @type {CustomEvent} */ (event).detail);
  for (const watcher of folderWatchers) watcher();
});

/** Jupyter's context of the open notebook, once it has been read. */
export function openNotebook() {
  const context = /** @type {any} */ (window).jupyterapp?.shell.currentWidget?.context;
  return context?.isReady ? context : undefined;
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function sitDown() {
  const listed = SITE.notebooks;
  // A link to a lesson's earlier place leads to it still, and reading the learner's copies moves them there.
  const asked = new URLSearchParams(location.search).get("path") ?? "";
  const path = pathNow(asked, listed);
  if (path !== asked) history.replaceState(history.state, "", linkTo(path));
  await importRelease().catch(console.error);
  const learners = await changeLearners((found) => found.current.id || found.sitNewcomer());
  await readNotebooks(learners.current.id, listed).catch(console.error);
  await goOnFromClaimed(learners, path, listed).catch(console.error);
  return learners.current.id;
}

// With no storage the lesson still runs, and Python says that nothing is saved.
export const learner = await sitDown().catch(() => randomHex(16));
document.documentElement.dataset.learner = learner;
seatInPython(learner);
