// Reading the workbook without Python. A lesson here is what its hand-in file would hold.

import { LONGEST_NAME, SHAPES, UNDONE } from "./shapes.js";

export const WORKBOOK = "pawlab-work/";
export const ARRIVALS = "pawlab-arrivals/";
export const HAND_IN = { format: "pawlab-hand-in", version: 1 };

const FORMAT = { format: "pawlab-workbook", version: 1 };
const ANY_DOCUMENT = /^pawlab-work\/([^~]+)(?:~(\d+))?\.json$/;
const DOCUMENT = /^pawlab-work\/([^/]+\/[^/]+)\/try-([1-9]\d{0,2})\/([^/~]+)(?:~(\d+))?\.json$/;
const KEY = /^[a-z][a-z0-9_-]{0,199}$/;
const DEEPEST = 40;
const SEEDED = { fields: { seed: { range: [0, 1e15] } } };
const LESSON = {
  fields: {
    format: { among: [HAND_IN.format] },
    version: { range: [1, HAND_IN.version + 1] },
    lesson: { either: [{ range: [0, 1000] }, "string"] },
    id: "string",
    damaged_files: { range: [0, 1e6] },
    tries: { each: "object" },
  },
};

// As `fits` in support/shapes.py.
export function fits(value, shape) {
  if (shape.fields) return fits(value, "object") && Object.entries(shape.fields).every(([key, part]) => fits(value[key], part));
  if (shape.each) return Array.isArray(value) && value.every((item) => fits(item, shape.each));
  if (shape.either) return shape.either.some((choice) => fits(value, choice));
  if (shape.range) return Number.isInteger(value) && shape.range[0] <= value && value < shape.range[1];
  if (shape.among) return shape.among.includes(value);
  if (shape === "integer") return Number.isInteger(value);
  return shape === (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
}

// Undefined if it is not JSON. A game's seed may be too long for a number here, so it is kept as written.
export function parsed(bytes) {
  const exact = (_, value, context) =>
    typeof value === "number" && context && `${value}` !== context.source ? JSON.rawJSON(context.source) : value;
  const isShallow = (value, room) =>
    !value || typeof value !== "object" || (room > 0 && Object.values(value).every((part) => isShallow(part, room - 1)));
  try {
    const value = JSON.parse(new TextDecoder().decode(bytes), exact);
    return isShallow(value, DEEPEST) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function isLearner(value) {
  const isName = (name) => typeof name === "string" && [...name].length <= LONGEST_NAME && !/[\0-\x1f\p{Cs}]/u.test(name);
  return isName(value?.name) && isName(value.class_code);
}

export const isId = (value) => typeof value === "string" && /^[a-z0-9_-]{1,80}$/.test(value);

function isDocument(key, fields) {
  const kind = key.split("-")[0];
  // A kind that a later pawlab has added is passed on, and Python ignores it.
  return KEY.test(key) && fits(fields, SEEDED) && (!Object.hasOwn(SHAPES, kind) || fits(fields, SHAPES[kind]));
}

// What it holds beyond what opening a lesson writes by itself, as pairs of a field's name and value.
export function effortIn(key, fields) {
  const blanks = Object.entries(UNDONE[key.split("-")[0]] ?? {});
  return blanks.filter(([name, blank]) => JSON.stringify(fields[name]) !== JSON.stringify(blank)).map(([name]) => [name, fields[name]]);
}

export const hasEffort = (key, fields) => effortIn(key, fields).length > 0;

export function isLesson(value) {
  const isSound = (documents) => Object.entries(documents).every(([key, fields]) => isDocument(key, fields));
  return fits(value, LESSON) && isLearner(value) && (!value.learner || isId(value.learner)) && value.tries.length < 1000 && value.tries.every(isSound);
}

// Whatever the capitals and spaces, as Python has it.
export function isSame(one, other) {
  const plain = (value) => `${value}`.normalize("NFKC").toLowerCase().toUpperCase().replace(/\s/g, "");
  return plain(one) === plain(other);
}

function fieldsOf({ bytes }) {
  const { format, version, ...fields } = parsed(bytes) ?? {};
  return format === FORMAT.format && version === FORMAT.version ? fields : undefined;
}

// A later edition, NAME~2.json, takes the place of an earlier one.
function matching(files, pattern) {
  const found = [...files].map(([path, record]) => [path.match(pattern), record]).filter(([match]) => match);
  return found.sort(([one], [other]) => (one.at(-1) ?? 1) - (other.at(-1) ?? 1));
}

export const recordOf = (value, changed = Date.now()) => ({ bytes: new TextEncoder().encode(JSON.stringify(value)), changed });

// The documents whose keys begin with `start`, by key.
export function documentsOf(files, start) {
  const found = matching(files, ANY_DOCUMENT).filter(([[, key]]) => key.startsWith(start));
  return new Map(found.map(([[, key], record]) => [key, fieldsOf(record)]).filter(([, fields]) => fields));
}

// The path and record that store a document. As in Python, a damaged file is never written over.
export function storing(files, key, fields) {
  const [[path, , number = 1] = [], record] = matching(files, ANY_DOCUMENT).findLast(([match]) => match[1] === key) ?? [];
  const place = !record ? `${WORKBOOK}${key}.json` : fieldsOf(record) ? path : `${WORKBOOK}${key}~${Number(number) + 1}.json`;
  return [place, recordOf({ ...FORMAT, ...fields })];
}

function storedLessons(files, learner) {
  const folders = new Map();
  for (const [[, folder, number, key], record] of matching(files, DOCUMENT)) {
    if (!folder.startsWith(`${learner}/`)) continue;
    if (!folders.has(folder)) folders.set(folder, { tries: [], damaged_files: 0, changed: 0 });
    const found = folders.get(folder);
    const fields = fieldsOf(record);
    found.changed = Math.max(found.changed, record.changed);
    if (isDocument(key, fields)) (found.tries[number - 1] ??= {})[key] = fields;
    else found.damaged_files++;
  }
  return [...folders.values()].flatMap(({ tries, damaged_files, changed }) => {
    const start = tries.find((documents) => documents?.start)?.start;
    if (!start) return [];
    const { lesson, id } = start;
    const whole = Array.from(tries, (documents) => documents ?? {});
    return { changed, work: { ...HAND_IN, lesson, id, damaged_files, tries: whole } };
  });
}

// Lessons that have been loaded, and that Python has not yet merged, the oldest first.
export function arrivalsOf(files) {
  return [...files]
    .filter(([path]) => path.startsWith(ARRIVALS))
    .map(([path, { bytes, changed }]) => ({ path, changed, work: parsed(bytes) }))
    .filter(({ work }) => isLesson(work))
    .sort((one, other) => one.changed - other.changed);
}

// A learner's lessons, with the one last worked on last. One that has arrived may be there twice.
export function lessonsOf(files, { id, name, class_code }) {
  const lessons = [...storedLessons(files, id), ...arrivalsOf(files).filter(({ work }) => work.learner === id)];
  return lessons.sort((one, other) => one.changed - other.changed).map(({ work }) => ({ ...work, learner: id, name, class_code }));
}

// {done, needed} of a lesson's latest try, or undefined if it has not been opened.
export function progressOf(lessons, lesson) {
  const found = lessons.filter((work) => isSame(work.lesson, lesson));
  const latest = Math.max(...found.map(({ tries }) => tries.length)) - 1;
  const summaries = found.map(({ tries }) => tries[latest]?.summary ?? { done: 0, needed: 0 });
  return summaries.sort((one, other) => other.done - one.done || other.needed - one.needed)[0];
}
