// Every visit has a new Python. This runs a notebook's cells again, and finds a way out of one that never ends.

import { ROOT } from "./database.mjs?v=EDITION";
import { dismiss, isShown, notify } from "./notices.mjs?v=EDITION";

const STUCK_AFTER = 20000;

let running;

// A list of cells' ids that outlasts the page. A browser may refuse to keep it.
function cellList(name, { path }) {
  const key = `pawlab ${name} - ${ROOT.pathname} ${path}`;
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

// The first cell runs, and then those that ran well last time.
export async function runAgain({ content, context, sessionContext }, save) {
  // A cell loses its number while it runs, so a visit that is cut short leaves a list of them.
  const [due, stuck] = [cellList("due", context), cellList("stuck", context)];
  const [wasDue, wasStuck] = [due.read(), stuck.read()];
  const cells = content.widgets
    .filter((cell) => cell.model.type === "code")
    .filter((cell, place) => !wasStuck.includes(cell.model.id) && (!place || ranWell(cell) || wasDue.includes(cell.model.id)));
  due.write(cells.map((cell) => cell.model.id));
  stuck.write([]);
  for (const [place, cell] of cells.entries()) {
    // While Python loads, its own progress stays until the first cell has run.
    if (place || !isShown("loading")) notify("loading", "Bringing back your work.", { progress: place / cells.length });
    running = cell.model?.id;
    if (running) await cell.constructor.execute(cell, sessionContext).catch(() => {});
    stuck.write([]);
  }
  running = undefined;
  dismiss("loading");
  document.body.dataset.pawlab = "ready";
  save().then(() => due.write([]));
}

// Only an offer, since "Restart and Run All" would otherwise run every cell twice.
export function offerRunAfterRestart(panel, save) {
  const { session } = panel.sessionContext;
  const actions = { "Bring back my work": () => (dismiss("restarted"), runAgain(panel, save)) };
  session.statusChanged.connect((_, status) => {
    if (status === "restarting") notify("restarted", "A new Python knows nothing of the cells that you ran.", { actions });
    if (status === "idle" && !running) dismiss("loading");
  });
  session.anyMessage.connect((_, { msg }) => msg.header.msg_type === "execute_request" && dismiss("restarted"));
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
