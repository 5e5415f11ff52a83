// Gives each notebook that opens its keeper of code and, if it starts a lesson, its step view.

import { USE_GIVEN_CODE } from "./code/keeper.js";
import { keeperFor, runThroughKeepers } from "./code/keeping.js";
import { INotebookTracker } from "./jupyter.js";
import { StepView, startOf } from "./steps/view.js";

/** @import { JupyterFrontEnd, JupyterFrontEndPlugin } from "@jupyterlab/application" */
/** @import { INotebookTracker as Tracker, NotebookPanel } from "@jupyterlab/notebook" */
/** @typedef {NotebookPanel & {pawlabCode?: import("./code/keeper.js").Keeper, pawlabSteps?: StepView}} Panel A site's own page uses these two. */

/** @type {(app: JupyterFrontEnd, panel: Panel) => Promise<void>} */
async function attach(app, panel) {
  await panel.context.ready;
  panel.pawlabCode = keeperFor(app, panel);
  if (startOf(panel)) panel.pawlabSteps = new StepView(app, panel, panel.pawlabCode, true);
  // A teacher who is writing a lesson gets the button once she has saved its first cell.
  panel.context.saveState.connect(() => !panel.isDisposed && startOf(panel) && (panel.pawlabSteps ??= new StepView(app, panel, undefined, false)));
}

/** @type {JupyterFrontEndPlugin<void>} */
export default {
  id: "pawlab-lessons:plugin",
  description: "Shows a lesson one step at a time, and keeps the code that a learner types in their own workbook.",
  autoStart: true,
  optional: [INotebookTracker].filter(Boolean),
  activate(app, /** @type {Tracker | null} */ tracker) {
    if (!tracker) return;
    /** @type {(path: unknown) => Panel | undefined} */
    const panelOf = (path) => tracker.find(({ context }) => context.path === path);
    app.commands.addCommand(USE_GIVEN_CODE, { execute: ({ path, isAnothers }) => panelOf(path)?.pawlabCode?.useGivenCode(Boolean(isAnothers)) });
    runThroughKeepers();
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("steps/steps.css", import.meta.url) }));
    tracker.forEach((panel) => attach(app, panel));
    tracker.widgetAdded.connect((_, panel) => attach(app, panel));
    tracker.currentChanged.connect((_, /** @type {Panel | null} */ panel) => {
      panel?.pawlabCode?.soon();
      panel?.pawlabSteps?.runner.catchUp();
    });
  },
};
