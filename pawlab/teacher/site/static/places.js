// Where the database keeps a file of Python's working folder, and whose it is.

import { ARRIVALS, WORKBOOK, fits, parsed, recordOf } from "./workbook.js";

/** @import { Files, Learner, Stored } from "./seat.js" */

export const AUTOSAVES = "pawlab-autosaves/";
export const OWN_FILES = "pawlab-files/";

/** Python itself keeps learners apart in these folders. @param {string} path */
export const isCommon = (path) => [WORKBOOK, ARRIVALS, AUTOSAVES].some((folder) => path.startsWith(folder));

/** @param {string} learner @param {string} path */
export const placeOf = (learner, path) => (isCommon(path) ? path : `${OWN_FILES}${learner}/${path}`);

/** The files that a learner's code has written. @param {Files} files @param {string} learner */
export function filesOf(files, learner) {
  const folder = placeOf(learner, "");
  return [...files].filter(([place]) => place.startsWith(folder)).map(([place, record]) => ({ path: place.slice(folder.length), ...record }));
}

/** The games of Just play. An unknown `learner` is empty. @param {Files} files */
export function autosavesOf(files) {
  return [...files].flatMap(([path, record]) => {
    const note = path.startsWith(AUTOSAVES) && path.endsWith(".json") ? (parsed(record.bytes)?.autosave ?? {}) : undefined;
    return note ? [{ path, ...record, learner: note.learner ?? "", isNamed: Boolean(note.is_named) }] : [];
  });
}

/** An autosave, as a learner's. @param {Stored} record @param {Learner} learner @returns {Stored} */
export function givenTo({ bytes, changed }, { id, name }) {
  const [save, owner] = [parsed(bytes), { learner: id, is_named: Boolean(name) }];
  if (!fits(save?.autosave, "object") || save.autosave.learner === id) return { bytes, changed };
  return recordOf({ ...save, autosave: { ...save.autosave, ...owner } }, changed);
}
