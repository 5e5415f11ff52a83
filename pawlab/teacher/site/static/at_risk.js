// Which work is only in a browser that has not promised to keep it. Work is a set of pieces, such
// as an answer or a notebook's text, and the browser remembers those that have been in a file.

import { originalOf } from "./belongings.js";
import { ROOT } from "./download.js";
import { fingerprint, textOf } from "./notebooks.js";
import { readLearners } from "./seat.js";
import { ENDING } from "./work_file.js";
import { effortIn } from "./workbook.js";

/**
 * @typedef {{lessons: {lesson: number | string, tries: Record<string, object>[]}[],
 *   notebooks: {path: string, content: any}[], files: {path: string, changed: number}[]}} Work
 */

export const AT_RISK = "Your latest work is only in this browser, which might delete it.";

/** @param {string} learner */
const keyOf = (learner) => `pawlab copied - ${ROOT.pathname} ${learner}`;

/** @type {(learner: string) => {pieces?: string[], isUnsent?: boolean}} */
function recall(learner) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(learner)) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @type {(learner: string, change: ReturnType<typeof recall>) => void} */
function remember(learner, change) {
  try {
    localStorage.setItem(keyOf(learner), JSON.stringify({ ...recall(learner), ...change }));
  } catch {
    // Then the learner is reminded once too often.
  }
}

/** @param {Work} work */
function piecesOf({ lessons, notebooks, files }) {
  const documents = lessons.flatMap(({ lesson, tries }) => tries.flatMap(Object.entries).map(([key, fields]) => ({ lesson, key, effort: effortIn(key, fields) })));
  const efforts = documents.filter(({ effort }) => effort.length);
  const written = files.filter(({ path }) => !path.endsWith(ENDING)).map(({ path, changed }) => [path, changed]);
  return [...efforts, ...written, ...notebooks.map(({ content }) => textOf(content))].map((piece) => fingerprint(JSON.stringify(piece)));
}

/** Work that has been downloaded, or loaded from a file. @type {(learner: string, work: Work) => void} */
export const noteCopy = (learner, work) => remember(learner, { pieces: [...new Set([...(recall(learner).pieces ?? []), ...piecesOf(work)])] });

/** Whether a live class lacks any of its member's work. @type {(learner: string, isUnsent: boolean) => void} */
export const noteUnsent = (learner, isUnsent) => remember(learner, { isUnsent });

/** How many pieces would be lost. @type {(stored: Work & {id: string}) => Promise<number>} */
export async function countAtRisk({ id, lessons, notebooks, files }) {
  const { pieces = [], isUnsent } = recall(id);
  if ((await navigator.storage?.persisted()) || (!isUnsent && (await readLearners()).member(id))) return 0;
  const copied = new Set(pieces);
  // With the site's own notebook out of reach, or changed since, any of it may have been typed.
  const originals = await Promise.all(notebooks.map(({ path }) => originalOf(path)));
  const edited = notebooks.filter(({ content }, place) => textOf(originals[place]) !== textOf(content));
  return piecesOf({ lessons, notebooks: edited, files }).filter((piece) => !copied.has(piece)).length;
}
