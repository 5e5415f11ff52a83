// What a notebook's page does by itself: it starts the lesson, saves it, and says what goes wrong.

import { ROOT } from "./download.js";
import { SITE, fetchOriginal } from "./site.js";
import { listenToKeys, startJupyter } from "./jupyter.js";
import { joinKeeper } from "./kept_code.js";
import { resendLostMessages } from "./lost_messages.js";
import { mendName, takeOverNaming } from "./naming.js";
import { linkTo, readNotebooks, reset, stampOf } from "./notebooks.js";
import { dismiss, notify } from "./notices.js";
import { isOutOfDate, keepCopy } from "./offline.js";
import { giveUp, sayBegun } from "./python.js";
import { offerRunAfterRestart, offerWayOut, runAgain, runWhatArrives } from "./running.js";
import { saveAsItChanges } from "./saving.js";
import { learner, pause } from "./tab.js";
import { offerOtherTexts } from "./two_texts.js";

const GO_HOME = { "All lessons": () => location.assign(ROOT) };
const SETTLED_AFTER = 1000;

async function until(find) {
  while (!find()) await pause(30);
  return find();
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

// Why the notebook cannot be opened, if it cannot. A learner's own copy needs nothing of the host.
async function troubleWith(path) {
  if ((await readNotebooks(learner).catch(() => [])).some((model) => model.path === path)) return undefined;
  const missing = async () => ((await isOutOfDate()) ? ["Your teacher has changed the site, and the new one has not arrived yet."] : ["This site has no lesson of that name.", GO_HOME]);
  const failed = ({ message }) => [`The lesson could not be loaded. ${message} Your saved work is safe.`];
  return fetchOriginal(path).then((original) => (original ? undefined : missing()), failed);
}

async function main() {
  const path = new URLSearchParams(location.search).get("path") ?? "";
  const mended = await mendName(path).catch(() => undefined);
  if (mended) return location.replace(linkTo(mended));
  const trouble = await troubleWith(path);
  if (trouble) return giveUp(...trouble);
  const app = await startJupyter(learner);
  addHomeLink();
  const panel = await until(() => app.shell.currentWidget);
  await panel.context.ready;
  const save = saveAsItChanges(panel);
  const keys = listenToKeys(app);
  // A phone has no room for the top of the page.
  panel.pawlabSteps?.screen.rail.node.prepend(document.querySelector(".pawlab-home")?.cloneNode(true) ?? "");
  takeOverNaming(app, panel, save);
  offerOtherTexts(panel);
  await joinKeeper(panel, save);
  const entry = SITE.notebooks.find((one) => one.path === path);
  offerNewer(panel, entry, save);
  const session = await until(() => panel.sessionContext.session);
  resendLostMessages(session);
  await panel.sessionContext.ready;
  await session.kernel.info;
  offerWayOut(app, panel, save);
  runWhatArrives(panel, save);
  await keys;
  await runAgain(panel, save);
  offerRunAfterRestart(panel, save);
  // Not at once, since the first card or board is still to be drawn.
  pause(SETTLED_AFTER).then(sayBegun).then(keepCopy);
  if (entry?.kind === "game") (await until(() => panel.node.querySelector(".pawlab-board canvas, .pawlab-own-games .pawlab-alive"))).closest(".pawlab-frame").scrollIntoView();
}

main();
