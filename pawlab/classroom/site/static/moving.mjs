// Taking a learner's work out of this browser, and bringing it in beside what is here.

import { ROOT, openFiles } from "./database.mjs?v=EDITION";
import { bringIn, fingerprint, readNotebooks, tellOtherTabs } from "./notebooks.mjs?v=EDITION";
import { ENDING, isNotebook, isOwnPath, writeWork } from "./work_file.mjs?v=EDITION";
import { ARRIVALS, currentWork } from "./workbook.mjs?v=EDITION";

// These leave room for the rest, in a file that can still be loaded.
const MOST_FILE_BYTES = 20_000_000;
const MOST_FILES = 2000;

export async function readStored() {
  const [files, notebooks] = await Promise.all([openFiles().then((database) => database.readAll()), readNotebooks()]);
  const written = [...files].filter(([path]) => isOwnPath(path)).map(([path, record]) => ({ path, ...record }));
  return { ...currentWork(files), notebooks: notebooks.filter(({ content }) => isNotebook(content)), files: written };
}

// Returns the file, and the paths of any that were too big for it.
export function packed(stored) {
  // A hand-in file that a cell has saved is a workbook too, and may be another learner's.
  const files = stored.files.filter(({ path }) => !path.endsWith(ENDING)).sort((a, b) => a.bytes.length - b.bytes.length);
  let room = MOST_FILE_BYTES;
  const fitting = files.filter(({ bytes }, place) => place < MOST_FILES && (room -= bytes.length) >= 0);
  return { file: writeWork({ ...stored, files: fitting }), leftOut: files.slice(fitting.length).map(({ path }) => path) };
}

// Where a file can go without taking another's place, or undefined if it is here already.
function placeFor({ path, bytes }, present) {
  for (let number = 0; ; number++) {
    const place = number ? path.replace(/(\.[^./]*)?$/, ` (loaded copy ${number})$1`) : path;
    const there = present.get(place)?.bytes;
    if (!there) return place;
    if (there.length === bytes.length && there.every((byte, at) => byte === bytes[at])) return undefined;
  }
}

async function original(path, listed) {
  if (!listed.some((entry) => entry.path === path)) return undefined;
  const response = fetch(new URL(`files/${encodeURIComponent(path)}`, ROOT), { cache: "no-cache" });
  return response.then((found) => found.json()).catch(() => undefined);
}

// Lessons wait in the arrivals folder, since only Python can merge them. `listed` is the site's notebooks.
export async function load(work, listed) {
  const originals = await Promise.all(work.notebooks.map(({ path }) => original(path, listed)));
  const database = await openFiles();
  const present = await database.readAll();
  const { name, class_code } = work.name ? work : currentWork(present);
  const records = new Map();
  work.lessons.forEach((lesson, place) => {
    const text = JSON.stringify({ ...lesson, name, class_code });
    const changed = Date.now() - work.lessons.length + place;
    records.set(`${ARRIVALS}${fingerprint(text)}${ENDING}`, { bytes: new TextEncoder().encode(text), changed });
  });
  for (const { path, ...record } of work.files) {
    const place = placeFor({ path, ...record }, present);
    if (place) for (const map of [records, present]) map.set(place, record);
  }
  await database.write(records);
  const outcome = await bringIn(work.notebooks.map((notebook, place) => ({ ...notebook, original: originals[place] })));
  tellOtherTabs({ replaced: outcome.replaced, hasArrivals: work.lessons.length > 0 });
  return outcome;
}
