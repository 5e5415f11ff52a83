// The file from "Download a backup". docs/formats/site.md describes version 1.

import { ARRIVALS, HAND_IN, WORKBOOK, fits, isId, isLearner, isLesson, parsed } from "./workbook.js";

export const ENDING = ".pawlab.json";

const WORK = { format: "pawlab-site-work", version: 1 };
const MOST_BYTES = 50_000_000;
const MOST_ENTRIES = 5000;
const TIME = { range: [0, 1e15] };
const CELL = { fields: { cell_type: { among: ["code", "markdown", "raw"] }, source: { either: ["string", { each: "string" }] } } };
const NOTEBOOK = { fields: { cells: { each: CELL }, metadata: "object" } };
const SHAPE = {
  fields: {
    version: { among: [WORK.version] },
    lessons: { each: "object" },
    notebooks: { each: { fields: { path: "string", content: NOTEBOOK } } },
    files: { each: { fields: { path: "string", changed: TIME, base64: "string" } } },
  },
};

// Its message is for the learner.
export class Refusal extends Error {}

export const isNotebook = (content) => fits(content, NOTEBOOK);

// Whether a path stays in the working folder, and out of the workbook.
export function isOwnPath(path) {
  const isPlain = path.split("/").every((part) => !/^\.{0,2}$|\0/.test(part));
  return isPlain && path.length <= 1000 && ![WORKBOOK, ARRIVALS].some((folder) => `${path}/`.startsWith(folder));
}

// Outputs hold the answers of whoever last ran the cells. A count stays on a cell that ran well,
// so that the lesson's page runs it again.
export function withoutOutputs({ cells, metadata: { widgets, ...metadata } }) {
  const blank = ({ id, cell_type, source, metadata, attachments, outputs, execution_count: count }) => {
    const cell = { id: fits(id, "string") ? id : undefined, cell_type, source, metadata: fits(metadata, "object") ? metadata : {} };
    if (cell_type !== "code") return fits(attachments, "object") ? { ...cell, attachments } : cell;
    const hasFailed = Array.isArray(outputs) && outputs.some((output) => output?.output_type === "error");
    return { ...cell, outputs: [], execution_count: Number.isInteger(count) && !hasFailed ? count : null };
  };
  return { cells: cells.map(blank), metadata, nbformat: 4, nbformat_minor: 5 };
}

export function writeWork({ id, name, class_code, lessons, notebooks, files }) {
  const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  // An id from release 0.1 was made from a name, so a namesake at another browser has it too.
  const learner = /^[0-9a-f]{16}$/.test(id) ? id : "";
  const work = {
    ...WORK,
    learner,
    name,
    class_code,
    lessons: lessons.map((lesson) => ({ ...lesson, learner })),
    notebooks: notebooks.map(({ path, content }) => ({ path, content: withoutOutputs(content) })),
    files: files.map(({ path, changed, bytes }) => ({ path, changed, base64: base64(bytes) })),
  };
  const words = `${name || "My"} ${class_code}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["My"];
  const fileName = `${[...words.join("-")].slice(0, 50).join("")}-all-work${ENDING}`;
  return new File([JSON.stringify(work), "\n"], fileName, { type: "application/json" });
}

// Takes that file, or a lesson's hand-in file. It is checked whole before any of it is used.
export async function readWork(file) {
  const refusal = (words) => new Refusal(`“${file.name}” ${words}.`);
  const damaged = refusal("is damaged, so nothing was loaded: download your work again");
  if (file.size > MOST_BYTES) throw refusal("is too big to be your work, so nothing was loaded");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const whole = parsed(bytes);
  const kind = [WORK, HAND_IN].find(({ format }) => format === whole?.format);
  if (whole === undefined && file.name.includes(".pawlab")) throw damaged;
  if (!kind) throw refusal(`is not pawlab work: choose a file whose name ends in ${ENDING}`);
  if (whole.version > kind.version) throw refusal("is from a newer pawlab, so nothing was loaded: ask your teacher to update this site");

  const work = kind === WORK ? whole : { ...whole, lessons: [whole], notebooks: [], files: [] };
  if (!fits(work, SHAPE) || !isLearner(work) || !work.lessons.every(isLesson)) throw damaged;
  const { learner, name, class_code, lessons, notebooks, files } = work;
  if (learner && !isId(learner)) throw damaged;
  if (lessons.length + notebooks.length + files.length > MOST_ENTRIES) throw refusal("holds too many files, so nothing was loaded");
  if (![...notebooks, ...files].every(({ path }) => isOwnPath(path))) throw damaged;
  if (!notebooks.every(({ path }) => path.endsWith(".ipynb"))) throw damaged;
  try {
    return {
      learner,
      name,
      class_code,
      lessons,
      notebooks: notebooks.map(({ path, content }) => ({ path, content: withoutOutputs(content) })),
      files: files.map(({ path, changed, base64 }) => ({ path, changed, bytes: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)) })),
    };
  } catch {
    throw damaged;
  }
}
