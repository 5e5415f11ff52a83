// What a notebook's page does by itself: it starts the lesson, saves it, and says what goes wrong.

import { ROOT, news, readManifest } from "./database.mjs?v=EDITION";
import { resendLostMessages } from "./lost_messages.mjs?v=EDITION";
import { reset, stampOf } from "./notebooks.mjs?v=EDITION";
import { dismiss, notify } from "./notices.mjs?v=EDITION";

const SAVE_AFTER = 1000;
const STUCK_AFTER = 20000;
const RUNNING = `pawlab is running - ${ROOT.pathname}`;
const GO_HOME = { "All lessons": () => location.assign(ROOT) };
const NOT_SAVING =
  "Your work is not being saved, because this browser's storage is full or switched off. " +
  "Keep this tab open, and download your work from the Hand in card before you leave.";

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function until(find) {
  while (!find()) await pause(30);
  return find();
}

function showLoading({ detail: { share, hasFailed } }) {
  if (hasFailed) {
    const text = "Python could not be loaded. Check your connection, and try again. Your work is safe.";
    notify("loading", text, { isProblem: true, actions: { "Try again": () => location.reload() } });
    removeEventListener("pawlab-kernel", showLoading);
  } else if (share < 1) {
    notify("loading", "Loading Python. You can read while you wait.", { progress: share });
  } else {
    notify("loading", "Starting Python. You can read while you wait.", { progress: true });
  }
}

function addHomeLink() {
  const link = Object.assign(document.createElement("a"), { href: ROOT, textContent: "← All lessons" });
  link.className = "pawlab-home";
  document.getElementById("top-panel")?.prepend(link);
}

// Returns a function that saves at once.
function saveAsItChanges({ context }) {
  let timer;
  let saved = Promise.resolve();
  const save = () => {
    clearTimeout(timer);
    timer = undefined;
    saved = saved.then(() => context.model.dirty && context.save()).catch((error) => {
      if (!error?.name?.startsWith("Modal")) notify("saving", NOT_SAVING, { isProblem: true });
    });
    return saved;
  };
  context.model.contentChanged.connect(() => (timer ??= setTimeout(save, SAVE_AFTER)));
  // Code is stored before it runs, since it may never end.
  context.sessionContext.statusChanged.connect((_, status) => status === "busy" && (timer ??= setTimeout(save, SAVE_AFTER)));
  document.addEventListener("visibilitychange", save);
  return save;
}

// Interrupt cannot stop a loop in a browser. A new Python can, and costs nothing that was saved.
function offerWayOut({ commands }, { sessionContext }, save) {
  let timer;
  const actions = { "Stop it": () => save().then(() => location.reload()) };
  const text = "A cell is still running. It may be in a loop that never ends.";
  const offerIn = (delay) => {
    clearTimeout(timer);
    if (sessionContext.session?.kernel?.status === "busy") timer = setTimeout(() => notify("stuck", text, { actions }), delay);
    else dismiss("stuck");
  };
  sessionContext.statusChanged.connect(() => offerIn(STUCK_AFTER));
  commands.commandExecuted.connect((_, { id }) => id.includes("interrupt") && offerIn(0));
}

function offerNewer({ context }, entry, save) {
  if (!entry || entry.stamp === stampOf(context.model)) return;
  const take = async () => {
    await save();
    context.model.readOnly = true;
    await reset(context.path);
    context.model.dirty = false;
    location.reload();
  };
  const text =
    "Your teacher has changed this lesson. If you get the new one, your answers and games come " +
    "with you, and this copy of your code stays on the front page.";
  notify("newer", text, { actions: { "Get the new one": take, "Not now": () => dismiss("newer") } });
}

// Every visit has a new Python, so the first cell runs, and then those that ran well last time.
async function runAgain({ content, sessionContext }) {
  const ranWell = ({ model }) =>
    model.executionCount !== null && !model.outputs.toJSON().some((output) => output.output_type === "error");
  const [first, ...others] = content.widgets.filter((cell) => cell.model.type === "code");
  // A cell that was changed since it ran might never end, so a visit that got stuck is not repeated.
  const wasStuck = sessionStorage.getItem(RUNNING);
  const cells = first ? [first, ...others.filter((cell) => ranWell(cell))] : [];
  for (const cell of cells) {
    if (cell !== first) notify("loading", "Bringing back your work.", { progress: cells.indexOf(cell) / cells.length });
    if (cell.isDisposed || cell.model.id === wasStuck) continue;
    sessionStorage.setItem(RUNNING, cell.model.id);
    await cell.constructor.execute(cell, sessionContext).catch(() => {});
  }
  sessionStorage.removeItem(RUNNING);
  dismiss("loading");
  document.body.dataset.pawlab = "ready";
}

// Only an offer, since "Restart and Run All" would otherwise run every cell twice.
function offerRunAfterRestart(panel) {
  const { session } = panel.sessionContext;
  const actions = { "Bring back my work": () => (dismiss("restarted"), runAgain(panel)) };
  session.statusChanged.connect((_, status) => {
    if (status === "restarting") notify("restarted", "A new Python knows nothing of the cells that you ran.", { actions });
    if (status === "idle" && !sessionStorage.getItem(RUNNING)) dismiss("loading");
  });
  session.anyMessage.connect((_, { msg }) => msg.header.msg_type === "execute_request" && dismiss("restarted"));
}

async function main() {
  notify("loading", "Opening the lesson.", { progress: true });
  addEventListener("pawlab-kernel", showLoading);
  news.onmessage = ({ data: { isFailing } }) => {
    if (isFailing) notify("saving", NOT_SAVING, { isProblem: true });
    else if (isFailing === false) dismiss("saving");
  };
  navigator.storage?.persist?.();

  const app = await until(() => window.jupyterapp);
  await app.started;
  addHomeLink();
  const path = new URLSearchParams(location.search).get("path") ?? "";
  if (!path.endsWith(".ipynb") || !(await app.serviceManager.contents.get(path, { content: false }).catch(() => null))) {
    return notify("loading", "This site has no lesson of that name.", { isProblem: true, actions: GO_HOME });
  }
  const panel = await until(() => app.shell.currentWidget);
  await panel.context.ready;
  const save = saveAsItChanges(panel);
  const entry = readManifest().then(({ notebooks }) => notebooks.find((one) => one.path === path));
  entry.then((found) => offerNewer(panel, found, save));
  const session = await until(() => panel.sessionContext.session);
  resendLostMessages(session);
  await panel.sessionContext.ready;
  await session.kernel.info;
  offerWayOut(app, panel, save);
  await runAgain(panel);
  offerRunAfterRestart(panel);
  if ((await entry)?.kind === "game") (await until(() => panel.node.querySelector(".pawlab-board canvas"))).closest(".pawlab-board").scrollIntoView();
}

main();
