// Saves a notebook as it changes, and follows the other tabs that have it open.
// Jupyter's own save compares dates, and then asks which whole notebook to throw away.

import { result } from "./database.js";
import { OTHER_TEXTS, isSame, merged, otherTexts, sharedPart, sourceOf, withTheirRuns } from "./notebook_merge.js";
import { modelOf, storageName, withNotebooks } from "./notebooks.js";

/** @typedef {import("./notebook_merge.js").Content} Content */

const SAVE_AFTER = 1000;
const RETRY = 5000;

/** Whether the last save failed. safe_keeping.js tells the learner. */
export const notebookSaving = { isFailing: false, onChange() {} };

/** Whose notebooks this page has. */
export const pageLearner = () => document.documentElement.dataset.learner ?? "";

/** Says {path} when a notebook's text has been stored, and {path, isRenamed} when it has left that name. */
export const tabsOfThisLearner = () => new BroadcastChannel(`${storageName(pageLearner())} - notebooks`);

/** Only the part that differs, so that a cursor elsewhere in the cell stays where it is.
 * @type {(cell: any, text: string) => void} */
function retype(cell, text) {
  const [old, next] = [[...cell.source], [...text]];
  let [start, end] = [0, 0];
  const shorter = Math.min(old.length, next.length);
  while (start < shorter && old[start] === next[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === next.at(-1 - end)) end++;
  /** @param {number} count */
  const offset = (count) => old.slice(0, count).join("").length;
  cell.updateSource(offset(start), offset(old.length - end), next.slice(start, next.length - end).join(""));
}

/** @type {(panel: any, content: Content) => void} */
function show({ context, pawlabCode }, { cells, metadata }) {
  const book = context.model.sharedModel;
  /** @param {string} id */
  const placeOf = (id) => book.cells.findIndex((/** @type {any} */ cell) => cell.id === id);
  for (const { id, cell_type } of [...book.cells]) {
    if (cells.some((cell) => cell.id === id && cell.cell_type === cell_type)) continue;
    book.deleteCell(placeOf(id));
    pawlabCode?.cameFromAnotherTab(id, "");
  }
  cells.forEach((cell, place) => {
    const [now, source, others] = [placeOf(cell.id), sourceOf(cell), otherTexts(cell)];
    if (now < 0 || book.cells[now].source !== source) pawlabCode?.cameFromAnotherTab(cell.id, source);
    if (now < 0) book.insertCell(place, cell.cell_type === "code" ? { ...cell, outputs: [], execution_count: null } : cell);
    else if (now !== place) book.moveCell(now, place);
    const shown = book.cells[place];
    if (shown.source !== source) retype(shown, source);
    if (isSame(otherTexts(shown), others)) return;
    if (others.length) shown.setMetadata(OTHER_TEXTS, others);
    else shown.deleteMetadata(OTHER_TEXTS);
  });
  if (metadata.pawlab_code && !isSame(metadata.pawlab_code, book.getMetadata("pawlab_code"))) book.setMetadata("pawlab_code", metadata.pawlab_code);
}

/** Every save takes in what other tabs have stored, and no tab can come between that and the write.
 * @type {(panel: any, tabs: BroadcastChannel) => void} */
function mergeOnSaving(panel, tabs) {
  const { context } = panel;
  /** @type {Content} */
  let base = context.model.toJSON();
  let known = context.contentsModel.last_modified;
  let { created } = context.contentsModel;

  /** Another tab may have renamed it unheard, and a different notebook may have the old name by now.
   * @param {IDBObjectStore} store */
  async function find(store) {
    const here = await result(store.get(context.path));
    if (here?.created === created) return here;
    /** @type {any[]} */
    const all = await result(store.getAll());
    const renamed = all.find((model) => model?.created === created && model.former_paths?.includes(context.path));
    if (renamed) context._updatePath(renamed.path);
    return renamed ?? here;
  }

  /** @param {IDBObjectStore} store */
  async function write(store) {
    const stored = await find(store);
    const theirs = Array.isArray(stored?.content?.cells) ? stored.content : undefined;
    const before = base;
    if (theirs && stored.last_modified !== known) {
      show(panel, merged(base, context.model.toJSON(), theirs));
      [base, known] = [theirs, stored.last_modified];
    }
    const mine = context.model.toJSON();
    const fresh = modelOf(context.path, theirs ? withTheirRuns(before, mine, theirs) : mine);
    const model = { ...fresh, created: stored?.created ?? fresh.created, former_paths: stored?.former_paths };
    // No two saves share a date, whatever the clock does.
    model.last_modified = new Date(Math.max(Date.now(), (Date.parse(stored?.last_modified) || 0) + 1)).toISOString();
    store.put(model, model.path);
    return { mine, model, isNews: !theirs || !isSame(sharedPart(mine), sharedPart(theirs)) };
  }

  async function save() {
    const { mine, model, isNews } = await withNotebooks(pageLearner(), write);
    [base, known, created] = [mine, model.last_modified, model.created];
    if (isNews) tabs.postMessage({ path: model.path });
    return model;
  }

  let last = Promise.resolve();
  context._maybeSave = () => (last = last.then(save, save));
  // Jupyter's dialog would come back at every key.
  context._handleError = async () => {};
}

/** Returns a function that saves at once.
 * @type {(panel: any) => () => Promise<void>} */
export function saveAsItChanges(panel) {
  const { context } = panel;
  const tabs = tabsOfThisLearner();
  mergeOnSaving(panel, tabs);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let saved = Promise.resolve();
  // Another tab may have saved while this one was opening.
  let isBehind = true;
  const save = () => {
    clearTimeout(timer);
    timer = undefined;
    const ifNeeded = () => {
      if (!context.model.dirty && !isBehind) return undefined;
      isBehind = false;
      return context.save();
    };
    return (saved = saved.then(ifNeeded).catch(console.error));
  };
  const saveSoon = () => (timer ??= setTimeout(save, notebookSaving.isFailing ? RETRY : SAVE_AFTER));
  context.saveState.connect((/** @type {unknown} */ _, /** @type {string} */ state) => {
    if (state === "started") return;
    notebookSaving.isFailing = state === "failed";
    notebookSaving.onChange();
    isBehind ||= notebookSaving.isFailing;
    if (notebookSaving.isFailing) saveSoon();
  });
  context.model.contentChanged.connect(saveSoon);
  // Code is stored before it runs, since it may never end.
  context.sessionContext.statusChanged.connect((/** @type {unknown} */ _, /** @type {string} */ status) => status === "busy" && saveSoon());
  document.addEventListener("visibilitychange", save);
  addEventListener("blur", save);
  tabs.onmessage = ({ data: { path, isRenamed } }) => {
    isBehind ||= path === context.path;
    if (isRenamed || !document.hidden) save();
  };
  saveSoon();
  return save;
}
