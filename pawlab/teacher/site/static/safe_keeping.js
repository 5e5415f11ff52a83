// What a notebook's page says when work is not being saved, is kept apart, or may be deleted.

import { AT_RISK, countAtRisk, noteCopy, noteUnsent } from "./at_risk.js";
import { downloadBackup, packBackup, workHere } from "./backup.js";
import { news } from "./database.js";
import { ROOT } from "./download.js";
import { GO_ACROSS, KEPT_APART, NO_WAY_ACROSS, carryAcross, isKeptApart } from "./framed.js";
import { dismiss, notify } from "./notices.js";
import { notebookSaving } from "./saving.js";
import { folder, folderWatchers, learner, openNotebook, pause } from "./tab.js";
import { ENDING, readWork } from "./work_file.js";

const NOT_SAVING =
  "Your work is not being saved, because this browser's storage is full or switched off. " +
  "You can keep going, and it is saved as soon as it can be. Download it before you leave this page.";
// In pieces, such as answers. Less is mentioned only on coming back.
const REAL_WORK = 8;
const LOOK_AFTER = 15_000;
const DOWNLOAD = { "Download my work": downloadBackup };

function showSaving() {
  if (folder.isFailing || notebookSaving.isFailing) notify("saving", NOT_SAVING, { actions: DOWNLOAD });
  else dismiss("saving");
}

function offerWayAcross() {
  const close = () => dismiss("framed");
  async function go() {
    const path = openNotebook()?.path ?? new URLSearchParams(location.search).get("path");
    const outcome = await carryAcross(packBackup, path);
    if (outcome) notify("framed", outcome, { actions: { OK: close } });
    else notify("framed", NO_WAY_ACROSS, { actions: { ...DOWNLOAD, "Not now": close } });
  }
  notify("framed", KEPT_APART, { actions: { [GO_ACROSS]: go, "Stay here": close } });
}

/** In the top of the page, where it covers nothing. */
async function remindOfRisk() {
  /** @type {(tag: string, properties: object) => HTMLElement} */
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const reminder = element("span", { className: "pawlab-at-risk", role: "status" });
  const parts = [
    element("span", { textContent: AT_RISK }),
    element("button", { textContent: "Download it", onclick: downloadBackup }),
    element("button", { textContent: "Not now", onclick: () => reminder.remove() }),
  ];

  /** @param {number} enough */
  async function look(enough) {
    if (!reminder.isConnected) return;
    const count = await countAtRisk(await workHere()).catch(() => 0);
    if (!count) reminder.replaceChildren();
    else if (count >= enough && !reminder.firstChild) reminder.append(...parts);
  }

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  news.addEventListener("message", () => (timer ??= setTimeout(() => ((timer = undefined), look(REAL_WORK)), LOOK_AFTER)));
  // Another tab has noted a download.
  addEventListener("storage", () => reminder.firstChild && look(REAL_WORK));

  // A backup, or the Hand in card's file, whose lesson holds this notebook's code.
  document.addEventListener("click", async ({ target }) => {
    if (!(target instanceof HTMLAnchorElement && target.download.endsWith(ENDING))) return;
    const content = openNotebook()?.model.toJSON();
    const work = await readWork(new File([await (await fetch(target.href)).blob()], target.download));
    noteCopy(learner, { ...work, notebooks: [...work.notebooks, { path: "", content }] });
    await look(REAL_WORK);
  }, true);

  new BroadcastChannel(`pawlab class - ${ROOT.pathname}`).onmessage = ({ data }) => {
    const state = JSON.parse(data)?.state;
    if (state && state !== "sending") noteUnsent(learner, state !== "sent");
    if (state === "sent" && reminder.firstChild) look(REAL_WORK);
  };

  while (!openNotebook()) await pause(300);
  document.getElementById("top-panel")?.append(reminder);
  await look(1);
}

folderWatchers.add(showSaving);
notebookSaving.onChange = showSaving;
showSaving();
if (isKeptApart()) offerWayAcross();
navigator.storage?.persist?.();
remindOfRisk();
