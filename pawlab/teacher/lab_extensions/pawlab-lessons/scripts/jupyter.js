// JupyterLab's own packages, which it shares with every extension.

const { shared } = /** @type {any} */ (window)._JUPYTERLAB["pawlab-lessons"];

/** A page that shows no notebook, such as Voilà's, may lack one.
 * @param {string} name */
async function sharedPackage(name) {
  const [offer] = Object.values(shared[name] ?? {});
  return offer ? (await offer.get())() : {};
}

const packages = await Promise.all(["notebook", "cells", "ui-components"].map((name) => sharedPackage(`@jupyterlab/${name}`)));

/** @type {typeof import("@jupyterlab/notebook")} */
export const { INotebookTracker } = packages[0];
/** @type {typeof import("@jupyterlab/cells")} */
export const { CodeCell, MarkdownCell } = packages[1];
/** @type {typeof import("@jupyterlab/ui-components")} */
export const { ToolbarButton } = packages[2];
