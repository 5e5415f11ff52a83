// Gives a lesson that was handed out a Keeper, and has every cell run by way of it.

import { CodeCell } from "../jupyter.js";
import { Keeper } from "./keeper.js";

/** @import { JupyterFrontEnd } from "@jupyterlab/application" */
/** @import { NotebookPanel } from "@jupyterlab/notebook" */

const OLD_COPY = / \(old copy \d+\)\.ipynb$/;

/** By their session contexts, which two views of one notebook share.
 * @type {WeakMap<object, Keeper>} */
const keepers = new WeakMap();

/** Run All sends every cell at once, which would be before the right learner's code is in them. */
export function runThroughKeepers() {
  const { execute } = CodeCell;
  CodeCell.execute = (cell, session, metadata) => {
    const send = (more = {}) => execute(cell, session, { ...metadata, ...more });
    return keepers.get(session)?.run(cell, send) ?? send();
  };
}

/** @type {(app: JupyterFrontEnd, panel: NotebookPanel) => Keeper | undefined} */
export function keeperFor(app, { context }) {
  const home = context.model.getMetadata("pawlab_site") && document.documentElement.dataset.learner;
  // Any other notebook is one that someone is writing, and its code is the notebook's own.
  const isHandedOut = home ? !OLD_COPY.test(context.path) : context.model.getMetadata("pawlab")?.edition;
  if (!isHandedOut || context.model.collaborative) return undefined;
  const keeper = keepers.get(context.sessionContext) ?? new Keeper(app, context, home ?? "");
  keepers.set(context.sessionContext, keeper);
  keeper.soon();
  return keeper;
}
