// A notebook's page, when the browser's storage is cleared under it. Python's files are stored
// again by kept_folder.js, and the notebook here. The warning stays until both have been.

import { storage } from "./database.js";
import { dismiss, notify } from "./notices.js";
import { changeLearners, readLearners } from "./seat.js";
import { folder, folderWatchers, learner, openNotebook, pause } from "./tab.js";

const LOOK_AGAIN = 300;
const RETRY = 2000;
const SAVING = "This browser's storage was cleared or closed. Keep this tab open while your work is stored again.";
const SAVED =
  "This browser's storage was cleared. Your answers, games and files, and this notebook, have been stored again. " +
  "Other lessons will get back their code, but notes and old copies in notebooks that were not open are lost.";

// The page's own connection to the database and Python's are closed one after the other.
let isDue = false;
let isAtWork = false;

async function storeAgain() {
  isDue = true;
  if (isAtWork) return;
  isAtWork = true;
  notify("cleared", SAVING, { isProblem: true });
  while (isDue) {
    isDue = false;
    try {
      // Until Python has started, the tab holds only its notebook and whose that is.
      if (!folder.worker) await changeLearners((learners) => learners.current.id || learners.sit(learner));
      await openNotebook()?.save();
      // A busy Python has not heard yet. It stores the seat in one step with all the rest.
      while (folder.isClosed || folder.isSaved === false || !(await readLearners()).current.id) await pause(LOOK_AGAIN);
    } catch {
      isDue = true;
      await pause(RETRY);
    }
  }
  isAtWork = false;
  if (folder.wasCleared) notify("cleared", SAVED, { actions: { OK: () => dismiss("cleared") } });
  else dismiss("cleared");
}

storage.addEventListener("close", storeAgain);
folderWatchers.add(() => folder.isClosed && storeAgain());
