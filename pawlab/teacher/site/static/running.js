// Every visit has a new Python. This runs a notebook's cells again, and finds a way out of one that never ends.

import { ROOT } from "./download.js";
import { dismiss, isShown, notify } from "./notices.js";

const STUCK_AFTER = 20000;

let running;

// A list of cells' ids that outlasts the page. A browser may refuse to keep it.
function cellList(name, { path }) {
  const key = `pawlab ${name} - ${ROOT.pathname} ${document.documentElement.dataset.learner} ${path}`;
  const attempt = (action) => {
    try {
      return action();
    } catch {
      return undefined;
    }
  };
  return {
    read: () => attempt(() => JSON.parse(localStorage.getItem(key))) ?? [],
    write: (ids) => attempt(() => (ids.length ? localStorage.setItem(key, JSON.stringify(ids)) : localStorage.removeItem(key))),
  };
}

function ranWell({ model }) {
  return model.executionCount !== null && !model.outputs.toJSON().some((output) => output.output_type === "error");
}

function showReady() {
  dismiss("loading");
  document.body.dataset.pawlab = "ready";
}

// The first cell runs, and then those that ran well last time, here or on another computer.
// The step view runs what each step needs.
export async function runAgain({ content, context, sessionContext, pawlabCode, pawlabSteps }, save) {
  if (pawlabSteps?.isOn) {
    pawlabSteps.runner.begin();
    await pawlabSteps.runner.catchUp();
    return showReady();
  }
  // A cell loses its number while it runs, so a visit that is cut short leaves a list of them.
  const [due, stuck] = [cellList("due", context), cellList("stuck", context)];
  const [wasDue, wasStuck] = [due.read(), stuck.read()];
  const code = () => content.widgets.filter((cell) => cell.model.type === "code");
  const chosen = new Set(code().filter((cell, place) => !place || ranWell(cell) || wasDue.includes(cell.model.id)).map((cell) => cell.model.id));
  const done = new Set(wasStuck);
  // Asked afresh each time, since starting the lesson brings the workbook's code into the cells.
  const left = () => code().filter(({ model: { id } }) => !done.has(id) && (chosen.has(id) || pawlabCode?.ranWell.includes(id)));
  due.write(left().map((cell) => cell.model.id));
  stuck.write([]);
  for (let place = 0, cells; (cells = left()).length; place++) {
    // While Python loads, its own progress stays until the first cell has run.
    if (place || !isShown("loading")) notify("loading", "Bringing back your work.", { progress: place / (place + cells.length) });
    done.add((running = cells[0].model.id));
    await cells[0].constructor.execute(cells[0], sessionContext, { pawlab_by_itself: true }).catch(() => {});
    stuck.write([]);
  }
  running = undefined;
  pawlabSteps?.runner.begin();
  showReady();
  save().then(() => due.write([]));
}

// A cell that names another learner would send this one away at every visit, before they could mend it.
addEventListener("pawlab-folder", ({ detail: { isForAnother } }) => {
  const panel = window.jupyterapp?.shell.currentWidget;
  const cell = isForAnother && panel?.content.widgets.find(({ model }) => model.executionState === "running");
  if (cell) cellList("stuck", panel.context).write([cell.model.id]);
});

// Only an offer, since "Restart and Run All" would otherwise run every cell twice.
export function offerRunAfterRestart(panel, save) {
  const { session } = panel.sessionContext;
  const actions = { "Bring back my work": () => (dismiss("restarted"), runAgain(panel, save)) };
  session.statusChanged.connect((_, status) => {
    if (status === "restarting" && !panel.pawlabSteps?.isOn) notify("restarted", "A new Python knows nothing of the cells that you ran.", { actions });
    if (status === "idle" && !running) dismiss("loading");
  });
  session.anyMessage.connect((_, { msg }) => msg.header.msg_type === "execute_request" && dismiss("restarted"));
}

// A live class sends the work of another computer only after the first cell has run.
export function runWhatArrives(panel, save) {
  const { content, node, pawlabCode } = panel;
  if (!pawlabCode) return;
  let isAtWork = false;
  for (const type of ["click", "keydown"]) node.addEventListener(type, () => (isAtWork = true), true);
  const actions = { "Run my cells": () => (dismiss("arrived"), running || runAgain(panel, save)), "Not now": () => dismiss("arrived") };
  pawlabCode.afterNews.push((hasChanged) => {
    if (panel.pawlabSteps?.isOn) return;
    const isDue = hasChanged || content.widgets.some(({ model }) => pawlabCode.ranWell.includes(model.id) && model.executionCount === null);
    if (isDue && !isAtWork && !running) runAgain(panel, save);
    else if (hasChanged) notify("arrived", "Your workbook has changed the code in a cell.", { actions });
  });
}

// Interrupt cannot stop every loop in a browser. A new Python can, and costs nothing that was saved.
export function offerWayOut({ commands }, { context, sessionContext }, save) {
  let timer;
  const offer = () => {
    // Or the next visit would run it again, and stick in the same place.
    if (running) cellList("stuck", context).write([running]);
    const actions = { "Stop it": () => save().then(() => location.reload()) };
    notify("stuck", "A cell is still running. It may be in a loop that never ends.", { actions });
  };
  const offerIn = (delay) => {
    clearTimeout(timer);
    if (sessionContext.session?.kernel?.status === "busy") timer = setTimeout(offer, delay);
    else dismiss("stuck");
  };
  sessionContext.statusChanged.connect(() => offerIn(STUCK_AFTER));
  commands.commandExecuted.connect((_, { id }) => id.includes("interrupt") && offerIn(0));
}
