// A notebook's page loads again when another learner sits down, when another tab has replaced its
// notebook, and when lessons have been loaded, which only a new Python takes in.

import { news } from "./database.js";
import { ROOT } from "./download.js";
import { SITE } from "./site.js";
import { changes } from "./notebooks.js";
import { notify } from "./notices.js";
import { isSeat, readLearners } from "./seat.js";
import { folder, folderWatchers, learner, openNotebook, pause } from "./tab.js";

// A cell that never ends keeps Python from saying that its files are stored.
const PATIENCE = 3000;

const page = document.documentElement;
const path = () => openNotebook()?.path ?? new URLSearchParams(location.search).get("path");

let isLeaving = false;

function stopSaving() {
  const context = openNotebook();
  if (context) context.save = async () => {};
}

// The next learner has the site's notebooks, but not this one's old or renamed copies.
const isOnTheSite = () => SITE.notebooks.some((entry) => entry.path === path());

/** @param {boolean} isForAnother */
async function leave(isForAnother) {
  if (isForAnother) page.dataset.covered = "";
  if (isLeaving) return;
  isLeaving = true;
  delete document.body.dataset.pawlab;
  notify("loading", isForAnother ? "Opening your own notebook." : "Opening the lesson again.");
  const context = openNotebook();
  const saved = context?.model.dirty ? context.save().catch(console.error) : undefined;
  stopSaving();
  const stays = !isForAnother || isOnTheSite();
  await Promise.race([saved, pause(PATIENCE)]);
  const end = performance.now() + PATIENCE;
  // If Python was cut off, all that it cannot store is the change of learner.
  while (folder.isSaved === false && ((folder.isFailing && !folder.worker?.isCutOff) || performance.now() < end)) await pause(30);
  if (openNotebook()) openNotebook().model.dirty = false;
  if (stays) location.reload();
  else location.replace(ROOT);
}

async function followSeat() {
  const id = await readLearners().then(({ current }) => current.id, () => "");
  if (id && id !== learner) await leave(true);
  else if (!isLeaving) delete page.dataset.covered;
}

// This tab's own Python has seated someone else, and is about to show their work.
folderWatchers.add(() => {
  if (!folder.isForAnother || !folder.worker || isLeaving) return;
  // Loading again would lose what could not be stored, so the page stays until it has been.
  if (folder.isFailing) return stopSaving();
  folder.worker.isCutOff = true;
  leave(true);
});

changes.onmessage = ({ data }) => {
  const isReplaced = data.learner === learner && data.replaced.includes(path());
  if (isReplaced) stopSaving();
  if (isReplaced || data.hasArrivals) leave(data.learner !== learner);
};
news.addEventListener("message", ({ data }) => data.path && isSeat(data.path) && followSeat());

// A page that the browser has put to sleep hears nothing, so it looks before it shows itself again.
const cover = () => (page.dataset.covered = "");
document.addEventListener("freeze", cover);
document.addEventListener("resume", followSeat);
addEventListener("pagehide", cover);
addEventListener("pageshow", followSeat);
followSeat();
