// What the site tells the plugin that keeps a learner's code in their workbook.

import { result } from "./database.mjs?v=EDITION";
import { withNotebooks } from "./notebooks.mjs?v=EDITION";
import { pageLearner } from "./saving.mjs?v=EDITION";

const OLD_COPY = / \(old copy \d+\)(?=\.ipynb$)/;

/** The old copies of a notebook that still have the plugin's record, the latest last.
 * @type {(store: IDBObjectStore, path: string) => Promise<any[]>} */
async function unreplaced(store, path) {
  /** @type {string[]} */
  const paths = await result(store.getAllKeys());
  const copies = paths.filter((other) => other !== path && other.replace(OLD_COPY, "") === path);
  const models = await Promise.all(copies.map((copy) => result(store.get(copy))));
  return models.filter((model) => model?.content?.metadata?.pawlab_code).sort((one, other) => Date.parse(one.last_modified) - Date.parse(other.last_modified));
}

/** A new copy beside an old one has been reset. With none, the lesson is new to this browser.
 * @type {(panel: any, save: () => Promise<void>) => Promise<void>} */
export async function joinKeeper(panel, save) {
  // The plugin has been waiting for the same notebook, and may come second.
  await Promise.resolve();
  const { pawlabCode: keeper, context } = panel;
  if (!keeper) return;
  keeper.beforeSending = save;
  /** @type {<T>(use: (store: IDBObjectStore) => Promise<T>) => Promise<T | undefined>} */
  const tryWith = (use) => withNotebooks(pageLearner(), use).catch(() => undefined);
  const earlier = (await tryWith((store) => unreplaced(store, context.path)))?.at(-1);
  if (!earlier) return;
  if (keeper.isNew) keeper.replaces(earlier.content);
  await save();
  await tryWith(async (store) => {
    for (const model of await unreplaced(store, context.path)) {
      delete model.content.metadata.pawlab_code;
      store.put(model, model.path);
    }
  });
}
