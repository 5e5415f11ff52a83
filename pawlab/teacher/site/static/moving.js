// Taking a learner's work out of this browser, and bringing it in beside what is here.

import { originalOf } from "./belongings.js";
import { asNamedNow, bringIn, fingerprint, oldCopyOf, tellOtherTabs } from "./notebooks.js";
import { AUTOSAVES, givenTo, placeOf } from "./places.js";
import { changeLearners, readLearners } from "./seat.js";
import { ENDING, Refusal, writeWork } from "./work_file.js";
import { ARRIVALS, lessonsOf, recordOf } from "./workbook.js";

// These leave room for the rest, in a file that can still be loaded.
const MOST_FILE_BYTES = 20_000_000;
const MOST_FILES = 2000;

// Returns the file, and the paths of any that were too big for it.
export function packed(stored) {
  const notebooks = [...stored.notebooks];
  for (const { path, content } of stored.claimed) {
    const taken = notebooks.map((one) => one.path);
    notebooks.push({ path: taken.includes(path) ? oldCopyOf(path, taken) : path, content });
  }
  // A hand-in file that a cell has saved only repeats the workbook.
  const files = [...stored.files, ...stored.games].filter(({ path }) => !path.endsWith(ENDING)).sort((a, b) => a.bytes.length - b.bytes.length);
  let room = MOST_FILE_BYTES;
  const fitting = files.filter(({ bytes }, place) => place < MOST_FILES && (room -= bytes.length) >= 0);
  return { file: writeWork({ ...stored, notebooks, files: fitting }), leftOut: files.slice(fitting.length).map(({ path }) => path) };
}

// The link is in the page, so that safe_keeping.js hears its click.
export function download(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  document.body.appendChild(link).click();
  link.remove();
}

// Where a file can go without taking another's place, or undefined if it is here already.
export function placeFor({ path, bytes }, present) {
  for (let number = 0; ; number++) {
    const place = number ? path.replace(/(\.[^./]*)?$/, ` (loaded copy ${number})$1`) : path;
    const there = present.get(place)?.bytes;
    if (!there) return place;
    if (there.length === bytes.length && there.every((byte, at) => byte === bytes[at])) return undefined;
  }
}

// Work begun under release 0.1 has no id, and its name may be another learner's too. Its lessons have ids.
function idOf({ learner, name, class_code, lessons, notebooks, files }, learners) {
  const holdsOne = (id) => lessonsOf(learners.files, { id }).some((own) => own.id && lessons.some((lesson) => lesson.id === own.id));
  const told = [name, class_code, lessons, notebooks, files.map(({ path, changed }) => [path, changed])];
  return learner || learners.seat.find(holdsOne) || fingerprint(JSON.stringify(told)).padStart(16, "0");
}

// The `learner` whose workbook a file is of, and its `owner`, who is another if they have claimed it.
function whoseIs(work, learners) {
  const known = learners.label(idOf(work, learners));
  const learner = known.name ? known : { id: known.id, name: work.name, class_code: work.class_code };
  const claimer = learners.claims.map(({ owner }) => owner).find((id) => !learners.isClaimed(id) && learners.idsOf(id).indexOf(known.id) > 0);
  const owner = claimer ? learners.label(claimer) : learner;
  if (learners.member(owner.id) && owner.id !== learners.current.id) {
    throw new Refusal(`${owner.name}'s class work opens only with their personal code, so nothing was loaded: sign in first.`);
  }
  return { learner, owner };
}

// Lessons wait in the arrivals folder, since only Python can merge them.
function store(work, { learner, owner }, learners) {
  const { id, name, class_code } = learner;
  work.lessons.forEach((lesson, place) => {
    const arrival = { ...lesson, learner: id, name, class_code };
    const path = `${ARRIVALS}${fingerprint(JSON.stringify(arrival))}${ENDING}`;
    learners.put(path, recordOf(arrival, Date.now() - work.lessons.length + place));
  });
  for (const { path, ...given } of work.files) {
    const record = path.startsWith(AUTOSAVES) ? givenTo(given, learner) : given;
    const place = placeFor({ path: placeOf(id, path), ...record }, learners.files);
    if (place) learners.put(place, record);
  }
  if (!learners.label(id).name) learners.name(learner);
  if (owner.id === learners.current.id) return;
  if (owner.name && !learners.member(learners.current.id)) return learners.sit(owner.id);
  if (!learners.current.id) learners.sitNewcomer();
  learners.claim(learners.current.id, owner.id, "offered");
}

// Returns, for each file, its `owner`, whether it is only on offer, and the `oldCopies` that it made.
// `listed` is the site's notebooks.
export async function load(works, listed) {
  const before = await readLearners("");
  const whose = works.map((work) => whoseIs(work, before));
  const outcomes = [];
  // Notebooks come first, since open tabs follow the seat at once.
  for (const [place, work] of works.entries()) {
    const notebooks = work.notebooks
      .map((notebook) => asNamedNow(notebook, listed))
      .map(async (notebook) => ({ ...notebook, original: await originalOf(notebook.path) }));
    outcomes.push({ ...whose[place], ...(await bringIn(whose[place].learner.id, await Promise.all(notebooks))) });
  }
  // Whoever takes the seat does so first, so that it is they who are offered work with no name.
  const order = [...works.keys()].sort((one, other) => !whose[one].owner.name - !whose[other].owner.name);
  const after = await changeLearners((learners) => order.forEach((at) => store(works[at], whose[at], learners)), "");
  const learner = after.current.id;
  const replaced = outcomes.flatMap((one) => (one.learner.id === learner ? one.replaced : []));
  tellOtherTabs({ learner, replaced, hasArrivals: works.some(({ lessons }) => lessons.length) });
  return outcomes.map((one) => ({ ...one, isOffered: after.stateOf(learner, one.owner.id) === "offered" }));
}
