// What a notebook's page does by itself: it starts the lesson, saves it, and says what goes wrong.

import { ROOT, readManifest } from "./database.js";
import { joinKeeper } from "./kept_code.js";
import { resendLostMessages } from "./lost_messages.js";
import { mendName, takeOverNaming } from "./naming.js";
import { linkTo, reset, stampOf } from "./notebooks.js";
import { dismiss, notify } from "./notices.js";
import { offerRunAfterRestart, offerWayOut, runAgain, runWhatArrives } from "./running.js";
import { saveAsItChanges } from "./saving.js";
import { offerOtherTexts } from "./two_texts.js";

const GO_HOME = { "All lessons": () => location.assign(ROOT) };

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

function offerNewer({ context }, entry, save) {
  if (!entry || entry.stamp === stampOf(context.model)) return;
  const take = async () => {
    await save();
    context.model.readOnly = true;
    await reset(context.path, { keepsCode: true });
    context.model.dirty = false;
    location.reload();
  };
  const text =
    "Your teacher has changed this lesson. If you get the new one, your answers, games and code come " +
    "with you, and this copy stays on the front page.";
  notify("newer", text, { actions: { "Get the new one": take, "Not now": () => dismiss("newer") } });
}

async function main() {
  notify("loading", "Opening the lesson.", { progress: true });
  addEventListener("pawlab-kernel", showLoading);

  const app = await until(() => window.jupyterapp);
  await app.started;
  addHomeLink();
  const path = new URLSearchParams(location.search).get("path") ?? "";
  const mended = await mendName(path).catch(() => undefined);
  if (mended) return location.replace(linkTo(mended));
  if (!path.endsWith(".ipynb") || !(await app.serviceManager.contents.get(path, { content: false }).catch(() => null))) {
    return notify("loading", "This site has no lesson of that name.", { isProblem: true, actions: GO_HOME });
  }
  const panel = await until(() => app.shell.currentWidget);
  await panel.context.ready;
  const save = saveAsItChanges(panel);
  // A phone has no room for the top of the page.
  panel.pawlabSteps?.screen.rail.node.prepend(document.querySelector(".pawlab-home")?.cloneNode(true) ?? "");
  takeOverNaming(app, panel, save);
  offerOtherTexts(panel);
  await joinKeeper(panel, save);
  const entry = readManifest().then(({ notebooks }) => notebooks.find((one) => one.path === path));
  entry.then((found) => offerNewer(panel, found, save));
  const session = await until(() => panel.sessionContext.session);
  resendLostMessages(session);
  await panel.sessionContext.ready;
  await session.kernel.info;
  offerWayOut(app, panel, save);
  runWhatArrives(panel, save);
  await runAgain(panel, save);
  offerRunAfterRestart(panel, save);
  if ((await entry)?.kind === "game") (await until(() => panel.node.querySelector(".pawlab-board canvas"))).closest(".pawlab-board").scrollIntoView();
}

main();
