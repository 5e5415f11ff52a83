// Giving what release 0.1 stored in this browser to its learners. That release knew them by name,
// and kept one set of notebooks and files for all. What may be anyone's goes to a learner with no
// name, and is offered to each of them. Python's importer does the rest.

import { hasLessonWork } from "./belongings.js";
import { openFiles, result } from "./database.js";
import { placeFor } from "./moving.js";
import { addBeside, withNotebooks } from "./notebooks.js";
import { folderOf } from "./old_folders.js";
import { OWN_FILES, autosavesOf, givenTo, isCommon, placeOf } from "./places.js";
import { Learners, changeLearners, isSeat } from "./seat.js";
import { isNotebook, withoutOutputs } from "./work_file.js";
import { ARRIVALS, WORKBOOK, arrivalsOf, documentsOf, isLearner, recordOf } from "./workbook.js";

const NAMELESS = "no_name_browser";
const ANYONE = "shared_browser";
// A member's notebooks were put away here while someone else was signed in.
const AWAY = /^\.pawlab-class-1\/([^/]+)\//;
const OWNER = ".pawlab-class-1/owner";
const GUESTS = "guests";

/** @param {string} path */
const isShared = (path) => !isCommon(path) && !path.startsWith(OWN_FILES);

/** Writes labels, members and the seat as Python would. @param {Learners} learners */
function importLearners(learners) {
  /** @param {{name: string, class_code: string}} label */
  function known({ name, class_code }) {
    const id = name ? folderOf({ name, class_code }) : NAMELESS;
    if (!learners.read(`learners/learner-${id}`)) learners.name({ id, name, class_code: name && class_code });
    return id;
  }
  for (const fields of documentsOf(learners.files, "members/member-").values()) {
    if (fields.id || !isLearner(fields) || learners.member(known(fields))) continue;
    const { link, class_id, joining_code, personal_code, key, is_settled } = fields;
    learners.write(`members/member-${known(fields)}`, { id: known(fields), link, class_id, joining_code, personal_code, key, is_settled });
  }
  const order = [learners.read("names/learners-browser")?.learners ?? []].flat().filter(isLearner).map(known);
  for (const { path, changed, work } of arrivalsOf(learners.files).filter(({ work }) => !work.learner)) {
    const learner = known(work);
    const isLocked = learners.member(learner) && learner !== order[0];
    learners.put(path, null);
    learners.put(isLocked ? path.replace(ARRIVALS, "not-loaded-") : path, recordOf({ ...work, learner }, changed));
    if (work.name && !isLocked) order.unshift(learner);
  }
  if (hasLessonWork(learners, NAMELESS) || order.every((id) => learners.member(id))) order.push(known({ name: "", class_code: "" }));
  for (const id of [...learners.seat, ...order].reverse()) learners.sit(id);
}

/** Imports the learners, and says whose the shared things are. @param {Learners} learners */
function ownersIn(learners) {
  // With a seat, an earlier try has failed or an old tab was left open, and others may have come since.
  const isLate = learners.seat.length > 0;
  importLearners(learners);
  const guests = learners.seat.filter((id) => !learners.member(id));
  const everyone = [...guests, ...learners.members.map(({ id }) => id)];
  const only = (/** @type {string[]} */ ids) => (ids.length === 1 && !isLate ? ids[0] : ANYONE);
  const named = everyone.filter((id) => id !== NAMELESS || hasLessonWork(learners, id));
  const members = new Map(learners.members.map(({ id }) => [learners.label(id).class_code, id]));
  return { everyone, ofFiles: only(named.length ? named : everyone), ofNotebooks: members.set(GUESTS, only(guests)) };
}

/** @param {Map<string, any>} old @param {Map<string, string>} owners By a member's class code. */
async function moveNotebooks(old, owners) {
  for (const [key, value] of old) {
    const model = AWAY.test(key) ? value?.away : value;
    if (typeof model?.path !== "string") continue;
    const owner = owners.get(key.match(AWAY)?.[1] ?? old.get(OWNER)?.owner ?? GUESTS) ?? ANYONE;
    // Outputs hold the answers of whoever last ran the cells.
    const copy = owner === ANYONE && isNotebook(model.content) ? { ...model, content: withoutOutputs(model.content) } : model;
    await withNotebooks(owner, (/** @type {IDBObjectStore} */ store) => addBeside(store, copy));
  }
  await withNotebooks("", (/** @type {IDBObjectStore} */ store) => [...old.keys()].forEach((key) => store.delete(key)));
}

/** @param {Learners} learners */
function moveFiles(learners) {
  const { everyone, ofFiles, ofNotebooks } = ownersIn(learners);
  for (const [path, record] of [...learners.files].filter(([path]) => isShared(path))) {
    const place = placeFor({ ...record, path: placeOf(ofFiles, path) }, learners.files);
    if (place) learners.put(place, record);
    learners.put(path, null);
  }
  // Tables offer a game with no learner to anyone, and say so.
  for (const { path, learner, ...record } of ofFiles === ANYONE ? [] : autosavesOf(learners.files)) {
    if (!learner) learners.put(path, givenTo(record, learners.label(ofFiles)));
  }
  if (![ofFiles, ...ofNotebooks.values()].includes(ANYONE)) return;
  learners.name({ id: ANYONE, name: "", class_code: "" });
  for (const id of everyone) if (!learners.stateOf(id, ANYONE)) learners.claim(id, ANYONE, "offered");
}

/** Nothing is removed before its copy is stored, and it can be run again, or in two tabs at once. */
export async function importRelease() {
  const files = await (await openFiles()).readAll();
  const old = await withNotebooks("", async (/** @type {IDBObjectStore} */ store) => {
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    return new Map(keys.map((/** @type {string} */ key, /** @type {number} */ place) => [key, values[place]]));
  });
  const paths = [...files.keys()].filter((path) => !path.startsWith(`${WORKBOOK}members/invitation`));
  const hadSeat = paths.some(isSeat);
  if (!old.size && !paths.some(isShared) && (hadSeat || !paths.length)) return;
  await moveNotebooks(old, ownersIn(new Learners(files)).ofNotebooks);
  await changeLearners((learners) => (hadSeat || !learners.seat.length) && moveFiles(learners), "");
}
