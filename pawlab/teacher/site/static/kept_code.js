// What the site tells the plugin that keeps a learner's code in their workbook.

import { result } from "./database.js";
import { withNotebooks } from "./notebooks.js";
import { pageLearner } from "./saving.js";

const OLD_COPY = / \(old copy \d+\)(?=\.ipynb$)/;

/** @param {any} model */
const passesCodeOn = (model) => model?.content?.metadata?.pawlab_site?.passes_code_on;

/** The old copies of a notebook that the plugin has not been told of, the latest last.
 * @type {(store: IDBObjectStore, path: string) => Promise<any[]>} */
async function unreplaced(store, path) {
  /** @type {string[]} */
  const paths = await result(store.getAllKeys());
  const copies = paths.filter((other) => other !== path && other.replace(OLD_COPY, "") === path);
  const models = await Promise.all(copies.map((copy) => result(store.get(copy))));
  return models
    .filter((model) => model?.content?.metadata?.pawlab_code || passesCodeOn(model))
    .sort((one, other) => Date.parse(one.last_modified) - Date.parse(other.last_modified));
}

/** @type {(store: IDBObjectStore, path: string) => Promise<void>} */
async function markAsTold(store, path) {
  const model = await result(store.get(path));
  if (!model) return;
  delete model.content.metadata.pawlab_code;
  delete model.content.metadata.pawlab_site?.passes_code_on;
  store.put(model, path);
}

/** A new copy beside an old one is a newer edition, or has been reset. With none, the lesson is new to this browser.
 * @type {(panel: any, save: () => Promise<void>) => Promise<void>} */
export async function joinKeeper(panel, save) {
  // The plugin has been waiting for the same notebook, and may come second.
  await Promise.resolve();
  const { pawlabCode: keeper, context } = panel;
  if (!keeper) return;
  keeper.beforeSending = save;
  /** @type {<T>(use: (store: IDBObjectStore) => Promise<T>) => Promise<T | undefined>} */
  const tryWith = (use) => withNotebooks(pageLearner(), use).catch(() => undefined);
  const earlier = (await tryWith((store) => unreplaced(store, context.path))) ?? [];
  const sinceReset = earlier.findLastIndex((model) => !passesCodeOn(model)) + 1;
  /** @param {{path: string}} model */
  const told = ({ path }) => tryWith((store) => markAsTold(store, path));
  for (const model of earlier.slice(sinceReset)) keeper.succeeds(model.content, () => told(model));
  if (!sinceReset) return;
  if (keeper.isNew && sinceReset === earlier.length) keeper.replaces(earlier.at(-1).content);
  await save();
  await Promise.all(earlier.slice(0, sinceReset).map(told));
}
