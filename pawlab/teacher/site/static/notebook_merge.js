// Joins what two tabs have done to one notebook, cell by cell. No text that was typed is dropped.

/** A cell's metadata lists here the texts that another tab typed in it at the same time. */
export const OTHER_TEXTS = "pawlab_other_texts";

/**
 * @typedef {{id: string, cell_type: string, source: string | string[], metadata: Record<string, any>,
 *   execution_count?: number | null, outputs?: object[]}} Cell
 * @typedef {{cells: Cell[], metadata: Record<string, any>}} Content
 */

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Cell} cell */
export const sourceOf = (cell) => [cell.source].flat().join("");

/** @type {(cell?: Pick<Cell, "metadata">) => string[]} */
export const otherTexts = (cell) => [cell?.metadata?.[OTHER_TEXTS]].flat().filter((text) => typeof text === "string");

/** @param {Cell} [cell] */
const typedIn = (cell) => cell && [cell.id, cell.cell_type, sourceOf(cell), otherTexts(cell)];

/** What other tabs follow. Outputs belong to each tab's own Python.
 * @param {Content} content */
export const sharedPart = ({ cells, metadata }) => [cells.map(typedIn), metadata.pawlab_code];

/** @param {Cell[]} cells */
const byId = (cells) => new Map(cells.map((cell) => [cell.id, cell]));

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Field by field. Where both have changed one field, this tab's stands.
 * @type {(base: any, mine: any, theirs: any) => any} */
function mergedValue(base, mine, theirs) {
  if (isSame(base, mine)) return theirs;
  if (!isObject(mine) || !isObject(theirs)) return mine;
  const names = Object.keys({ ...mine, ...theirs });
  const fields = names.map((name) => [name, mergedValue(base?.[name], mine[name], theirs[name])]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** @type {(base?: Cell, mine?: Cell, theirs?: Cell) => Cell | undefined} */
function mergedCell(base, mine, theirs) {
  if (!mine || !theirs) {
    // A cell that one tab deleted stays if the other has typed in it.
    const left = mine ?? theirs;
    return isSame(typedIn(left), typedIn(base)) ? undefined : left;
  }
  const [before, here, there] = [base && sourceOf(base), sourceOf(mine), sourceOf(theirs)];
  const source = here === before || (!here && there !== before) ? there : here;
  /** @param {string} text */
  const isSettled = (text) => otherTexts(base).includes(text) && ![mine, theirs].every((cell) => otherTexts(cell).includes(text));
  const waiting = [...otherTexts(mine), ...otherTexts(theirs)].filter((text) => !isSettled(text));
  const others = new Set([...waiting, there === before ? "" : there].filter((text) => text && text !== source));
  const metadata = { ...mine.metadata, [OTHER_TEXTS]: others.size ? [...others] : undefined };
  return { ...(mine.cell_type === base?.cell_type && theirs.cell_type !== mine.cell_type ? theirs : mine), source, metadata };
}

/** The order of the tab that moved cells, with each of the other's new cells after its neighbor.
 * @type {(base: string[], mine: string[], theirs: string[]) => string[]} */
function mergedOrder(base, mine, theirs) {
  const hasMoved = !isSame(mine.filter((id) => base.includes(id)), base.filter((id) => mine.includes(id)));
  const [order, rest] = hasMoved ? [[...mine], theirs] : [[...theirs], mine];
  rest.forEach((id, place) => order.includes(id) || order.splice(order.indexOf(rest[place - 1]) + 1, 0, id));
  return order;
}

/** `base` is what this tab last stored or read, and `theirs` is what is stored now.
 * @type {(base: Content, mine: Content, theirs: Content) => Content} */
export function merged(base, mine, theirs) {
  const [before, here, there] = [byId(base.cells), byId(mine.cells), byId(theirs.cells)];
  const order = mergedOrder([...before.keys()], [...here.keys()], [...there.keys()]);
  return {
    cells: order.flatMap((id) => mergedCell(before.get(id), here.get(id), there.get(id)) ?? []),
    metadata: mergedValue(base.metadata, mine.metadata, theirs.metadata),
  };
}

/** A cell that only the other tab has run stays run, so that the next visit runs it again.
 * @type {(base: Content, mine: Content, theirs: Content) => Content} */
export function withTheirRuns(base, mine, theirs) {
  const [before, there] = [byId(base.cells), byId(theirs.cells)];
  const cells = mine.cells.map((cell) => {
    const { execution_count, outputs } = there.get(cell.id) ?? {};
    const isUnrun = cell.execution_count === null && !cell.outputs?.length && !before.get(cell.id)?.execution_count;
    return isUnrun && execution_count ? { ...cell, execution_count, outputs } : cell;
  });
  return { ...mine, cells };
}
