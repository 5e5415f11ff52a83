// A notebook's cells, beside the record of how it was handed out: see docs/formats/notebooks.md.

export const KEY = "pawlab_code";
const VERSION = 1;
const CALLS_START = /^[^#\n]*?(\bpawlab\.|(?<![\w.]|def ))start\(/m;

/**
 * @typedef {[source: string, history: object, place: string]} Seen
 * @typedef {{version: number, notebook: string, file: string, learner: string, is_exact: boolean, is_reset: boolean,
 *   is_apart?: boolean, order: string[], given: Record<string, string>, seen: Record<string, Seen>}} CodeRecord
 * @typedef {{id: string, source: string, given?: string, after: string, rank: number, below?: string}} OnScreen
 */

/** @param {string} source */
export const callsStart = (source) => CALLS_START.test(source);

/** @param {{after: string, rank: number}} [cell] */
export const placeOf = (cell) => (cell ? `${cell.after} ${cell.rank}` : "");

/** Takes the notebook as it stands for what was handed out. One that has been run may hold someone's code.
 * @type {(book: any, file: string, learner: string) => CodeRecord} */
export function newRecord(book, file, learner) {
  /** @type {any[]} */
  const cells = book.cells;
  const code = cells.filter((cell) => cell.cell_type === "code");
  return {
    version: VERSION,
    notebook: file,
    file,
    learner,
    is_exact: !code.some((cell) => cell.execution_count),
    is_reset: false,
    order: cells.map((cell) => cell.id),
    given: Object.fromEntries(code.map((cell) => [cell.id, cell.source])),
    seen: {},
  };
}

/** @type {(value: any) => value is CodeRecord} */
export function isRecord(value) {
  /** @param {unknown} text */
  const isText = (text) => typeof text === "string";
  /** @type {(table: any, test: (item: any) => boolean) => boolean} */
  const holds = (table, test) => typeof table === "object" && table !== null && Object.values(table).every(test);
  return (
    value?.version === VERSION &&
    [value.notebook, value.file, value.learner].every(isText) &&
    Array.isArray(value.order) &&
    holds(value.given, isText) &&
    holds(value.seen, (seen) => Array.isArray(seen) && isText(seen[0]))
  );
}

/** Every cell that is or was code, but for the one that starts the lesson. One that is gone is empty.
 * @type {(book: any, record: CodeRecord) => OnScreen[]} */
export function onScreen(book, { given, seen, order }) {
  /** @type {Map<string, OnScreen>} */
  const found = new Map();
  let [after, rank] = ["", 0];
  for (const { id, cell_type: type, source } of book.cells) {
    if (order.includes(id)) [after, rank] = [id, 0];
    if (type === "code" || Object.hasOwn(given, id) || Object.hasOwn(seen, id)) found.set(id, { id, source, after, rank: rank++ });
  }
  for (const id of Object.keys({ ...given, ...seen })) if (!found.has(id)) found.set(id, { id, source: "", after: "", rank: 0 });
  /** @type {(cell: OnScreen) => OnScreen} */
  const withGiven = (cell) => (Object.hasOwn(given, cell.id) ? { ...cell, given: given[cell.id], after: "", rank: 0 } : cell);
  return [...found.values()].map(withGiven).filter((cell) => !callsStart(cell.source) && !callsStart(cell.given ?? ""));
}

/** What the kernel is asked. `followed` holds the texts that another tab has typed.
 * @type {(book: any, record: CodeRecord, followed?: Map<string, string>) => object} */
export function questionAbout(book, record, followed) {
  const cells = onScreen(book, record).map((cell) => {
    const [source, history, place] = record.seen[cell.id] ?? [];
    const seen = source === undefined ? undefined : { source, history };
    return { ...cell, seen, is_moved: place !== placeOf(cell), is_followed: followed?.get(cell.id) === cell.source };
  });
  const { notebook, learner, given, is_exact, is_reset, is_apart } = record;
  const start = Object.keys(given).find((id) => callsStart(given[id])) ?? "";
  return { notebook, learner, start, is_exact: !!is_exact, is_reset: !!is_reset, is_apart: !!is_apart, cells };
}

/** @type {(book: any, record: CodeRecord, cell: OnScreen) => number} */
function placeFor(book, { order }, { id, after: usual, below, rank }) {
  // Another edition may have other ids.
  const after = order.includes(usual) ? usual : below || usual;
  /** @type {string[]} */
  const ids = book.cells.map((/** @type {any} */ cell) => cell.id);
  const wanted = order.includes(id) ? order.slice(0, order.indexOf(id)) : order.slice(0, order.indexOf(after) + 1);
  if (!order.includes(id) && after && !order.includes(after)) return ids.length;
  const first = ids.indexOf(wanted.findLast((one) => ids.includes(one)) ?? "") + 1;
  let place = first;
  while (place < ids.length && !order.includes(ids[place]) && (order.includes(id) || place - first < rank - 1)) place++;
  return place;
}

/** Undo must not bring the text back, since it may be another learner's.
 * @type {(book: any, record: CodeRecord, cell: OnScreen) => void} */
export function put(book, record, wanted) {
  const { id, source } = wanted;
  const place = book.cells.findIndex((/** @type {any} */ cell) => cell.id === id);
  const cell = book.cells[place];
  const stays = cell?.cell_type === "code" && (source || Object.hasOwn(record.given, id));
  if (stays) {
    cell.setSource(source);
    clearOutputs(cell);
    cell.clearUndoHistory();
    return;
  }
  if (cell) book.deleteCell(place);
  if (source) book.insertCell(cell ? place : placeFor(book, record, wanted), { id, cell_type: "code", source, metadata: { trusted: true } });
}

/** @param {any} cell */
export function clearOutputs(cell) {
  cell.setOutputs([]);
  cell.execution_count = null;
}
