// Gives each lesson that opens a Keeper, and has every cell run by way of it.

import { Keeper, USE_GIVEN_CODE } from "./keeper.js";

const OLD_COPY = / \(old copy \d+\)\.ipynb$/;

/** By their session contexts, which two views of one notebook share.
 * @type {WeakMap<object, Keeper>} */
const keepers = new WeakMap();
const wrapped = new WeakSet();

/** Run All sends every cell at once, which would be before the right learner's code is in them.
 * @param {any} CodeCell */
function runThroughKeepers(CodeCell) {
  if (!CodeCell?.execute || wrapped.has(CodeCell)) return;
  wrapped.add(CodeCell);
  const { execute } = CodeCell;
  CodeCell.execute = (/** @type {any} */ cell, /** @type {object} */ session, /** @type {object} */ metadata) => {
    const send = (more = {}) => execute(cell, session, { ...metadata, ...more });
    return keepers.get(session)?.run(cell, send) ?? send();
  };
}

/** @type {(app: any, panel: any) => Promise<void>} */
async function attach(app, panel) {
  const context = panel?.context;
  if (!context?.model?.cells || !panel.content?.widgets) return;
  await context.ready;
  const { pawlab, pawlab_site: site } = context.model.metadata;
  const home = site && document.documentElement.dataset.learner;
  // Any other notebook is one that someone is writing, and its code is the notebook's own.
  const isHandedOut = home ? !OLD_COPY.test(context.path) : pawlab?.edition;
  if (!isHandedOut || context.model.collaborative) return;
  runThroughKeepers(panel.content.widgets.find((/** @type {any} */ cell) => cell.model.type === "code")?.constructor);
  const keeper = keepers.get(context.sessionContext) ?? new Keeper(app, context, home ?? "");
  keepers.set(context.sessionContext, (panel.pawlabCode = keeper));
  keeper.soon();
}

export default {
  id: "pawlab-lessons:keeper",
  description: "Keeps the code that a learner types in a lesson in their own workbook.",
  autoStart: true,
  /** @param {any} app */
  activate(app) {
    app.commands.addCommand(USE_GIVEN_CODE, {
      execute: (/** @type {{path: string, isAnothers: boolean}} */ { path, isAnothers }) =>
        [...app.shell.widgets("main")].find((panel) => panel.context?.path === path)?.pawlabCode?.useGivenCode(isAnothers),
    });
    const attachToCurrent = () => attach(app, app.shell.currentWidget);
    app.shell.currentChanged?.connect(attachToCurrent);
    app.restored.then(attachToCurrent);
  },
};
