// All that this browser holds of the learner in the seat, and what may be theirs too.

import { openFiles } from "./database.js";
import { fetchOriginal } from "./site.js";
import { addBeside, bringIn, modelOf, readNotebooks, tellOtherTabs, textOf, withNotebooks } from "./notebooks.js";
import { autosavesOf, filesOf } from "./places.js";
import { Learners } from "./seat.js";
import { isNotebook, withoutOutputs } from "./work_file.js";
import { hasEffort, lessonsOf } from "./workbook.js";

/**
 * @typedef {{path: string, stamp: string}} Entry A notebook in the site's list.
 * @typedef {{path: string, content: any, last_modified: string}} Model
 */

// Each "I am not Mia" makes one, and each has a database to look in.
const MOST_NAMELESS = 20;

/** The site's own notebook, if it has one of that path and it can be fetched. @param {string} path */
export const originalOf = (path) => fetchOriginal(path).catch(() => undefined);

/** @param {string} learner @param {Entry[]} listed @returns {Promise<Model[]>} */
async function notebooksOf(learner, listed) {
  return learner ? (await readNotebooks(learner, listed)).filter((/** @type {Model} */ { content }) => isNotebook(content)) : [];
}

/** Those in which something has been typed. @param {string} learner @param {Entry[]} listed */
async function editedNotebooksOf(learner, listed) {
  const models = await notebooksOf(learner, listed);
  const untouched = await Promise.all(models.map(({ path }) => originalOf(path)));
  return models.filter(({ content }, place) => textOf(content) !== textOf(untouched[place])).map((model) => ({ ...model, learner }));
}

/** Only Python can merge lessons, so a lesson's first card asks about those. @param {Learners} learners @param {string} id */
export function hasLessonWork(learners, id) {
  const tries = lessonsOf(learners.files, learners.label(id)).flatMap((lesson) => lesson.tries);
  return tries.some((documents) => Object.entries(documents).some(([key, fields]) => hasEffort(key, fields)));
}

/** Notebooks, files and games that only the learner can tell to be theirs. @param {Learners} learners @param {Entry[]} listed */
async function straysOf(learners, listed) {
  const { id: owner } = learners.current;
  const asked = learners.claims.filter((claim) => claim.owner === owner).map(({ source }) => source);
  const nameless = learners.seat.slice(1).filter((id) => !learners.label(id).name && !learners.isClaimed(id)).slice(0, MOST_NAMELESS);
  const ids = [...new Set([...asked, ...nameless])].filter((id) => !learners.member(id) && !hasLessonWork(learners, id));
  const autosaves = ids.length ? autosavesOf(learners.files) : [];
  const strays = ids.map(async (id) => ({
    ...learners.label(id),
    state: learners.stateOf(owner, id) ?? "offered",
    notebooks: await editedNotebooksOf(id, listed),
    files: filesOf(learners.files, id),
    // A table offers a game with no name by itself.
    games: autosaves.filter(({ learner, isNamed }) => learner === id && isNamed),
  }));
  return (await Promise.all(strays)).filter(({ notebooks, files, games }) => notebooks.length + files.length + games.length);
}

/** The learner in the seat, with all their work but notebooks. @param {Learners} learners */
export function workIn(learners) {
  const { current, files } = learners;
  const ids = current.id ? learners.idsOf(current.id) : [];
  return {
    ...current,
    lessons: lessonsOf(files, current),
    files: ids.flatMap((learner) => filesOf(files, learner).map((file) => ({ ...file, learner }))),
    // As at a table, a name that is typed later does not make a game theirs.
    games: autosavesOf(files).filter(({ learner, isNamed }) => ids.includes(learner) && (learner !== current.id || isNamed === Boolean(current.name))),
  };
}

/** @param {Entry[]} listed */
export async function readStored(listed = []) {
  const learners = new Learners(await (await openFiles()).readAll());
  const { current } = learners;
  const ids = current.id ? learners.idsOf(current.id) : [];
  const notebooks = await notebooksOf(current.id, listed);
  const claimed = (await Promise.all(ids.slice(1).map((id) => editedNotebooksOf(id, listed)))).flat();
  const texts = notebooks.map(({ content }) => textOf(content));
  return {
    ...workIn(learners),
    guests: learners.seat.slice(1).map((id) => learners.label(id)).filter(({ id, name }) => name && !learners.member(id) && !learners.isClaimed(id)),
    notebooks,
    claimed: claimed.filter(({ content }) => !texts.includes(textOf(content))),
    strays: await straysOf(learners, listed),
  };
}

/**
 * A claimed notebook is opened as a copy, so that it is whole if the claim is undone. Returns the copy's path.
 * @param {string} learner @param {Model} model @param {Entry[]} listed
 */
export async function takeCopy(learner, { path, content }, listed) {
  const copy = modelOf(path, withoutOutputs(content));
  const original = await originalOf(path);
  if ((await editedNotebooksOf(learner, listed)).some((own) => own.path === path)) {
    return withNotebooks(learner, (/** @type {IDBObjectStore} */ store) => addBeside(store, copy));
  }
  const { replaced } = await bringIn(learner, [{ ...copy, original }]);
  tellOtherTabs({ learner, replaced });
  return path;
}

/**
 * A claim brings the code that its workbook keeps. Older code is only in its notebook, so a learner
 * who has no copy of their own goes on from that.
 * @param {Learners} learners @param {string} path @param {Entry[]} listed
 */
export async function goOnFromClaimed(learners, path, listed) {
  const { id } = learners.current;
  if (learners.idsOf(id).length < 2) return;
  const { notebooks, claimed } = await readStored(listed);
  const found = claimed.find((one) => one.path === path && !one.content.metadata.pawlab_code);
  if (found && !notebooks.some((own) => own.path === path)) await takeCopy(id, found, listed);
}
