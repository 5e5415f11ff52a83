// The lesson that comes after this one, among those that were handed out beside it.

import { headingsIn } from "./reading.js";

/** @import { Contents } from "@jupyterlab/services" */

const LESSON = /^([A-Z]+\d+)_.*?(?:_fresh(?:_\d+)?)?\.ipynb$/;
const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/** Of several copies of one lesson, it is the one that was worked in last.
 * @type {(name: string, files: {name: string, last_modified: string}[]) => string | undefined} */
export function fileAfter(name, files) {
  const placeOf = (/** @type {string} */ file) => LESSON.exec(file)?.[1] ?? "";
  const later = files.filter((file) => placeOf(name) && inOrder(placeOf(file.name), placeOf(name)) > 0 && !/\(old copy|-Copy\d/.test(file.name));
  return later.sort((one, other) => inOrder(placeOf(one.name), placeOf(other.name)) || Date.parse(other.last_modified) - Date.parse(one.last_modified))[0]?.name;
}

/** @type {(contents: Contents.IManager, path: string) => Promise<{path: string, title: string} | undefined>} */
export async function lessonAfter(contents, path) {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const next = fileAfter(path.slice(folder.length), (await contents.get(folder.slice(0, -1), { content: true })).content);
  if (!next) return undefined;
  /** @type {{cell_type: string, source: string | string[]}[]} */
  const cells = (await contents.get(folder + next, { content: true })).content.cells;
  const texts = cells.filter((cell) => cell.cell_type === "markdown").map((cell) => [cell.source].flat().join(""));
  return { path: folder + next, title: texts.flatMap(headingsIn)[0] ?? next };
}
