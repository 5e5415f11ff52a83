// Makes one folder of the kernel last, by copying each file to the database as it is written.
// Pyodide's own IDBFS copies the whole folder, and so would delete what another tab has saved.
// A kernel serves one learner: it sees only their files, and tells its page if Python seats another.

import { news, openFiles, storage } from "./database.js";
import { filesOf, isCommon, placeOf } from "./places.js";
import { makeRoom } from "./room.js";
import { Learners, SEAT, changeLearners, isSeat } from "./seat.js";
import { WORKBOOK } from "./workbook.js";

const DRAFT = /(^|\/)(\.pawlab-\w+\.tmp$|__pycache__\/)/;
const TEACHERS = "pawlab-course/";
const CLAIMS = `${WORKBOOK}claims/`;
const WRITABLE = 3;
const RETRY = 5000;
const WHILE_CLEARING = 1000;

export function putFile(FS, path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}

export async function keepFolder(FS, home, learner) {
  // Both are by place in the database. `held` is all that this kernel could store again.
  const [held, unsaved] = [new Map(), new Map()];
  const state = { isSaved: true, isFailing: false, isForAnother: false, isClosed: false, wasCleared: false };
  let files, retry;
  let ownFiles = new Map();
  let isCopyingIn = false;
  // With storage that is off, no page can follow a change of learner.
  let isSeated = false;

  // It reaches the page ahead of whatever Python shows next.
  function tell(change) {
    const isNews = Object.entries(change).some(([name, value]) => state[name] !== value);
    Object.assign(state, change);
    // What cannot be stored goes to the page, which can then download it even while Python is busy.
    if (isNews || change.isFailing) postMessage({ pawlabFolder: { ...state, unsaved: state.isFailing ? unsaved : undefined } });
  }

  const seatsAnother = (place, record) => isSeat(place) && record && new Learners(new Map([[place, record]])).current.id !== learner;
  const hold = (place, record) => (record ? held.set(place, record) : held.delete(place));

  function copyIn(name, record) {
    isCopyingIn = true;
    try {
      if (!record) return FS.unlink(`${home}/${name}`);
      putFile(FS, `${home}/${name}`, record.bytes);
      FS.utime(`${home}/${name}`, record.changed, record.changed);
    } catch {
      // It is gone already, or a folder has its name. The database still has it.
    } finally {
      isCopyingIn = false;
    }
  }

  // The learner's own file hides one of the same name from a workbook that they have claimed.
  function showOwnFiles() {
    const [before, ids] = [ownFiles, new Learners(held).idsOf(learner).reverse()];
    ownFiles = new Map(ids.flatMap((id) => filesOf(held, id)).map((file) => [file.path, file]));
    for (const name of new Set([...before.keys(), ...ownFiles.keys()])) {
      if (before.get(name)?.bytes !== ownFiles.get(name)?.bytes) copyIn(name, ownFiles.get(name));
    }
  }

  async function follow(place) {
    const before = unsaved.has(place);
    const record = await openFiles().then((opened) => opened.read(place)).catch(() => held.get(place));
    // For another learner the page leaves, and until then whatever it sends is still this one's.
    if (before || unsaved.has(place) || seatsAnother(place, record)) return;
    hold(place, record);
    if (isCommon(place)) copyIn(place, record);
    if (!isCommon(place) || place.startsWith(CLAIMS)) showOwnFiles();
  }

  function fail() {
    tell({ isFailing: true });
    retry ??= setTimeout(saveAgain, state.isClosed ? WHILE_CLEARING : RETRY);
  }

  async function save(records, isRetry = false) {
    try {
      await files.write(records);
    } catch (error) {
      // These records may be out of date by then.
      return !isRetry && (await makeRoom(error)) ? save(new Map(unsaved), true) : fail();
    }
    for (const [place, record] of records) if (unsaved.get(place) === record) unsaved.delete(place);
    if (!retry && !state.isClosed) tell({ isSaved: !unsaved.size, isFailing: false });
  }

  // What another tab has stored since the database was cleared is newer, and stays.
  async function restore() {
    const mine = new Learners(held).seat;
    const { records } = await changeLearners((stored) => {
      const seat = [...new Set([...stored.seat, ...mine])];
      if (seat.length > stored.seat.length) stored.write(SEAT, { learners: seat });
      for (const [place, record] of held) if (!stored.files.has(place) && !isSeat(place)) stored.put(place, record);
    }, "");
    tell({ isClosed: false, wasCleared: records.size > 0 });
  }

  async function saveAgain() {
    clearTimeout(retry);
    retry = undefined;
    try {
      if (files) files = await openFiles();
      if (files && state.isClosed) await restore();
    } catch {
      return fail();
    }
    await save(new Map(unsaved));
  }

  function filesUnder(path) {
    const { exists, object } = FS.analyzePath(path);
    if (!exists || !FS.isDir(object.mode)) return exists ? [FS.getPath(object)] : [];
    const names = FS.readdir(path).filter((name) => name !== "." && name !== "..");
    return names.flatMap((name) => filesUnder(`${path}/${name}`));
  }

  function changed(paths) {
    const records = new Map();
    for (const path of isCopyingIn ? [] : paths) {
      if (!path.startsWith(`${home}/`) || path.startsWith(`${home}/${TEACHERS}`) || DRAFT.test(path)) continue;
      const name = path.slice(home.length + 1);
      const record = FS.analyzePath(path).exists ? { bytes: FS.readFile(path), changed: Date.now() } : null;
      const place = placeOf(learner, name);
      for (const map of [records, unsaved]) map.set(place, record);
      hold(place, record);
      if (!isCommon(name) && record) ownFiles.set(name, record);
      if (isSeated && seatsAnother(place, record)) tell({ isSaved: false, isForAnother: true });
    }
    if (!records.size) return;
    tell({ isSaved: false });
    save(records);
    if ([...records.keys()].some((place) => place.startsWith(CLAIMS))) showOwnFiles();
  }

  try {
    files = await openFiles();
    const early = [];
    news.onmessage = ({ data: { path } }) => path && early.push(path);
    for (const [place, record] of await files.readAll()) {
      hold(place, record);
      if (isCommon(place)) copyIn(place, record);
    }
    isSeated = new Learners(held).seat.includes(learner);
    showOwnFiles();
    news.onmessage = ({ data: { path } }) => path && follow(path);
    await Promise.all(early.map(follow));
    // A browser may also close it while the lid is down, and then nothing is missing.
    storage.addEventListener("close", () => (tell({ isSaved: false, isClosed: true }), saveAgain()));
    postMessage({ pawlabFolder: { ...state, unsaved: undefined } });
  } catch {
    // Work that could not be read must not be written over, so nothing is saved from now on.
    files = undefined;
    tell({ isFailing: true });
  }

  // With storage that is full or off the page could seat nobody, and yet its notebook is `learner`'s.
  const learners = new Learners(held);
  if (!learners.current.id) {
    learners.name(learners.label(learner));
    learners.sit(learner);
    for (const [place, record] of learners.records) {
      unsaved.set(place, record);
      copyIn(place, record);
    }
    isSeated = Boolean(files);
    tell({ isSaved: false });
    save(learners.records);
  }

  const { close, rename, unlink } = FS;
  FS.close = (stream) => {
    const paths = stream.flags & WRITABLE && FS.isFile(stream.node.mode) ? [FS.getPath(stream.node)] : [];
    close(stream);
    changed(paths);
  };
  FS.rename = (source, target) => {
    const gone = filesUnder(source);
    rename(source, target);
    changed([...gone, ...filesUnder(target)]);
  };
  FS.unlink = (path) => {
    const gone = filesUnder(path);
    unlink(path);
    changed(gone);
  };
}
